import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { sourceOf } from "../../src/base/bytes.js";
import { readGraphSource } from "../../src/read/read.js";
import { edgesOf, namesOf, read, refusal } from "../support/graph-files.js";

const named = (content, fileName, options?) => read(content, undefined, undefined, { fileName, ...options });
const fixture = (name) => named(readFileSync(`${import.meta.dirname}/fixtures/${name}`), name);

describe("YAML", () => {
  test.each([
    [
      "007: [1.10, 1.1, no]\non: [0x1F, 1e3]",
      ["1.10>007@1", "1.1>007@1", "no>007@1", "0x1F>on@2", "1e3>on@2"],
    ],
    ["null: [a]\nb: ~\nc:\nd: ['true', !!str null]", ["a>null@1", "true>d@4", "null>d@4"]],
    ["a:\r\n  - b\r\n\r\n  - c\r\n", ["b>a@2", "c>a@4"]],
    ["app: lib\nlib: core", ["lib>app@1", "core>lib@2"]],
    ["a: &both [x, y]\nb: *both", ["x>a@1", "y>a@1", "x>b@1", "y>b@1"]],
    ["- &t {id: a, needs: [x]}\n- {<<: *t, id: b}\n- {<<: [*t], id: x, needs: []}", ["x>a@1", "x>b@1"]],
    ["id: a\nneeds: [b]\n---\nid: b\n---\n", ["b>a@2"]],
    ["- [a, b]\n- - b\n  - c", ["a>b@1", "b>c@2"]],
    ["a: [\n  b,\n  c\n]\nd: [\na\n]", ["b>a@2", "c>a@3", "a>d@6"]],
    ["a:\n  needs: [\n    b\n  ]\n  env: [{\n    x: 'y\n  z'\n  }]\nb: {\n  needs: []\n}", ["b>a@3"]],
    ["2: [1]\n1: [0]\n~: [2]", ["1>2@1", "0>1@2", "2>~@3"]],
    ["x: &none null\ny: *none\n&k z: [&v x, *v]\nw: [*k]", ["x>z@3", "x>z@3", "z>w@4"]],
  ])("%j has the edges %j", async (text, edges) => {
    expect(edgesOf(await named(text, "graph.yml"), true)).toEqual(edges);
  });

  test("a map that another library writes is read as its JSON is", async () => {
    const name = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom("no", "1.10", "null", "~", "a: b"));
    const map = fc.dictionary(
      name.map((key) => `${key}.`),
      fc.array(name),
      { minKeys: 1, noNullPrototype: true },
    );
    const styles = fc.constantFrom("block" as const, "flow" as const);
    const property = fc.asyncProperty(map, styles, async (needs, collectionStyle) => {
      const [yaml, json] = [
        await read(stringify(needs, { collectionStyle }), "yaml"),
        await read(JSON.stringify(needs), "json"),
      ];
      expect([namesOf(yaml), edgesOf(yaml)]).toEqual([namesOf(json), edgesOf(json)]);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  const laughs = Array.from(
    { length: 20 },
    (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`,
  );
  test.each([
    ["a list that is cut short", "a: [\n  b,\n", "unexpected end", 3],
    ["a repeated key", "a: [b]\na: [c]", "as on line 1", 2],
    ["an alias of nothing", "a: [b]\nc: *d", "unidentified alias", 2],
    ["an alias inside itself", "a: &a [*a]", "earlier value", 1],
    ["a list as a key", "? [a]\n: b", "a name as a key", 1],
    ["a merge of a name", "a: [b]\n<<: c", "a map to merge", 2],
    ["a fault of syntax", "a: [b]\n\tc: [d]", "expected YAML", 2],
    ["settings", "host: localhost\nport: 80", "like settings", 1],
    ["an unknown shape", "kind: Pod\nspec:\n  a: b", "expected a graph", 1],
    ["no value", "# nothing", "no value", undefined],
    ["a billion laughs", ["a0: &a0 [x]", ...laughs].join("\n"), "repeated by YAML aliases", undefined],
    ["deep nesting", "[".repeat(10_000), "expected YAML", 1],
    ["too many entries", "- a\n".repeat(1_000_001), "1,000,000 entries", undefined],
  ])("%s is refused", async (_, text, message, line) => {
    await expect(named(text, "graph.yaml")).rejects.toMatchObject(refusal(message, line));
  });

  test("steps with no dependencies are no graph", async () => {
    await expect(fixture("not-a-graph.yml")).rejects.toMatchObject(refusal("expected columns such as"));
  });

  test.each([
    ["---\na: b\nb: c", "yaml"],
    ["# needs\napp: [lib]\n", "yaml"],
    ["app:\n  - lib\n", "yaml"],
    ["- id: a\n  needs: [b]\n", "yaml"],
    ["name: x\nservices:\n  a:\n    image: b\n", "yaml"],
    ["name: CI\non: push\njobs:\n  a:\n    runs-on: b\n", "yaml"],
    ["--- a\n", "pairs"],
    ["a: b\nb: c\n", "pairs"],
    ["Tasks:\nid,needs\na,b\n", "table"],
  ])("%j with no name is %s", async (text, format) => {
    expect((await read(text)).layout.format).toBe(format);
  });
});

describe("JSON Lines", () => {
  test("each line is an edge", async () => {
    expect(edgesOf(await fixture("edges.jsonl"), true)).toEqual(["lib>app@1", "core>lib@2"]);
  });

  test.each([
    ["-", '{"id":"a","needs":["b"]}\r\n\r\n\ufeff{"id":"b","needs":[1.10]}', ["b>a@1", "1.10>b@3"]],
    ["a.json", '["a","b"]\n["b","c"]\n', ["a>b@1", "b>c@2"]],
    ["a.ndjson", '["a","b"]', ["a>b@1"]],
    ["a.jsonl", '{"from":"a","to":"b"}\n', ["a>b@1"]],
    ["a.jsonl", '{"a":["b"]}\n', ["b>a@1"]],
    ["a.jsonl", '[\n["a","b"]\n]\n', ["a>b@2"]],
  ])("%s with %j has the edges %j", async (name, text, edges) => {
    expect(edgesOf(await named(text, name), true)).toEqual(edges);
  });

  test.each(['["a","b"]\n\n["b",', '["a","b"]\n\n["b","c"] ["c","d"]'])(
    "the fault in %j is on line 3",
    async (text) => {
      await expect(named(text, "a.jsonl")).rejects.toMatchObject(refusal("expected", 3));
    },
  );
});

describe("gzip", () => {
  test.each([
    ["-", "a b\n"],
    ["-", "digraph { a -> b }"],
    ["a.csv.gz", "from,to\na,b\n"],
    ["a.yml.gz", "b: [a]"],
    ["a.jsonl.gz", '["a","b"]'],
  ])("%s with %j is unpacked", async (name, text) => {
    expect(edgesOf(await named(gzipSync(text), name))).toEqual(["a>b"]);
  });

  test("joined files are one, and the encoding is that of the text inside", async () => {
    const packed = Buffer.concat([gzipSync("from,to\n"), gzipSync(Buffer.from([0xff, 44, 98]))]);
    expect(edgesOf(await named(packed, "-", { encoding: "windows-1251" }))).toEqual(["я>b"]);
  });

  test("the rows to sort are the unpacked ones", async () => {
    const { bytes } = await readGraphSource(sourceOf(gzipSync("from,to\na,b\n")), {});
    expect(new TextDecoder().decode(bytes)).toBe("from,to\na,b\n");
  });

  test("a changed or cut file is refused", async () => {
    const packed = gzipSync("a b\n", { level: 0 });
    const changed = packed.map((byte) => (byte === 97 ? 99 : byte));
    for (const bytes of [changed, packed.subarray(0, -9)])
      await expect(read(bytes)).rejects.toMatchObject(refusal("corrupt or cut short"));
  });

  test("a file that unpacks past the limit is refused", async () => {
    const bomb = Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20, "a b\n"))));
    await expect(read(bomb)).rejects.toMatchObject(refusal("at most 256 MiB"));
  });
});
