import { describe, expect, test } from "vitest";
import { detectFormat } from "../../../src/formats/graph/detect-format.js";
import { edgesOf, namesOf, read, refusal } from "../../support/graph-files.js";

describe("JSON", () => {
  test.each([
    ["[]", [], []],
    [
      '[[1.10, "007"], [12345678901234567890, 1.1], ["x"]]',
      ["1.10", "007", "12345678901234567890", "1.1", "x"],
      ["1.10>007", "12345678901234567890>1.1"],
    ],
    [
      '{"b": [], "2": "b", "1": null, "__proto__": ["c"]}',
      ["b", "2", "1", "__proto__", "c"],
      ["b>2", "c>__proto__"],
    ],
    ['{"a": ["b"], "a": ["c"]}', ["a", "b", "c"], ["b>a", "c>a"]],
    ['// note\n[["a", "a"],]', ["a"], ["a>a"]],
    ['[{"to": "b", "from": "a", "weight": 1}]', ["a", "b"], ["a>b"]],
    ['[{"id": "b", "dependsOn": ["a"]}, {"id": "a"}]', ["b", "a"], ["a>b"]],
    [
      '{"links": [{"source": 1, "target": 2}], "nodes": [{"id": 3}, {"id": 2}, {"id": 1}]}',
      ["3", "2", "1"],
      ["1>2"],
    ],
    ['[{"id": 1, "sire": 0, "dam": ""}, {"id": 2, "sire": 1, "dam": "NA"}]', ["1", "2"], ["1>2"]],
    ['[{"id": 1, "parent": 0}, {"id": 0, "parent": null}]', ["1", "0"], ["0>1"]],
    ['[{"name": "app", "dependencies": {"lib": "^1.0"}}, {"name": "lib"}]', ["app", "lib"], ["lib>app"]],
    ['{"nodes": ["c"], "edges": []}', ["c"], []],
    ['{"edges": ["nodes"], "nodes": []}', ["edges", "nodes"], ["nodes>edges"]],
  ])("%s has the nodes %j and the edges %j", async (text, names, edges) => {
    const file = await read(text, "json");
    expect([namesOf(file), edgesOf(file)]).toEqual([names, edges]);
  });

  test("each edge knows its line", async () => {
    expect(edgesOf(await read('{\r\n"a": [\r\n"b",\r\n"c"]}', "json"), true)).toEqual(["b>a@3", "c>a@4"]);
  });

  test("keys can be chosen as columns are", async () => {
    expect(edgesOf(await read('[{"u": "a", "v": "b"}]', "json", "v,u"))).toEqual(["b>a"]);
  });

  test.each([
    ['[["a", "b"],\n["a", "b", 3]]', "found a list of 3 values", 2],
    ['["a", "b"]', "expected an edge", 1],
    ['[["a", null]]', "found null", 1],
    ['[["a", "\\ud800"]]', "surrogate", 1],
    ['{"a": {"b": "^1.0"}}', 'what "a" needs', 1],
    ['[["a", "b"]\n["b", "c"]]', "expected a comma", 2],
    ['[["a", "b"]]\n[["b", "c"]]', "expected the end", 2],
    ['[["a", "b"]', "found the end", 1],
    ["[[007, 1]]", "expected a comma", 1],
    ['{"directed": false, "edges": [[1, 2]]}', "directed", 1],
    ["7", "expected a list of edges", 1],
  ])("%j is refused: %s", async (text, message, line) => {
    await expect(read(text, "json")).rejects.toMatchObject(refusal(message, line));
  });

  test.each(['{"a": ["b"]}', '[["a", "b"]]'])("--columns is refused for %s, not ignored", async (text) => {
    await expect(read(text, "json", "2,1")).rejects.toMatchObject(refusal("for --columns"));
  });

  test.each([
    ['{"name": "app", "version": "1.0.0"}', 1],
    ['{"from": ["a"], "to": ["b"]}', 1],
    ['{"source": [], "target": ["source"]}', 0],
  ])("%s, as a map, gets %i notes", async (text, count) => {
    expect((await read(text, "json")).notes).toHaveLength(count);
  });

  test("deep nesting is refused before the stack overflows", async () => {
    await expect(read("[".repeat(100_000), "json")).rejects.toMatchObject(refusal("nesting"));
  });
});

describe("DOT", () => {
  test.each([
    ['digraph { 1.10 -> 007 -> 1.1 -> "7" }', ["1.10>007", "007>1.1", "1.1>7"]],
    ["digraph { a -> subgraph s {b; c} }", ["a>b", "a>c"]],
    ["strict digraph G { subgraph cluster_x { a:p:n -> b [dir=back] } {a b} -> c }", ["a>b", "a>c", "b>c"]],
    ['digraph { "%a" -> "%3" -> "x" + "y" -> "q\\"r" -> <h> }', ["%a>%3", "%3>xy", 'xy>q"r', 'q"r>h']],
    ['digraph { layout=none; charset=latin1; "é" -> "\x01" }', ["é>\x01"]],
    ["/* } */ digraph { a [label=<<b>it's \"}</b>>]; a -> b // }\n}\n# done", ["a>b"]],
  ])("%j has the edges %j", async (text, edges) => {
    expect(edgesOf(await read(text, "dot"))).toEqual(edges);
  });

  test("more edges than Graphviz can hold are refused before it starts", async () => {
    const path = Array.from({ length: 1_000_002 }, (_, node) => node).join("->");
    await expect(read(`digraph { ${path} }`, "dot")).rejects.toMatchObject(refusal("1,000,000 edges"));
  });

  test("a label stands on one line, with the node's name for its escape", async () => {
    const file = await read(String.raw`digraph { a [label="\N\nv1 \\N"] }`, "dot");
    expect(file.labels.get(0)).toBe(String.raw`a v1 \N`);
  });

  test("an edge between two plain nodes knows its line", async () => {
    const file = await read('digraph {\n/* a -> b\n*/ a:p -> "b"\nb -> {c}\n}', "dot");
    expect(edgesOf(file, true)).toEqual(["a>b@3", "b>c@0"]);
  });

  test.each([
    ["graph { a -- b }", "no direction"],
    ["digraph {\na -> my-node\n}", "needs quotes", 2],
    ["digraph {\n\na -> 2nd }", "'2n'", 3],
    ["digraph { a -> b }\ndigraph { b -> a }", "after one graph", 2],
    ["digraph { a -> b", "syntax error"],
    ["", "found none"],
  ])("%j is refused: %s", async (text, message, line) => {
    await expect(read(text, "dot")).rejects.toMatchObject(refusal(message, line));
  });
});

describe("GEDCOM", () => {
  const tree = (...lines) => ["0 HEAD", ...lines, "0 TRLR"].join("\r\n");

  test("a link counts once, whether the family, the person or both have it", async () => {
    const file = await read(
      tree(
        "0 @C@ INDI",
        "1 FAMC @F@",
        "0 @M@ INDI",
        "1 FAMS @F@",
        "0 @F@ FAM",
        "1 HUSB @P@",
        "1 CHIL @C@",
        "1 CHIL @D@",
        "1 CHIL @VOID@",
      ),
      "gedcom",
    );
    expect(edgesOf(file, true)).toEqual(["M>C@3", "P>C@3", "M>D@9", "P>D@9"]);
  });

  test("tags below level 1, and those of other records, are no links and no names", async () => {
    const file = await read(
      tree(
        "0 @S@ SUBM",
        "1 NAME Me",
        "0 @A@ INDI",
        "1 ADOP",
        "2 FAMC @F@",
        "0 @F@ FAM",
        "1 MARR",
        "2 HUSB",
        "1 WIFE @A@",
      ),
      "gedcom",
    );
    expect([namesOf(file), edgesOf(file), file.labels.size]).toEqual([["A"], [], 0]);
  });

  test.each([
    ["ANSEL", "Zo\xe8e /\xa1\xe2od\xe2z/", "Zoë Łódź"],
    ["ANSEL", "Fran\xf0cois /Strau\xcf/ \xb2\xc3", "François Strauß ø©"],
    ["ANSI", "Zo\xeb/O\x92Neil/", "Zoë O’Neil"],
  ])("a name in %s is decoded", async (charset, bytes, name) => {
    const text = tree(`1 CHAR ${charset}`, "0 @A@ INDI", `1 NAME ${bytes}`, "1 NAME Other");
    expect((await read(Buffer.from(text, "latin1"), "gedcom")).labels.get(0)).toBe(name);
  });

  test("a member without a record is noted", async () => {
    const { notes } = await read(tree("0 @A@ INDI", "0 @F@ FAM", "1 HUSB @B@", "1 CHIL @A@"), "gedcom");
    expect(notes).toEqual([{ message: 'a family names "B", who has no INDI record' }]);
  });

  test("a stray line and a missing end are noted", async () => {
    const { notes } = await read("0 HEAD\n1 NOTE one\ntwo\n0 @A@ INDI\n", "gedcom");
    expect(notes).toMatchObject([{ line: 3 }, { message: expect.stringContaining("cut short") }]);
  });

  test.each([
    [tree("0 @A@ INDI", "0 @A@ INDI"), "found a second", 3],
    [tree("0 @F@ FAM", "1 CHIL A"), "after CHIL", 3],
    ["a b\n", "found none"],
  ])("%j is refused: %s", async (text, message, line) => {
    await expect(read(text, "gedcom")).rejects.toMatchObject(refusal(message, line));
  });
});

test.each([
  ["", "pairs"],
  ["a b\nb c\n", "pairs"],
  ["a\tb\nb\tc\n", "pairs"],
  ["A B B C C B C D D A", "pairs"],
  ["a b c c d e\ng g\nf g e f\nh h\n", "pairs"],
  ["parent child\n", "pairs"],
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
  expect(detectFormat("-", sample)).toBe(format);
});

test("an extension outranks the content, in any letter case", () => {
  expect(["A.CSV", "a.gv", "a.GED", "a.json"].map((path) => detectFormat(path, "a b\n"))).toEqual([
    "table",
    "dot",
    "gedcom",
    "json",
  ]);
});
