import { expect, test } from "vitest";
import { formatCycles, parseCycles } from "../../src/permutation/index.js";
import { followedBy, naiveCycles, SMALL, upTo } from "./naive.js";

test("every permutation of up to 7 points survives writing and reading, size included", () => {
  for (const options of [{}, { oneBased: true, separator: "," }]) {
    expect(SMALL.filter((p) => `${parseCycles(formatCycles(p, options), options)}` !== `${p}`)).toEqual([]);
  }
});

test("every permutation of up to 7 points is read from its cycles in another order and rotation", () => {
  const written = (p) =>
    naiveCycles(p)
      .reverse()
      .map(([first, ...rest]) => `(${[...rest, first].join(" ")})`);
  expect(SMALL.filter((p) => `${parseCycles(written(p).join(" "))}` !== `${p}`)).toEqual([]);
});

test("only the last point is written when it is fixed", () => {
  expect(formatCycles([2, 1, 0, 3, 4])).toBe("(0 2)(4)");
  expect(formatCycles([3, 2, 1, 0], { oneBased: true, separator: ", " })).toBe("(1, 4)(2, 3)");
  expect(formatCycles([])).toBe("()");
});

test("overlapping cycles act from left to right", () => {
  expect(parseCycles("(1 2)(1 2)", { oneBased: true })).toEqual(Int32Array.of(0, 1));
  expect(formatCycles(parseCycles("(0 1)(0 2)"))).toBe("(0 1 2)");
  const fours = SMALL.filter((p) => p.length === 4);
  for (const p of fours) {
    for (const q of fours)
      expect([...parseCycles(formatCycles(p) + formatCycles(q))]).toEqual(followedBy(p, q));
  }
});

test("the size is the one given, or reaches the largest point", () => {
  expect([...parseCycles("(0 1)", { size: 4 })]).toEqual([1, 0, 2, 3]);
  expect([...parseCycles("(5)", { oneBased: true })]).toEqual(upTo(5));
  expect([...parseCycles("()", { size: 2 })]).toEqual([0, 1]);
  expect([...parseCycles(" ")]).toEqual([]);
});

test("any white space may stand between the tokens", () => {
  expect([...parseCycles("\ufeff ( 0 ,\t2 )\r\n()(1\u00a03)\n")]).toEqual([2, 3, 0, 1]);
});

test.each([
  ["(0 1 0)", {}, 1, 6, "expected each point once in a cycle, found 0 twice in cycle 1"],
  ["(0 1)\r\n(2 3", {}, 2, 5, 'expected a point from 0 to 49,999,999 or ")", found the end of the input'],
  ["(0 1) 2", {}, 1, 7, 'expected "(" to begin a cycle, found "2"'],
  ["(0 (1))", {}, 1, 4, 'found "("'],
  ["(0,)", {}, 1, 4, 'expected a point from 0 to 49,999,999, found ")"'],
  ["(0 1.5)", {}, 1, 4, 'found "1.5"'],
  ["(0 -1)", {}, 1, 4, 'found "-1"'],
  ["(1000000000000)", {}, 1, 2, 'found "1000000000000"'],
  ["(0 3)", { size: 3 }, 1, 4, 'expected a point from 0 to 2 or ")", found "3"'],
  ["(0)", { size: 0 }, 1, 2, 'expected no point or ")", found "0"'],
  ["(1 0)", { oneBased: true }, 1, 4, "the points look numbered from 0"],
])("%j is refused with its place", (text, options, line, column, message) => {
  expect(() => parseCycles(text, options)).toThrow(
    expect.objectContaining({ name: "InputError", line, column, message: expect.stringContaining(message) }),
  );
});
