import { expect, test } from "vitest";
import { decideLayout } from "../../src/read/detect-format.js";

const formatOf = (sample, fileName = "-") => decideLayout(sample, { fileName }).format;

test.each([
  ["", "pairs"],
  ["a b\nb c\n", "pairs"],
  ["a\tb\nb\tc\n", "pairs"],
  ["A B B C C B C D D A", "pairs"],
  ["a b c c d e\ng g\nf g e f\nh h\n", "pairs"],
  ["grandparent parent\nparent child\n", "pairs"],
  ["# from to\n1 2\n", "pairs"],
  ["# edges from one, to another\n1 2\n", "pairs"],
  ["f(a,b) g(c,d)\ng(c,d) h\n", "pairs"],
  ["graph tree\ntree leaf\n", "pairs"],
  ["[a] [b]\n", "pairs"],
  ["0 HEAD\nHEAD 1\n", "pairs"],
  ["a b\nc d\nsource target\ne f\n", "pairs"],
  ["x y\nsrc dst\n", "pairs"],
  ["My graph\nfrom to\na b\n", "table"],
  ["0 HEAD\n0 @I1@ INDI\n", "gedcom"],
  ["parent child\na b\n", "table"],
  ["from,to\n", "table"],
  ["a,b\nb,c\n", "table"],
  ["a, b\nb, c\n", "table"],
  ["Mary Ann,Bo\nBo,Cy Lee\n", "table"],
  ["Mary Ann\tJohn Lee\n", "table"],
  ["My herd\nid sire dam\n1 0 0\n", "table"],
  ["f 1 0 0\nf 2 0 0\nf 3 1 2\n", "table"],
  [' // list\n[["a", "b"]]', "json"],
  ['{"a": ["b"]}', "json"],
  ['/* x */ strict digraph "my graph"\n{', "dot"],
  ["digraph{a->b}", "dot"],
  ["0 HEAD\n1 GEDC\n", "gedcom"],
])("%j looks like %s", (sample, format) => {
  expect(formatOf(sample)).toBe(format);
});

test("an extension outranks the content, in any letter case", () => {
  expect(["A.CSV", "a.gv", "a.GED", "a.json"].map((path) => formatOf("a b\n", path))).toEqual([
    "table",
    "dot",
    "gedcom",
    "json",
  ]);
});
