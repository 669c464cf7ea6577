import { expect, test } from "vitest";
import { collect } from "../../src/base/bytes.js";
import { readPermutation } from "../../src/notation/reader.js";
import { writePermutation } from "../../src/notation/writer.js";
import { randomPermutation } from "../../src/permutation/index.js";
import { NumberWriter } from "../../src/text/number-writer.js";

function written(images, notation) {
  const bytes = collect((sink) => {
    const writer = new NumberWriter(sink);
    writePermutation(writer, images, notation);
    writer.flush();
  });
  return Buffer.from(bytes).toString();
}

test.each([
  ["3 4 1 2", 1],
  ["3,4,1,2", 1],
  ["3;4;1;2", 1],
  ["3\n4\n1\n2", 1],
  ["[3,4,1,2]", 1],
  ["[3, 4, 1, 2]", 1],
  ["[2 3 0 1]", 0],
  ["(1 3)(2 4)", 1],
  ["(1,3)(2,4)", 1],
  ["(0, 2)(1, 3)", 0],
  ["{3,4,1,2}", 1],
  ["{3, 4, 1, 2}", 1],
  ["1 2 3 4\n3 4 1 2", 1],
  ["0 1 2 3\n2 3 0 1", 0],
  ["Permutation([2, 3, 0, 1])", 1],
  ["Permutation(0, 2)(1, 3)", 1],
  ["Permutation(0, 2)(1, 3)", 0],
])("%j is read, and written back as it was", (text, base) => {
  const { images, notation } = readPermutation(Buffer.from(text), base);
  expect([...images]).toEqual([2, 3, 0, 1]);
  expect(written(images, notation)).toBe(text);
});

test.each([
  ["a BOM and CRLF", Buffer.from("\ufeff3 4\r\n1 2\r\n\r\n")],
  ["UTF-16", Buffer.from("\ufeff(1 3)\r\n(2 4)", "utf16le")],
  ["tabs and no-break spaces", Buffer.from("\t3\t4\u00a01  2 ")],
  ["indented JSON", Buffer.from(JSON.stringify([3, 4, 1, 2], null, 2))],
  ["a final comma and leading zeros", Buffer.from("03, 04, 01, 02,")],
])("a file with %s gives the clean result", (_, bytes) => {
  expect([...readPermutation(bytes, 1).images]).toEqual([2, 3, 0, 1]);
});

test.each([
  "(1,2,3)*(2,3,4)",
  "(1,3) * (2,4);",
  "(1,3)(2,4);;",
  "1 2 3 4 / 3 4 1 2",
  "4 2 1 3\r\n2 4 3 1\r\n",
  "1;2;3;4\n3;4;1;2",
  "( 1 2 3 4\n  3 4 1 2 )",
  "[1 2 3 4; 3 4 1 2]",
  "[1, 2, 3, 4]\n[3, 4, 1, 2]",
  "⎛1 2 3 4⎞\n⎝3 4 1 2⎠",
  "$$\\begin{pmatrix}\n1 & 2 & 3 & 4 \\\\\n3 & 4 & 1 & 2 \\\\\n\\end{pmatrix}$$",
  "Permutation([[0, 2], [1, 3]], size=4)",
])("%j is read as it was meant", (text) => {
  expect([...readPermutation(Buffer.from(text), 1).images]).toEqual([2, 3, 0, 1]);
});

test("a list that runs over two lines stays one list", () => {
  expect([...readPermutation(Buffer.from("1 2\n4 3"), 1).images]).toEqual([0, 1, 3, 2]);
});

test("two rows of all the points, in brackets, are refused, and both ways on are read", () => {
  const read = (text) => [...readPermutation(Buffer.from(text), 1).images];
  expect(() => read("(1 2 3)\n(1 3 2)\n")).toThrow("leave out the brackets");
  expect(read("1 2 3\n1 3 2\n")).toEqual([0, 2, 1]);
  expect(read("(1 2 3)(1 3 2)")).toEqual([0, 1, 2]);
  expect(read("(1 2)\n(3 4)")).toEqual([1, 0, 3, 2]);
});

test.each([0, 1])("the identity of any size, numbered from %i, is read back from its cycles", (base) => {
  for (let size = 1; size < 130; size++) {
    const images = Int32Array.from({ length: size }, (_, point) => point);
    const text = written(images, { form: "cycles", separator: " ", base });
    expect(readPermutation(Buffer.from(text), base).images).toEqual(images);
  }
});

test.each(["[]", "{}", "()", "Permutation()", "Permutation([])"])("%s is the empty permutation", (text) => {
  const { images, notation } = readPermutation(Buffer.from(text), 1);
  expect(images).toHaveLength(0);
  expect(written(images, notation)).toBe(text);
});

test.each(["cycles", "images", "bracketed images", "SymPy images", "SymPy cycles"])(
  "%s far longer than a buffer survive a round trip",
  (form) => {
    const images = randomPermutation(30_000, { seed: 1 });
    const notation = { form, separator: ", ", base: form.startsWith("SymPy") ? 0 : 1 };
    const again = readPermutation(Buffer.from(written(images, notation)), 1);
    expect(again.notation).toEqual(notation);
    expect(again.images.join()).toBe(images.join());
  },
);

test("numbers of every width are written as JavaScript writes them", () => {
  const values = Array.from({ length: 10 }, (_, digits) => [
    10 ** digits - 1,
    10 ** digits,
    10 ** digits + 1,
  ]).flat();
  values.push(2 ** 31 - 1, 1_020_304_050);
  expect(written(Int32Array.from(values), { form: "images", separator: " ", base: 0 })).toBe(
    values.join(" "),
  );
});

test.each([
  ["2 3\r\n2", 1, 2, 1, "expected each image once, found 2 repeated: points 1 and 3 both go to it"],
  ["1 5 2", 1, 1, 3, 'expected the image of point 2 (from 1 to 3 among 3 points), found "5"'],
  ["1 4294967298", 1, 1, 3, 'found "4294967298"'],
  ["[1,0,2]", 1, 1, 4, 'found "0"; the input looks 0-based, so add --zero-based'],
  ["(1 0)", 1, 1, 4, 'found "0"; the input looks 0-based, so add --zero-based'],
  ["2 3 1", 0, 1, 3, 'found "3"; the input looks 1-based, so leave out --zero-based'],
  ["1 2.5", 1, 1, 3, 'expected a whole number as the image of point 2, found "2.5"'],
  ["1 -2", 1, 1, 3, 'found "-2"'],
  ["1,,2", 1, 1, 3, 'found ","'],
  ["[2, 1\n", 1, 1, 6, 'or "]", found the end of the input'],
  ["[2, 1] 3", 1, 1, 8, 'expected the end of the input after "]", found "3"'],
  ["{2, 1]", 1, 1, 6, 'or "}", found "]"'],
  ["(1 2)*", 1, 1, 7, 'expected "(" to begin a cycle, found the end of the input'],
  ["(1 2)∘(1 3)", 1, 1, 6, "write the cycle that acts first on the left"],
  ["(1,2)^-1", 1, 1, 6, 'found "^-1"'],
  ["(1,2);(1,3);", 1, 1, 7, 'expected the end of the input after ";"'],
  ["1 2 3\n2 3", 1, 2, 1, "expected 3 images in the second row of two-line notation, found 2"],
  ["1 2 3\n2 3 3", 1, 2, 5, 'each image from 1 to 3 once in the second row of two-line notation, found "3"'],
  ["(1 2\n2 1", 1, 2, 4, "found the end of the input"],
  ["1 2\n2 1\n1 2", 1, 2, 1, "found 2 repeated"],
  ["1\n1", 1, 2, 1, "found 1 repeated"],
  ["0 1\n1 0", 1, 1, 1, "add --zero-based"],
  ["Permutation([1, 2, 3])", 1, 1, 20, 'found "3"; SymPy numbers the points from 0'],
  ["Permutation(2, size=5)", 1, 1, 23, "one last point or a size, found both"],
  ["Permutation(0, 1)(3)", 1, 1, 18, "p(i) is the image of i"],
  ["Permutation([[0, 5]], size=4)", 1, 1, 28, "a number of points from 6 to"],
  ["Permutation(0, 1)*Permutation(1, 2)", 1, 1, 18, "perm product"],
  ["Permutation(0, 1)**2", 1, 1, 18, 'found "**2"'],
  ["[[1, 2]]", 1, 1, 2, 'found "["'],
  ["1 \x1b[2J", 1, 1, 3, 'found "\\x1b"'],
  ["\n", 1, 1, 1, 'expected a permutation, such as "3 4 1 2" or "(1 3)(2 4)", found the end of the input'],
])("%j is refused with its place", (text, base, line, column, message) => {
  expect(() => readPermutation(Buffer.from(text), base)).toThrow(
    expect.objectContaining({ name: "InputError", line, column, message: expect.stringContaining(message) }),
  );
});
