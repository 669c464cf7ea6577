import { expect, test } from "vitest";
import { readAll, sourceOf } from "../../src/base/bytes.js";

test.each([0, 1, 65_535, 65_536, 65_537, 131_072, 200_000])(
  "all %i bytes of a source are read, and its end only once",
  (length) => {
    const bytes = Buffer.from(Array.from({ length }, (_, index) => index % 251));
    const source = sourceOf(bytes);
    let ends = 0;
    const whole = readAll((buffer) => {
      const count = source(buffer.subarray(0, 1000));
      if (count === 0) ends++;
      return count;
    });
    expect([bytes.equals(whole), ends]).toEqual([true, 1]);
  },
);
