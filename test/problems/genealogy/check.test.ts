import { expect, test } from "vitest";
import { checkGenealogy } from "../../../src/problems/genealogy/check.js";
import { genealogy } from "../../../src/problems/genealogy/index.js";
import { formatFamily } from "../../../src/problems/genealogy/write.js";
import { allPermutations } from "../../support/permutations.js";
import { bytesOf, faultOf, numbered } from "../../support/problems.js";

const SAMPLE = genealogy.statement.samples[0].input;

function check(input, output) {
  return checkGenealogy(bytesOf(input), bytesOf(output));
}

test("on every digraph of three members, just the right orders pass, and a cycle is the input's fault", () => {
  const members = [0, 1, 2];
  const orders = allPermutations(3);
  let families = 0;
  for (let links = 0; links < 1 << 9; links++) {
    const family = members.map((parent) => members.filter((child) => (links >> (3 * parent + child)) & 1));
    const input = formatFamily(family);
    const right = orders.filter((order) =>
      family.every((row, parent) => row.every((child) => order.indexOf(parent) < order.indexOf(child))),
    );
    expect(faultOf(() => genealogy.validate(bytesOf(input))) === undefined).toBe(right.length > 0);
    if (right.length === 0) {
      for (const output of ["1 2 3", "junk"])
        expect(faultOf(() => check(input, output))).toMatch(/found the cycle/);
      continue;
    }
    families++;
    expect(orders.filter((order) => check(input, numbered(order)).accepted)).toEqual(right);
  }
  // OEIS A003024.
  expect(families).toBe(25);
});

test("a wrong order names the child and the parent", () => {
  expect(check(SAMPLE, "2 4 3 5 1")).toEqual({
    kind: "child-first",
    accepted: false,
    message: "member 3 speaks at place 3, before their parent 5 at place 4",
    order: Int32Array.of(1, 3, 2, 4, 0),
    parent: 4,
    child: 2,
  });
});

test.each([
  ["", "expected 5 members, found none"],
  ["2 4 5 3", "expected 5 members, found 4, without 1"],
  ["2 4 5 4 1", "line 1: expected each member once, found 4 at places 2 and 4"],
  ["2 4 5 3 1\n\n6", 'line 3: expected nothing after 5 members, found "6"'],
  ["1 3 4 2 0", 'line 1: expected a member from 1 to 5, found "0"'],
  ["2 4 5 3 6", 'line 1: expected a member from 1 to 5, found "6"'],
  ["+2 4 5 3 1", 'line 1: expected a member from 1 to 5, found "+2"'],
  ["4294967298 4 5 3 1", 'line 1: expected a member from 1 to 5, found "4294967298"'],
])("the output %j is malformed", (output, message) => {
  expect(check(SAMPLE, output)).toMatchObject({ kind: "malformed", accepted: false, message });
});

test("an order may be spread over lines, and a child may be listed twice", () => {
  expect(check("2\n2 2 0\n0\n", "1\n2\n").accepted).toBe(true);
});

test("a cycle through 200,000 members is found without recursion, and cut in the message", () => {
  const size = 200_000;
  const ring = formatFamily(Array.from({ length: size }, (_, member) => [(member + 1) % size]));
  expect(faultOf(() => check(ring, ""))).toMatch(/found the cycle 1 -> 2 -> .* -> 20 -> …$/);
});
