import { expect, test } from "vitest";
import { readGraphFile } from "../../src/read/read.js";
import { edgesOf, namesOf, read, refusal } from "../support/graph-files.js";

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
  ['{"source": [], "target": ["source"]}', ["source", "target"], ["source>target"]],
  ['{"v": 1, "required_by": {"a": ["b"], "b": []}}', ["a", "b"], ["a>b"]],
  [
    '[{"name": "a", "children": [{"name": "b", "children": [{"name": "c"}]}]}]',
    ["a", "b", "c"],
    ["a>b", "b>c"],
  ],
  [
    '{"phases": [{"title": "x", "tasks": [{"id": "b", "needs": ["a"]}]}, {"tasks": [{"id": "a"}]}]}',
    ["b", "a"],
    ["a>b"],
  ],
  [
    '[{"id": 1, "deps": [], "subtasks": [{"id": 1, "deps": [2]}, {"id": 2}]}, {"id": 2, "deps": [1]}]',
    ["1", "1.1", "1.2", "2"],
    ["1.2>1.1", "1>2", "1.1>1", "1.2>1"],
  ],
  [
    '{"tasks": [{"id": "c"}, {"id": "a"}, {"id": "b"}], "deps": [{"from": "a", "to": "b"}]}',
    ["c", "a", "b"],
    ["a>b"],
  ],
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
  ['{"c": [], "a": {"b": "^1.0"}}', "no edges or dependencies", 1],
  ['{"a": {"b": "^1.0"}}', 'no edges or dependencies under "a"', 1],
  ['[["a", "b"]\n["b", "c"]]', "expected a comma", 2],
  ['[["a", "b"]]\n[["b", "c"]]', "expected the end", 2],
  ['[["a", "b"]', "found the end", 1],
  ["[[007, 1]]", "expected a comma", 1],
  ['{"directed": false, "edges": [[1, 2]]}', "directed", 1],
  ["7", "a lone value", 1],
  ['{"a": [],\n"d": [["a", "b"], ["c"]]}', 'names for "d", found them nested', 2],
  ['{"b": ["a"], "a": [],\n"c": {"any": ["a", "b"]}}', 'names for "c", found them nested', 2],
  ['{"name": "app", "version": "1.0.0"}', "like settings", 1],
  ['{"from": ["a"], "to": ["b"]}', "like settings", 1],
  ['{"x": [{"id": 1, "needs": []}],\n"y": [{"id": 1, "needs": [2]}]}', 'one under each of "x", "y"', 2],
])("%j is refused: %s", async (text, message, line) => {
  await expect(read(text, "json")).rejects.toMatchObject(refusal(message, line));
});

test.each(['{"a": ["b"]}', '[["a", "b"]]'])("--columns is refused for %s, not ignored", async (text) => {
  await expect(read(text, "json", "2,1")).rejects.toMatchObject(refusal("for --columns"));
});

test("deep nesting is refused before the stack overflows", async () => {
  await expect(read("[".repeat(100_000), "json")).rejects.toMatchObject(refusal("nesting"));
});

test("settings whose keys sound like dependencies are no graph", async () => {
  const text = '{"inputs": {"a": {"required": false}, "b": {"required": true}}}';
  await expect(read(text, "json")).rejects.toMatchObject(refusal("no edges or dependencies"));
});

test.each([
  ["site.json", '{"app": ["lib"], "docs": []}', "lib>app"],
  ["site.json", '{"app": ["lib"]}', "lib>app"],
  ["site.yml", "app: [lib]\ndocs:", "lib>app"],
  ["dag.json", '{"app": ["lib"]}', "lib>app"],
  ["site.json", '{"app": {"needs": ["lib"]}, "docs": {"needs": ["lib"]}}', "lib>app lib>docs"],
  ["-", '{"app": ["lib"]}', "lib>app"],
  ["site.json", '{"tasks": [{"id": "app", "dependsOn": ["lib"]}]}', "lib>app"],
  ["topics.json", '{"a": "None", "b": "a", "c": "-", "d": ""}', "a>b"],
  ["tech.json", '{"5": {"needs": [{"gid": 1, "level": 10}]}, "1": {"needs": []}}', "1>5"],
  ["plan.json", '{"2": [1], "3": [1, 2]}', "1>2 1>3 2>3"],
  ["deps.json", '[{"before": "a", "after": "b"}]', "a>b"],
])("%s with %s has the edges %s", async (fileName, text, edges) => {
  expect(edgesOf(await readGraphFile(text, { fileName })).join(" ")).toBe(edges);
});

test.each([
  ["circle.yml", "general: {}\ndependencies:\n  override: [yarn]", "settings", "yarn>override"],
  ["-", '{"yes": "Так", "no": "Ні"}', "settings", "Так>yes Ні>no"],
  [".travis.yml", "language: go\ngo: [1.1]\nos: [a, b]", "settings", "go>language 1.1>go a>os b>os"],
  ["box.json", '{"env": {}, "mounts": [{"source": "/a", "target": "/b"}]}', "settings", "/a>/b"],
  ["dag.json", '{"fetch": ["blur"], "blur": ["save"]}', "either-direction", "fetch>blur blur>save"],
  ["-", '{"Step 1": ["Step 2"], "Step 2": ["Step 10"]}', "either-direction", "Step 1>Step 2 Step 2>Step 10"],
  [
    "setup.yml",
    "all:\n  java: []\n  ide: [java]\n  a dependency: [java]",
    "either-direction",
    "java>ide java>a dependency",
  ],
  ["deps.json", '{"edges": [{"from": "app", "to": "os"}]}', "either-direction", "os>app"],
  ["prereqs.json", '[{"source": "a", "target": "b"}]', "either-direction", "a>b"],
])("%s with %j is asked about as %s, and the first reading gives %s", async (fileName, text, kind, edges) => {
  const { fault, readings } = await readGraphFile(text, { fileName }).catch((error) => error);
  const file = await readGraphFile(text, { fileName, ...readings[0].options });
  expect([fault.kind, edgesOf(file).join(" ")]).toEqual([kind, edges]);
  expect(edgesOf(file)).toContain(readings[0].edge.join(">"));
});

test("DVC's stages, which are linked by their files, are refused by name", async () => {
  await expect(
    read("stages:\n  b: {cmd: y, deps: [o]}\n  a: {cmd: x, deps: [i], outs: [o]}", "yaml"),
  ).rejects.toThrow("DVC");
});
