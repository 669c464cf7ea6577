import { expect, test } from "vitest";
import { brokenBy, hasEdge, permutations, reaches, smallGraphs } from "../graph/naive.js";
import { ordino, prompt } from "../graph/prompt.js";

const itemsOf = (stdout) => stdout.split(/\s/).filter(Boolean);
const arrowsOf = (dot) => [...dot.matchAll(/"(\w+)" -> "(\w+)"/g)].map(([, a, b]) => [a, b]);

test("--affected keeps all that needs an item, and with --target what lies between", async () => {
  const run = prompt();
  for (const { nodes, edges, pairs } of smallGraphs(60, 7, true)) {
    const affected = nodes.filter((node) => reaches(edges, "a", node));
    for (const [args, kept] of [
      ["--affected a", affected],
      [
        "--affected a --affected b",
        nodes.filter((node) => affected.includes(node) || reaches(edges, "b", node)),
      ],
      ["--affected a --target b", affected.filter((node) => reaches(edges, node, "b"))],
    ]) {
      const { stdout, stderr } = await run(`sort g.pairs ${args}`, { "g.pairs": pairs });
      const among = edges.filter((edge) => edge.every((end) => kept.includes(end)));
      expect([itemsOf(stdout).sort(), brokenBy(itemsOf(stdout), among)]).toEqual([kept.toSorted(), []]);
      expect(stderr.includes("no item lies between")).toBe(kept.length === 0);
    }
  }
});

test("a cycle above the affected items does not matter, and their layers start afresh", async () => {
  const files = { "g.pairs": "x y\ny x\ny a\na b\na c\ny c\n" };
  expect(await ordino("sort g.pairs --affected a --layers", files)).toEqual({
    status: 0,
    stdout: "a\nb\tc\n",
    stderr: "",
  });
});

test("--target and --affected take a name", async () => {
  const files = { "f.csv": "id,name,father\n1,Al,\n2,Bo,1\n3,Cy,2\n4,Di,3\n" };
  expect((await ordino("sort f.csv --affected Bo --target Cy", files)).stdout).toBe("2\n3\n");
});

test("a package needs its version only if there are several", async () => {
  const files = { "g.pairs": "ms@2.0.0 @a/b@1.0.0\nms@2.1.3 app\n" };
  expect((await ordino("sort g.pairs --target @a/b", files)).stdout).toBe("ms@2.0.0\n@a/b@1.0.0\n");
  expect((await ordino("sort g.pairs --affected ms", files)).stderr).toContain('ids "ms@2.0.0", "ms@2.1.3"');
});

test("--reduce keeps every path, and no edge between groups that another path implies", async () => {
  const run = prompt();
  for (const { nodes, edges, pairs } of [...smallGraphs(60, 6), ...smallGraphs(40, 7, true)]) {
    const drawn = arrowsOf(
      (await run("sort g.pairs --to dot --reduce --allow-cycles", { "g.pairs": pairs })).stdout,
    );
    const closure = (list) => nodes.flatMap((a) => nodes.map((b) => reaches(list, a, b)));
    expect(closure(drawn)).toEqual(closure(edges));
    for (const [index, [a, b]] of drawn.entries()) {
      const isIdle = !reaches(edges, b, a) && reaches(drawn.toSpliced(index, 1), a, b);
      expect([hasEdge(edges, a, b), isIdle]).toEqual([true, false]);
    }
  }
});

test("a picture marks the cuts, and --reduce leaves them in", async () => {
  const files = { "g.pairs": "a b\nb c\na c\nc d\nd a\nb d\n" };
  const { stdout } = await ordino("sort g.pairs --break-cycles --reduce --to dot", files);
  expect(arrowsOf(stdout).join(" ")).toBe("a,b b,c c,d d,a");
  expect(stdout.split("\n").filter((line) => line.includes("dashed"))).toEqual([
    expect.stringContaining('"d" -> "a"'),
  ]);
});

test("--ties random reaches every valid order and no other", async () => {
  const run = prompt();
  const edges = [
    ["a", "c"],
    ["b", "c"],
    ["b", "d"],
  ];
  const seen = new Set();
  for (let seed = 0; seed < 80; seed++) {
    seen.add(
      itemsOf(
        (await run(`sort g.pairs --ties random --seed ${seed}`, { "g.pairs": "a c\nb c\nb d\n" })).stdout,
      ).join(""),
    );
  }
  const valid = permutations([..."abcd"]).filter((order) => brokenBy(order, edges).length === 0);
  expect(seen).toEqual(new Set(valid.map((order) => order.join(""))));
});

test("a random order names the seed that repeats it", async () => {
  const files = { "g.pairs": Array.from({ length: 30 }, (_, node) => `root ${node}\n`).join("") };
  const { stdout, stderr } = await ordino("sort g.pairs --ties random", files);
  const [advice] = /--seed \d+/.exec(stderr);
  expect(await ordino(`sort g.pairs --ties random ${advice}`, files)).toEqual({
    status: 0,
    stdout,
    stderr: "",
  });
});

test("--add-missing gives each parent a row, above its child", async () => {
  const { stdout } = await ordino("sort f.csv --to rows --add-missing", {
    "f.csv": "id,sire,dam\nc,b,\nb,a,\n",
  });
  expect(stdout).toBe("id,sire,dam\na,,\nb,a,\nc,b,\n");
});

test.each([
  ["--seed 1", "--ties random"],
  ["--reduce", "--to dot"],
  ["--add-missing", "--to rows"],
  ["--break-cycles --allow-cycles", "cannot be used with"],
  ["--affected lbi", 'for --affected, found none; did you mean "lib"?'],
  ["--target lodas", 'did you mean "lodash@4.17.21"?'],
])("%s exits 2 and says: %s", async (args, message) => {
  const files = { "g.pairs": "lodash@4.17.21 lib\n" };
  expect(await ordino(`sort g.pairs ${args}`, files)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
