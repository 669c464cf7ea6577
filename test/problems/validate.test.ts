import { expect, test } from "vitest";
import { dance } from "../../src/problems/dance/index.js";
import { genealogy } from "../../src/problems/genealogy/index.js";
import { lucky } from "../../src/problems/lucky/index.js";
import { bytesOf, faultOf } from "../support/problems.js";

function illegality(problem, input) {
  return faultOf(() => problem.validate(bytesOf(input)));
}

test.each([
  ["", "line 1, column 1: expected N from 1 to 100, found the end of the file"],
  ["0\n", 'line 1, column 1: expected N from 1 to 100, found "0"'],
  ["101\n", 'line 1, column 1: expected N from 1 to 100, found "101"'],
  ["01\n0\n", 'line 1, column 1: expected N with no leading zero, found "01"'],
  ["\ufeff1\n0\n", "line 1, column 1: expected N from 1 to 100, found a byte order mark"],
  ["1\r\n0\r\n", "line 1, column 2: expected the end of the line (LF), found a carriage return"],
  ["1\n0", "line 2, column 2: expected the end of the line (LF), found the end of the file"],
  ["1\n0\n\n", "line 3, column 1: expected the end of the file, found a blank line"],
  ["2\n2\n0\n", "line 2, column 2: expected a space and a child or the closing 0, found the end of the line"],
  ["2\n3 0\n0\n", 'line 2, column 1: expected a child or the closing 0, so a number from 0 to 2, found "3"'],
  ["2\n2 2 0\n0\n", "line 2, column 3: expected each child once, found 2 again"],
  ["2\n0 0\n", "line 2, column 2: expected the end of the line (LF), found a space"],
  [
    "2\n0\n2 0\n",
    "line 3: expected a family in which nobody is their own descendant, found the cycle 2 -> 2",
  ],
  [
    "3\n2 0\n3 0\n2 0\n",
    "line 3: expected a family in which nobody is their own descendant, found the cycle 2 -> 3 -> 2",
  ],
])("genealogy refuses %j", (input, message) => {
  expect(illegality(genealogy, input)).toContain(message);
});

test.each([
  ["1 1\n1\n", 'line 1, column 1: expected N from 2 to 10,000, found "1"'],
  ["10001 1\n", 'line 1, column 1: expected N from 2 to 10,000, found "10001"'],
  ["2 0\n1 2\n", 'line 1, column 3: expected K from 1 to 1,000,000,000, found "0"'],
  ["2 1000000001\n1 2\n", 'line 1, column 3: expected K from 1 to 1,000,000,000, found "1000000001"'],
  ["2 1e3\n1 2\n", 'line 1, column 3: expected K from 1 to 1,000,000,000, found "1e3"'],
  ["2\t1\n1 2\n", "line 1, column 2: expected a space and K, found a tab"],
  ["2 1\n1  2\n", "line 2, column 3: expected a mark from 1 to 2, found a space"],
  ["3 1\n1 2\n", "line 2, column 4: expected a space and the mark of dancer 3, found the end of the line"],
  ["3 1\n2 1 2\n", "line 2, column 5: expected each mark once, found 2 for dancers 1 and 3"],
  ["2 1\n1 2\n3\n", 'line 3, column 1: expected the end of the file, found "3"'],
])("dance refuses %j", (input, message) => {
  expect(illegality(dance, input)).toBe(message);
});

test.each([
  ["0\n\n", 'line 1, column 1: expected n from 1 to 10,000, found "0"'],
  ["2\n477\n", "line 2, column 4: expected 4 or 7 as digit 4 of 4, found the end of the line"],
  ["2\n4754\n", 'line 2, column 3: expected 4 or 7 as digit 3 of 4, found "54"'],
  ["1\n474\n", 'line 2, column 3: expected the end of the line (LF), found "4"'],
  ["2\n4777\n", "line 2: expected 2 fours and as many sevens, found 1 four"],
])("lucky refuses %j", (input, message) => {
  expect(illegality(lucky, input)).toBe(message);
});

test("UTF-16 is named as the cause", () => {
  const saved = Buffer.from("\ufeff1\n47\n", "utf16le");
  expect(faultOf(() => lucky.validate(saved))).toMatch(/found text in UTF-16$/);
});
