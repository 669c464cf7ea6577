import { expect, test } from "vitest";
import { sourceOf } from "../../../src/base/bytes.js";
import { readHidden } from "../../../src/problems/lucky/read.js";

const SPLIT = "with nothing between them, found a space or a line break after";

test.each([
  ["2\n4 7 7 4\n", 2, 2, `4 digits ${SPLIT} 1 digit`],
  ["4 7 7 4", 1, 4, `8 digits ${SPLIT} 1 digit`],
  ["2\n47\r\n74\r\n", 2, 3, `4 digits ${SPLIT} 2 digits`],
  ["2\n477\n", 2, 1, "found 1 four and 2 sevens"],
  ["2\n477 x\n", 2, 1, "found 1 four and 2 sevens"],
  ["2\n4774 4\n", 2, 6, 'after the string, found "4"'],
])("%j is refused for its true cause", (text, line, column, cause) => {
  expect(() => readHidden(sourceOf(text))).toThrow(
    expect.objectContaining({ line, column, message: expect.stringContaining(cause) }),
  );
});
