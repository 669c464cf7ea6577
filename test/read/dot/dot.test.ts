import { describe, expect, test } from "vitest";
import { readGraphFile } from "../../../src/read/read.js";
import { readDot } from "../../../src/read/syntax/dot/dot.js";
import { ordino, scratch } from "../../support/cli.js";
import { edgesOf, namesOf, refusal } from "../../support/graph-files.js";

const numbered = (count, prefix = "") => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const failing = async (text, options?) => readDot(text, options);

test.each([
  ['digraph { 1.10 -> 007 -> 1.1 -> "7" -> -.5 }', ["1.10>007", "007>1.1", "1.1>7", "7>-.5"]],
  ["digraph { a -> subgraph s {b; c} }", ["a>b", "a>c"]],
  ["strict digraph G { subgraph cluster_x { a:p:n -> b [dir=back] } {a b} -> c }", ["a>b", "a>c", "b>c"]],
  ['digraph { "%a" -> "%3" -> "x" + "y" -> "q\\"r" -> <h> }', ["%a>%3", "%3>xy", 'xy>q"r', 'q"r>h']],
  ['digraph { layout=none; charset=latin1; "é" -> "\x01" }', ["é>\x01"]],
  ["/* } */ digraph { a [label=<<b>it's \"}</b>>]; a -> b // }\n}\n# done", ["a>b"]],
  ['DiGraph { "a\\\r\nb" -> "c\\\\" -> "}" -> "" -> "node" };', ["ab>c\\\\", "c\\\\>}", "}>", ">node"]],
  ["digraph { a, b -> c, d }", ["a>c", "a>d", "b>c", "b>d"]],
  ["digraph { subgraph s { a } x -> subgraph s { b } }", ["x>a", "x>b"]],
  ["digraph { a -> {} -> b }", []],
  ["digraph { a -> b [head=x] }", ["a>b"]],
  ["digraph { b; a; c; a -> b [tail=2] }", ["a>b"]],
  ["digraph { a [name=x]; b [name=x]; a -> c; b -> d [_gvid=0] }", ["a>c", "b>d"]],
])("%j has the edges %j", (text, edges) => {
  expect(edgesOf(readDot(text))).toEqual(edges);
});

test.each(["\n", "\r\n", "\r"])("every edge has a line, with the line end %j", (end) => {
  const lines = [
    "digraph {",
    "/* a -> b",
    '*/ a:p -> "b" [label="x',
    'y"] // z',
    "{b a} -> {c}",
    "c ->",
    "d }",
  ];
  expect(edgesOf(readDot(lines.join(end)), true)).toEqual(["a>b@3", "a>c@5", "b>c@5", "c>d@7"]);
});

test.each([
  [String.raw`a [label="\N\nv1 \\N \G"]`, String.raw`a v1 \N g`],
  ["a [label=<<b>Dee</b> &amp; co>]", "Dee & co"],
  ["a [label=<<table><tr><td>Zo&euml;</td><td>H<sub>2</sub>O<br/>&#1025;</td></tr></table>>]", "Zoë H2O Ё"],
  ['a [label="R&D &lt;1&gt; <b>"]', "R&D <1> <b>"],
  [String.raw`a [label="{<p> x|y\|z}"]; a [shape=record]`, "x y|z"],
  ["{ node [label=inner] b } node [label=outer] a; node [label=late]", "outer"],
  ["subgraph s { node [label=kept] } subgraph s { a }", "kept"],
  [String.raw`a [label=old]; a [label="\N"]`, undefined],
])("in %j the label of a is %j", (body, label) => {
  const file = readDot(`digraph g { ${body} }`);
  expect(file.labels.get(file.names.find("a"))).toBe(label);
});

test.each([
  ["graph { a -- b }", "no direction"],
  ["digraph { a -- b }", 'expected "->"'],
  ["digraph {\na -> my-node\n}", '"my-node"; a name that is a keyword', 2],
  ["digraph {\n\na -> 2nd }", '"2nd"', 3],
  ["digraph { task-1 -> task-2 }", '"task-1"'],
  ["digraph { v1.2 -> v1.3 }", '"v1.2"'],
  ["digraph { src/a -> b }", "needs quotes"],
  ["digraph { a -> node }", "needs quotes"],
  ["digraph { edge -> a }", "needs quotes"],
  ["digraph {\n\u00a0 a -> b }", "U+00A0", 2],
  ["digraph { a -> b }\ndigraph { b -> a }", "after one graph", 2],
  ["digraph {\na -> b\n", "the end of the file", 2],
  ['digraph {\n"a -> b\n}', '" to close', 2],
  ["digraph {\n/* a\n}", "*/ to close", 2],
  ["digraph {\na [label=<<b>]\n}", "> to close", 2],
  ["digraph { a [bold] }", 'expected "="'],
  ["a -> b", 'expected "digraph"'],
  ["", "found the end"],
])("%j is refused: %s", async (text, message, line) => {
  await expect(failing(text)).rejects.toMatchObject(refusal(message, line));
});

describe("size", () => {
  test("a long chain and a wide fan are read to their ends", () => {
    const chain = readDot(`digraph{${numbered(25_000).join("->")}\nx->y; y->x}`);
    expect(edgesOf(chain, true).slice(-3)).toEqual(["24998>24999@1", "x>y@2", "y>x@2"]);
    expect(readDot(`digraph{${numbered(16_000, "root->n").join("\n")}}`).names.count).toBe(16_001);
  });

  test("braces nest 1,000 deep, and no deeper", async () => {
    const nested = (depth) => `digraph{${"x->{".repeat(depth)}a->b${"}".repeat(depth)}}`;
    expect(namesOf(readDot(nested(1000)))).toEqual(["x", "a", "b"]);
    await expect(failing(nested(1001))).rejects.toMatchObject(refusal("1,000 levels"));
  });

  test("the edges between two subgraphs are counted before they are made", async () => {
    const product = (count) =>
      `digraph{{${numbered(count, "a").join(" ")}}->{${numbered(count, "b").join(" ")}}}`;
    expect(readDot(product(1100)).from.length).toBe(1_210_000);
    await expect(failing(product(50_000))).rejects.toMatchObject(refusal("10,000,000 edges"));
  });
});

describe("weights", () => {
  test.each([
    [
      "digraph { a -> b [cost=2.5]; edge [cost=3]; b -> {c d}; { edge [cost=0] d -> e } }",
      "edges",
      [2.5, 3, 3, 0],
    ],
    ["digraph { a [cost=9]; a -> b [cost=1]; b -> c [cost=4] }", "edges", [1, 4]],
    ["strict digraph { a -> b [cost=2]; a -> b [cost=5]; edge [cost=7]; a -> b }", "edges", [5]],
    ["digraph { a -> b [key=k cost=2]; a -> b [cost=3]; a -> b [key=k cost=4] }", "edges", [4, 3]],
    ['digraph { edge ["cost"=0] a -> b [cost=2]; b -> c }', "edges", [2, 0]],
    ['digraph { a [cost="2 days"]; node [cost="1d"]; a -> b }', "items", [2, 1]],
  ])("%j weighs its %s %j", (text, of, values) => {
    const { weights, from, names } = readDot(text, { weight: "cost" });
    expect([weights.of, ...weights.values(of === "edges" ? from.length : names.count)]).toEqual([
      of,
      ...values,
    ]);
  });

  test.each([
    ["digraph { a -> b [cost=2]\nb -> c }", 'edge ["cost"=0]', 2],
    ["digraph { a [cost=2]\na -> b }", 'node ["cost"=0]', 2],
    ["digraph {\na -> b [cost=-1] }", 'found "-1"', 2],
  ])("%j has none", async (text, message, line) => {
    await expect(failing(text, { weight: "cost" })).rejects.toMatchObject(refusal(message, line));
  });
});

describe("a tool whose arrows point at what is needed", () => {
  const rooted = (a, b) => `digraph { compound = "true" subgraph "root" { "[root] ${a}" -> "[root] ${b}" } }`;
  const cmakeEdge = '"node0" -> "node1" [ style = dotted ] // app -> core\n';

  test.each([
    ["Terraform", 'digraph G { rankdir = "RL"; "aws_instance.web" -> "aws_subnet.a"; }'],
    ["Terraform", 'digraph G { rankdir = "RL"; "module.net.aws_vpc.main" -> "data.http.ip"; }'],
    ["Terraform", rooted("aws_subnet.a (expand)", "var.region")],
    ["Turborepo", rooted("web#build", "ui#build")],
    ["Turborepo", rooted("build", "___ROOT___")],
    ["Bazel", 'digraph mygraph { "//app:app" -> "@zlib//:z" }'],
    ["Maven", 'digraph "org.x:app:jar:1.0" { "org.x:app:jar:1.0" -> "org.y:lib:jar:2:compile" }'],
    ["sbt", 'digraph "dependency-graph" { graph[rankdir="LR"] "x:app:1" -> "y:lib:2" }'],
    ["godepgraph", 'digraph godep { "cmd" [color="paleturquoise"]; "cmd" -> "fmt" }'],
    ["Stack", 'strict digraph deps {\n"app" [style=dashed];\n"app" -> "base" }'],
    ["dependency-cruiser", 'strict digraph "dependency-cruiser output"{ "a.js" -> "b.js" }'],
    ["madge", 'digraph G { graph [bb="0,0,9,9"]; node [color="#c6c5fe"]; "a.js" -> "b.js" }'],
    ["CMake", "digraph p { subgraph clusterLegend { legendNode0 } node0 -> node1 }"],
    ["CMake", `digraph "app" {\n${cmakeEdge}}`],
    ["CMake", `digraph "p" { subgraph clusterLegend { legendNode0 }\n${cmakeEdge}}`],
  ])("%s is read against its arrows, unless --no-flip is given: %j", async (tool, text) => {
    const [plain, flipped, forward] = await Promise.all(
      [undefined, true, false].map((flip) => readGraphFile(text, { flip })),
    );
    expect(plain.layout).toMatchObject({ dialect: tool.toLowerCase(), direction: "flipped" });
    expect(edgesOf(flipped)).toEqual(edgesOf(plain));
    expect(edgesOf(forward)).toEqual(edgesOf(plain).map((edge) => edge.split(">").reverse().join(">")));
  });

  test.each([
    "digraph { rankdir=RL; a -> b }",
    'digraph { "[root] a" -> "[root] b" }',
    'digraph G { rankdir=RL; "main.c" -> "my_lib.o" }',
    'digraph { "aws_vpc.main" -> "aws_subnet.a" }',
    'digraph { "node0" -> "node1" }',
    "digraph mygraph { a -> b; c [label=Imports] }",
    "digraph { rankdir=RL }",
    "digraph godep { a -> b }",
    'digraph { a [fontcolor="#c6c5fe"]; a -> b }',
    "digraph {\n// rankdir=BT\na -> b }",
  ])("%j is by no such tool", (text) => {
    expect(readDot(text).layout.direction).toBe("forward");
  });

  test("CMake's legend is no part of the graph", () => {
    const file = readDot(
      `digraph "p" {\nsubgraph clusterLegend {\n  legendNode0 -> legendNode1;\n}\n${cmakeEdge}}`,
    );
    expect([namesOf(file), edgesOf(file, true)]).toEqual([["node0", "node1"], ["node1>node0@5"]]);
  });

  test.each([
    ["deps.dot", "digraph { my_a -> my_b }"],
    ["graph.dot", "digraph DependencyGraph { a -> b }"],
    ["graph.dot", "digraph { rankdir=BT; a -> b }"],
    ["graph.dot", 'digraph { a -> b [color=red, label="depends on"] }'],
    ["reduced.dot", 'digraph G { graph [rankdir=RL]; "my_a.x" -> "my_b.x" }'],
  ])("%s may point either way, and is asked about", async (fileName, text) => {
    const { readings } = await readGraphFile(text, { fileName }).catch((error) => error);
    expect(readings).toHaveLength(2);
    for (const { options, edge } of readings)
      expect(edgesOf(await readGraphFile(text, { fileName, ...options }))).toEqual([edge.join(">")]);
  });

  test.each(["deps/family.dot", "depth.dot"])("%s is no file of dependencies", (fileName) => {
    expect(edgesOf(readDot("digraph { a -> b }", { fileName }))).toEqual(["a>b"]);
  });
});

test("a weight that nothing has is refused", async () => {
  await expect(readGraphFile("digraph { a -> b [weight=1] }", { weight: "cost" })).rejects.toThrow(
    'attribute "cost"',
  );
});

test("edges copied from Terraform's graph into --keep point as they do there", () => {
  const cwd = scratch({
    "plan.dot": 'digraph G {\n  rankdir = "RL";\n  "aws_a.x" -> "aws_b.x";\n  "aws_b.x" -> "aws_a.x";\n}',
    "keep.dot": 'digraph { "aws_a.x" -> "aws_b.x" }',
  });
  const { stdout } = ordino(["graph", "break-cycles", "plan.dot", "--keep", "keep.dot", "--json"], { cwd });
  expect(JSON.parse(stdout).edges).toMatchObject([{ line: 4 }]);
});
