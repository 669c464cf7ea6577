// Texts that could pass for pairs, and mean something else.
import { expect, test } from "vitest";
import { readGraph } from "../../src/formats/index.js";
import { toposort } from "../../src/graph/index.js";
import { readGraphFile } from "../../src/read/read.js";
import { edgesOf, namesOf, read, refusal } from "../support/graph-files.js";

test.each([
  ["core -> lib\nlib -> app\n", "core>lib@1 lib>app@2"],
  ["# build\r\n\r\na->b->c;\r\nc --> d  # last\r\n", "a>b@3 b>c@3 c>d@4"],
  ["app <- lib, ui\nlib ← core\n", "lib>app@1 ui>app@1 core>lib@2"],
  ["0 -> 1,2\n1 => 2\n", "0>1@1 0>2@1 1>2@2"],
  ["Wash hair → Dry hair\nDry hair → Comb\n", "Wash hair>Dry hair@1 Dry hair>Comb@2"],
  ['"Lee, Ann" -> "a -> b"\n', "Lee, Ann>a -> b@1"],
  ["is-odd -> is-number\nf() -> std::g\n", "is-odd>is-number@1 f()>std::g@2"],
  ["app: lib ui\nlib: core\nui: core\n", "lib>app@1 ui>app@1 core>lib@2 core>ui@3"],
  ["a -> b, c; b -> c, d;c <- e;\n", "a>b@1 a>c@1 b>c@1 b>d@1 e>c@1"],
  ["a -> b; # then c -> d\nnode:18 -> app:2\n", "a>b@1 node:18>app:2@2"],
  ["a--->b\nc <--- b\n", "a>b@1 b>c@2"],
  ["app: a.o\na.o:a.c a.h\nall: app\n", "a.o>app@1 a.c>a.o@2 a.h>a.o@2 app>all@3"],
  ["app: lib, ui\nlib:\n", "lib>app@1 ui>app@1"],
  ["a.o a.d: a.c \\\r\n my\\ b.h\r\n", "a.c>a.o@1 my b.h>a.o@1 a.c>a.d@1 my b.h>a.d@1"],
  [
    "CC = gcc\n.PHONY: all\nall: app | out # both\n\t$(CC) a: b\napp:: lib ; touch $@\n",
    "app>all@3 out>all@3 lib>app@5",
  ],
  ["job1 job2\njob3 job4\njob4 job5\n", "job1>job2@1 job3>job4@2 job4>job5@3"],
  [":app :lib\n//a:b //c:d\n", ":app>:lib@1 //a:b>//c:d@2"],
  ["Plan: 2024\nfrom,to\na,b -> c\n", "a>b -> c@3"],
])("%j has the edges %s, and no note", async (text, edges) => {
  const file = await read(text);
  expect([edgesOf(file, true).join(" "), file.notes]).toEqual([edges, []]);
});

test("a name alone among arrows is an item, and --from pairs takes signs for names", async () => {
  expect(namesOf(await read("a -> b\nc\nd\n"))).toEqual(["a", "b", "c", "d"]);
  expect(edgesOf(await read("app: lib\n", "pairs"))).toEqual(["app:>lib"]);
});

test.each([
  ["a -> b c\n", "one name or several", 1],
  ["a -> b\nb ->\n", "only names and arrows", 2],
  ["a -> b [label=x]\n", "only names and arrows", 1],
  ["A[Start] --> B\n", "only names and arrows", 1],
  ["a -> b : uses\n", "only names and arrows", 1],
  ["a <-> b\n", "only names and arrows", 1],
  ["Lee, Ann -> Lee, Bo\n", "only names and arrows", 1],
  ["16->36:20\n", "only names and arrows", 1],
  ["a; b -> c\n", "only names and arrows", 1],
  ["a -> b; c\n", "only names and arrows", 1],
  ["a -> b; c; d -> e\n", "only names and arrows", 1],
  ["dag {\na -> b\n}\n", "DAGitty"],
  ["a -> b, 5\n", "only names and arrows", 1],
  ["Dig hole -> Plant tree (5)\n", "only names and arrows", 1],
  ["1. a -> b\n2. b -> c\n", "only names and arrows", 1],
  ["Roof: Walls\nWalls: Dig trench, Lay pipes\n", '"Dig trench" may be one name or several', 2],
  ["app: $(OBJECTS)\n", "Makefile with variables", 1],
  ["app: a.o\n%.o: %.c\n", "Makefile with variables", 2],
  ["include deps.mk\napp: lib\nlib: core\n", "Makefile with variables", 1],
  ["Paint walls: Plaster walls\n", "one name or several", 1],
  ["a.o: a.c\nb.o: b.c\nc.o: c.c \\", "expected a rule", 3],
  ["name: demo\nversion: 1\n", "like settings"],
])("%j is refused: %s", async (text, message, line) => {
  await expect(read(text)).rejects.toMatchObject(refusal(message, line));
});

test.each([
  ["3 2\n2 3\n3 1\n", "2>3 3>1", "3>2 2>3 3>1"],
  ["3 3\n1 2\n1 3\n2 3\n", "1>2 1>3 2>3", "1>2 1>3 2>3"],
  ["4\n3\n0 1\n1 2\n0 3\n", "0>1 1>2 0>3"],
  ["3 3\n1 2 0.5\n0 1 1.5\n0 2 2.5\n", "1>2 0>1 0>2"],
  ["0: 1 2\n1: 2\n2:\n", "0>1 0>2 1>2", "1>0 2>0 2>1"],
  ['"app" -> "lib";"lib" -> "core"', "lib>app core>lib", "app>lib lib>core"],
  ["#my graph\na b\n", "a>b", "#my>graph a>b"],
  ["#==== edges\na b\n", "a>b", "#====>edges a>b"],
  ["// edges\na b\n", "a>b", "//>edges a>b"],
  ["a b # first\n", "a>b #>first"],
  ['"a" "b"\n"b" "c"\n', "a>b b>c", '"a">"b" "b">"c"'],
  ['"Dig the hole" "Plant"\n', "Dig the hole>Plant", '"Dig>the hole">"Plant"'],
  ["course\tprereq\nb\ta\n", "a>b", "course>prereq b>a"],
  ["course\tunlocks\na\tb\n", "a>b", "course>unlocks a>b"],
  ["u v\n1 2\n2 3\n", "1>2 2>3", "u>v 1>2 2>3"],
  ["gene1 gene2\nab c\nc d\n", "ab>c c>d", "gene1>gene2 ab>c c>d"],
])("%j asks, and its first reading gives %s", async (text, ...graphs) => {
  const { readings } = await read(text).catch((error) => error);
  const files = await Promise.all(readings.map(({ options }) => readGraphFile(text, options)));
  expect(files.map((file) => edgesOf(file).join(" "))).toEqual(graphs);
});

test.each([
  ["title\r\n\r\na b\r\n", "a>b@3"],
  [`${"x".repeat(70_000)}\ry\r[["a", "b"]]`, "a>b@3"],
  ['from,to\n"\nfrom,to\na,b\n', "a>b@4"],
])("the lines that are skipped keep their numbers, in text %#", async (text, edges) => {
  expect(edgesOf(await readGraphFile(text, { skip: 2 }), true)).toEqual([edges]);
});

test("the output of go mod graph is read needs first, unless an option says otherwise", async () => {
  const text = "shop go@1.22\nshop a.io/lib@v1.2.0\na.io/lib@v1.2.0 b.io/core@v0.0.0-2018-bd7c\n";
  const order = async (content, options?) => toposort((await readGraph(content, options)).graph);
  const needsFirst = ["go@1.22", "b.io/core@v0.0.0-2018-bd7c", "a.io/lib@v1.2.0", "shop"];
  expect(await order(text)).toEqual(needsFirst);
  expect(await order(text, { flip: true })).toEqual(needsFirst);
  for (const options of [{ flip: false }, { from: "pairs" }])
    expect((await order(text, options))[0]).toBe("shop");
  expect(await order("lib@v1.0.0 app@v2.0.0\n")).toEqual(["lib@v1.0.0", "app@v2.0.0"]);
});

test("pairs in a file that is named for dependencies may point either way, unless it is named as pairs", async () => {
  const { readings } = await readGraphFile("main mesh\n", { fileName: "deps.txt" }).catch((error) => error);
  expect(readings.map(({ edge }) => edge.join(">"))).toEqual(["mesh>main", "main>mesh"]);
  for (const options of [
    { fileName: "deps.pairs" },
    { fileName: "DEPS.PAIRS" },
    { fileName: "deps.txt", from: "pairs" },
  ])
    expect(edgesOf(await readGraphFile("main mesh\n", options))).toEqual(["main>mesh"]);
});
