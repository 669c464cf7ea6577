import { expect, test } from "vitest";
import { brokenBy, linesOf, smallGraphs } from "./naive.js";
import { ordino, prompt } from "./prompt.js";

const FAMILY = 'id,name,father,mother\nc 1,"Cy (jr), the  2nd",b,m\nb,Bo,a,\na,,,\nd,a,b,\n';

test("an order's broken edges are those that point back, each once, with its first line", async () => {
  const run = prompt();
  for (const { nodes, edges, pairs, random } of smallGraphs(100, 5)) {
    const order = random.shuffle([...nodes]);
    const broken = brokenBy(order, edges).map(([before, after]) => ({
      before,
      after,
      line: linesOf(edges, before, after)[0],
    }));
    const { status, json } = await run("graph check g.pairs order --json", {
      "g.pairs": pairs,
      order: order.join("\n"),
    });
    expect([status, json]).toEqual([
      Math.sign(broken.length),
      { valid: broken.length === 0, broken, missing: [], unknown: [], repeated: [] },
    ]);
  }
});

test("all faults are reported at once", async () => {
  const files = { "g.pairs": "lib app\nlib tests\ncore lib\n", order: "app\n\nlib\ntetss\napp\napp\n" };
  expect((await ordino("graph check g.pairs order --json", files)).json).toEqual({
    valid: false,
    broken: [{ before: "lib", after: "app", line: 1 }],
    missing: ["tests", "core"],
    unknown: ["tetss"],
    repeated: ["app"],
  });
  const { stdout } = await ordino("graph check g.pairs order", files);
  expect(stdout).toContain("lib -> app  (line 1): the order has app on line 1, and lib on line 3");
  expect(stdout).toContain('"tetss" on line 4; did you mean "tests"?');
  expect(stdout).toContain("app on line 1 and on line 5");
});

test.each([
  "",
  " --names",
  " --layers",
  " --layers --names",
  " --to json",
  " --to json --layers --names",
  " --to rows",
])("what `sort%s` prints is valid, and is not when reversed", async (form) => {
  const run = prompt();
  for (const [reverse, valid] of [
    ["", true],
    [" --reverse", false],
  ]) {
    const order = (await run(`sort f.csv${form}${reverse}`, { "f.csv": FAMILY })).stdout;
    const { json } = await run("graph check f.csv order --json", { order });
    expect(json).toMatchObject({ valid, missing: [], unknown: [], repeated: [] });
  }
});

test.each([
  ["on one line", "1 2 é\n"],
  ["with commas", "1, 2,é"],
  ["with CRLF, a BOM, blanks and a comment", "\ufeff# build\r\n 1 \r\n\r\n2\t\r\né"],
  ["as UTF-16", Buffer.from("\ufeff1\n2\né\n", "utf16le")],
  ["with a decomposed accent", "1\n2\ne\u0301\n"],
  ["as JSON with numbers", '[1, 2, "é"]'],
])("an order is read %s", async (_, order) => {
  expect((await ordino("graph check g.pairs order", { "g.pairs": "1 2\n2 é\n", order })).status).toBe(0);
});

test("a numbered pedigree is checked by its ids", async () => {
  const run = prompt();
  const order = (await run("sort f.csv --to numbered", { "f.csv": "id,sire,dam\n1,2,A b\n2,,\n" })).stdout;
  expect((await run("graph check f.csv order --json", { order })).json.valid).toBe(true);
  const { json } = await run("graph check f.csv order --json", {
    order: "1 0 0 0 1\n2 0 0 0 2\n3 0 0 0 A b\n",
  });
  expect([json.broken.map(({ before }) => before), json.unknown]).toEqual([["2", "A b"], []]);
});

test("--encoding is that of the graph's table, and a list is UTF-8", async () => {
  const table = Buffer.from("id,sire\n\xce\xeb\xff,\nb,\xce\xeb\xff\n", "latin1");
  const check = (order) => ordino("graph check f.csv order --encoding cp1251", { "f.csv": table, order });
  expect((await check(table)).status).toBe(0);
  expect((await check("Оля\nb\n")).status).toBe(0);
  const stderr = expect.stringMatching(/order, line 2: .*save this file as UTF-8/);
  expect(await check(Buffer.from("b\n\xce\xeb\xff\n", "latin1"))).toMatchObject({ status: 2, stderr });
});

test("a table is checked against itself, by its rows", async () => {
  const { stdout } = await ordino("graph check f.csv f.csv", { "f.csv": "id,sire\nb,a\na,x\n" });
  expect(stdout).toMatch(
    /breaks 1 edge:\n {2}a -> b {2}\(line 2\): the order has b on line 2, and a on line 3\nAn arrow/,
  );
});

test.each([
  ["saved again by a spreadsheet", "id,sire\nb,a\na,\n", 'Herd\r\n\r\n"Sire";"ID";"Note"\r\n;a;\r\na;b;\r\n'],
  ["with no headings", "F b a 0 1 -9\nF a 0 0 1 -9\n", "F a 0 0 1 -9\nF b a 0 1 -9\n"],
])("the graph's table serves as the order when %s", async (_, graph, order) => {
  const name = graph.startsWith("F") ? "f.fam" : "f.csv";
  expect((await ordino(`graph check ${name} order`, { [name]: graph, order })).stdout).toContain("is valid");
});

test("ids that hold the headings inside them are no table", async () => {
  const files = { "g.csv": "from,to\nfromage,tomato\n", order: "fromage tomato\n" };
  expect((await ordino("graph check g.csv order", files)).status).toBe(0);
});

test("the rows of some other table are not taken for ids", async () => {
  const { json } = await ordino("graph check g.pairs order --json", {
    "g.pairs": "1 2\n",
    order: "1,2\n2,\n",
  });
  expect(json).toMatchObject({ valid: false, unknown: ["1,2", "2,"] });
});

test.each([
  ["graph check -", {}, "standard input for both"],
  ["graph check g.pairs absent", { "g.pairs": "a b" }, "absent: cannot read"],
  [
    "graph check g.pairs order",
    { "g.pairs": "a b", order: '["a", null]' },
    "order: expected an id as entry 2",
  ],
  ["graph check g.pairs order", { "g.pairs": "a b", order: '["a",\n"b"' }, "order: expected a JSON list"],
  ["graph check g.pairs order", { "g.pairs": "a b", order: '// mine\n[\n"a"]' }, "found ill-formed JSON"],
  ["graph check g.pairs order", { "g.pairs": "a b", order: '{"order": ["a"]}' }, "found an object"],
  ["graph check g.pairs order", { "g.pairs": "a b", order: "PK\x03\x04\0" }, "found binary data"],
  ["graph check g.csv g.csv", { "g.csv": "from,to\na,b\n" }, "found a table of edges"],
])("%s with %j exits 2", async (line, files, message) => {
  expect(await ordino(line, files)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test.each(["{{name}}/setup.py", "{", '["a"]', "# 1"])(
  "the id %s is taken for no JSON or comment",
  async (id) => {
    const run = prompt();
    const items = [
      { id, name: "Odd", deps: [] },
      { id: "b", name: "B", deps: [] },
      { id: "c", name: "C", deps: [id] },
    ];
    for (const form of ["", " --names", " --layers", " --layers --names", " --to json"]) {
      const order = (await run(`sort g.json${form}`, { "g.json": JSON.stringify(items) })).stdout;
      expect(await run("graph check g.json order", { order })).toMatchObject({ status: 0, stderr: "" });
    }
  },
);
