import { describe, expect, test } from "vitest";
import {
  brokenBy,
  citedEdges,
  hasEdge,
  isPath,
  linesOf,
  pathsFrom,
  permutations,
  reaches,
  smallGraphs,
} from "./naive.js";
import { ordino, prompt } from "./prompt.js";

const FAMILY = "id,name,father\n1,Éva Kiss,\n2,Bo Lee,1\n3,Bo Lee,2\n4,3,3\n5,Al,4\n";

describe("graph info", () => {
  test("gives the layout and the size, and counts a repeated edge once", async () => {
    const files = { "g.csv": "Our imports\nfrom;to\na;b\nb;a\na;b\nc;c\nc;d\n" };
    expect((await ordino("graph info g.csv --json", files)).json).toEqual({
      format: "table",
      dialect: null,
      sheet: null,
      encoding: "utf-8",
      delimiter: ";",
      headerLine: 2,
      columns: "from,to",
      direction: "forward",
      items: 4,
      edges: 4,
      cyclicGroups: 2,
    });
    expect((await ordino("graph info g.csv", files)).stdout).toMatch(/^edges +4, and 1 repeat$/m);
  });

  test("shows which way an edge points, and its advice turns it round", async () => {
    const files = { "g.json": '{"app": ["lib"]}' };
    expect((await ordino("graph info g.json", files)).stdout).toMatch(/lib comes before app.*give --flip/);
    expect((await ordino("graph info g.json --flip", files)).stdout).toMatch(
      /app comes before lib.*give --no-flip/,
    );
  });
});

describe("graph why", () => {
  test("gives a shortest chain with all its lines, exactly when there is one", async () => {
    const run = prompt();
    for (const { edges, pairs } of smallGraphs(100, 6)) {
      const between = (a, b) => pathsFrom(edges, a).filter((path) => path.at(-1) === b);
      const paths = reaches(edges, "a", "b") ? between("a", "b") : between("b", "a");
      const { status, json } = await run("graph why a b g.pairs --json", { "g.pairs": pairs });
      expect(status).toBe(paths.length > 0 ? 0 : 1);
      const least = Math.min(...paths.map(({ length }) => length));
      expect(paths.length > 0 ? paths.filter(({ length }) => length === least) : [null]).toContainEqual(
        json.path,
      );
      const cited = citedEdges((await run("graph why a b g.pairs")).stdout);
      const steps = (json.path ?? [])
        .slice(1)
        .map((b, at) => [json.path[at], b, linesOf(edges, json.path[at], b)]);
      expect(cited.slice(0, steps.length)).toEqual(steps);
    }
  });

  test.each([
    ["Éva Kiss", "1"],
    ["E\u0301va  Kiss", "1"],
    ["@2@", "2"],
    ["3", "3"],
  ])("%j stands for the item %s", async (text, id) => {
    const { json } = await ordino(["graph", "why", "Al", text, "f.csv", "--json"], { "f.csv": FAMILY });
    expect([json.path[0], json.path.at(-1)]).toEqual([id, "5"]);
  });

  test.each([
    ["Bo Lee", 'found 2 items; give one of the ids "2", "3"'],
    ["eva kiss", 'did you mean "1" (Éva Kiss)?'],
    ["Kiss", 'did you mean "1" (Éva Kiss)?'],
    ["Kiss Éva", 'did you mean "1" (Éva Kiss)?'],
    ["Bo Lea", 'did you mean "2" (Bo Lee) or "3" (Bo Lee)?'],
    ["Nobody", "found none"],
    ["5", 'found "5" twice'],
  ])("%j is refused: %s", async (text, ending) => {
    const { status, stdout, stderr } = await ordino(["graph", "why", "Al", text, "f.csv"], {
      "f.csv": FAMILY,
    });
    expect([status, stdout, stderr.trimEnd().slice(-ending.length)]).toEqual([2, "", ending]);
  });

  test("a question in names gets an answer with names", async () => {
    expect((await ordino("graph why 4 Al f.csv", { "f.csv": FAMILY })).stdout).toContain("4 (3) -> 5 (Al)");
  });

  test("--names adds names, to JSON as sort does, and no name steers the terminal", async () => {
    const files = { "f.csv": "id,name,father\n1,,\n2,B\x1b[2J,1\n" };
    expect((await ordino("graph why 1 2 f.csv --names --json", files)).json.path).toEqual([
      { id: "1", name: null },
      { id: "2", name: "B\x1b[2J" },
    ]);
    expect((await ordino("graph why 1 2 f.csv --names", files)).stdout).toContain(
      "1 -> 2 (B\\x1b[2J)  (line 3)",
    );
  });
});

test("graph cycles lists each group whole, with a cycle that no other in it beats", async () => {
  const run = prompt();
  for (const { nodes, edges, pairs } of smallGraphs(150, 7)) {
    const groupOf = (a) =>
      nodes
        .filter((b) => reaches(edges, a, b) && reaches(edges, b, a))
        .sort()
        .join("");
    const expected = [...new Set(nodes.map(groupOf))].filter(({ length }) => length > 1).sort();
    const { status, json } = await run("graph cycles g.pairs --json", { "g.pairs": pairs });
    expect([status, json.groups.map(({ members }) => members.toSorted().join("")).sort()]).toEqual([
      Math.sign(expected.length),
      expected,
    ]);
    for (const { members, cycle } of json.groups) {
      const cycles = members.flatMap((node) =>
        pathsFrom(edges, node).filter((path) => hasEdge(edges, path.at(-1), node)),
      );
      expect(cycles).toContainEqual(cycle);
      expect(cycle.length).toBe(Math.min(...cycles.map(({ length }) => length)));
    }
  }
});

describe("graph count", () => {
  test("agrees with trying every permutation", async () => {
    const run = prompt();
    for (const { nodes, edges, pairs } of smallGraphs(60, 6)) {
      const count = permutations(nodes).filter((order) => brokenBy(order, edges).length === 0).length;
      const { status, json, stderr } = await run("graph count g.pairs --json", { "g.pairs": pairs });
      expect([status, json, stderr.includes("cycle of")]).toEqual([
        count > 0 ? 0 : 1,
        { count: String(count) },
        count === 0,
      ]);
    }
  });

  test("prints all the digits of 25!", async () => {
    const pairs = Array.from({ length: 25 }, (_, node) => `${node} ${node}\n`).join("");
    expect((await ordino("graph count g.pairs", { "g.pairs": pairs })).stdout).toBe(
      "15511210043330985984000000\n",
    );
  });
});

describe("graph critical", () => {
  test("finds the heaviest of all paths, with weights on items, on edges, or on neither", async () => {
    const run = prompt();
    for (const { nodes, edges, pairs, random } of smallGraphs(50, 6, true)) {
      const days = Object.fromEntries(
        [...nodes, ...edges.map((edge) => edge.join(""))].map((key) => [key, random.below(9)]),
      );
      const needs = (node) => edges.filter(([, to]) => to === node).map(([from]) => from);
      const files = {
        "g.pairs": pairs,
        "items.csv": `id,days,needs\n${nodes.map((node) => `${node},${days[node]},"${needs(node)}"\n`).join("")}`,
        "edges.csv": `from,to,days\n${edges.map(([a, b]) => `${a},${b},${days[a + b]}\n`).join("")}`,
      };
      for (const [args, weigh] of [
        ["g.pairs", (path) => path.length],
        ["items.csv --weight days", (path) => path.reduce((sum, node) => sum + days[node], 0)],
        [
          "edges.csv --weight days",
          (path) => path.slice(1).reduce((sum, node, at) => sum + days[path[at] + node], 0),
        ],
      ]) {
        const most = Math.max(...nodes.flatMap((node) => pathsFrom(edges, node)).map(weigh));
        const { json } = await run(`graph critical ${args} --json`, files);
        expect([json.weight, weigh(json.path), isPath(edges, json.path)], args + pairs).toEqual([
          most,
          most,
          true,
        ]);
      }
    }
  });

  test("adds fractions as a person would, and keeps their unit", async () => {
    const { stdout } = await ordino("graph critical t.csv --weight time", {
      "t.csv": "id,time,needs\na,0.1 h,\nb,0.2 h,a\n",
    });
    expect(stdout.split("\n")).toEqual([
      "The heaviest chain weighs 0.3 hours, and has 2 items.",
      "  time  total  item",
      "   0.1    0.1  a",
      "   0.2    0.3  b  (line 3)",
      "",
    ]);
  });

  test.each(["1FS+2d", "1SS", "1FF-1 day"])("refuses the link %s, and says why", async (link) => {
    const files = { "t.csv": `ID,Duration,Predecessors\n1,3,\n2,4,1FS\n3,2,${link}\n` };
    expect(await ordino("graph critical t.csv --weight Duration", files)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/line 4: expected only finish-to-start links.*does not schedule/),
    });
  });

  test("shows a cycle, and still answers in JSON", async () => {
    expect(await ordino("graph critical g.pairs --json", { "g.pairs": "a b\nb a\n" })).toMatchObject({
      status: 1,
      json: { path: null, weight: null },
      stderr: expect.stringContaining("b -> a  (line 2)"),
    });
  });
});

test.each(["info", "critical", "count"])("graph %s takes an empty graph", async (question) => {
  for (const form of ["", " --json"]) {
    expect(await ordino(`graph ${question} g.pairs${form}`, { "g.pairs": "" })).toMatchObject({
      status: 0,
      stdout: expect.not.stringMatching(/undefined|NaN|^$/),
    });
  }
});

test("a plan whose tasks overlap both ways is refused, and a loop of plain links has no order", async () => {
  const sort = (rows) => ordino("sort plan.csv", { "plan.csv": `id,predecessors\n${rows}` });
  expect(await sort("1,2FF\n2,1SS\n")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--allow-cycles"),
  });
  expect((await sort("1,2\n2,1\n")).status).toBe(1);
});
