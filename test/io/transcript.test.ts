import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Transcript } from "../../src/io/transcript.js";
import { scratch } from "../support/cli.js";

test("every line gets its speaker's mark, wherever the text was cut, and keeps its bytes", () => {
  const transcript = new Transcript();
  transcript.add("<", "2\n");
  transcript.add(">", "? 1");
  transcript.add("<", "");
  transcript.add(">", " 2\r\n\n? 2");
  transcript.add("<", "0\n");
  transcript.add(">", Uint8Array.of(0xff));
  const path = join(scratch(), "log");
  transcript.save(path);
  expect(readFileSync(path, "latin1")).toBe("<2\n>? 1 2\r\n>\n>? 2\n<0\n>\xff\n");
});
