// Files as people and their tools write them. Every option that a message suggests is run on that message's input.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { edgesOf, namesOf } from "../support/graph-files.js";
import { readAndFollow } from "./advice.js";

const fixture = (name) => readFileSync(join(import.meta.dirname, "fixtures", name));
const graphOf = (file) => edgesOf(file).sort().join(" ");

/** The file has exactly these edges and no item beside their ends, and its notes hold `note`, or there are none. */
async function expectGraph(content, options, edges, note?, alone = []) {
  const { result, said } = await readAndFollow(content, options);
  if (result instanceof Error) throw result;
  const pairs = edges.split(/, /);
  expect(
    edgesOf(result)
      .map((edge) => edge.normalize())
      .sort(),
  ).toEqual(pairs.sort());
  expect(
    namesOf(result)
      .map((name) => name.normalize())
      .sort(),
  ).toEqual([...new Set([...pairs.flatMap((pair) => pair.split(">")), ...alone])].sort());
  if (note) expect(said).toContain(note);
  else expect(said).toBe("");
}

test.each([
  [
    "predecessor-and-successor.csv",
    undefined,
    "dig>pour, pour>build, build>paint, dig>pour, pour>build, build>paint",
  ],
  ["lag.csv", undefined, "2>1, 3>2", '1 link is not finish-to-start, so its tasks may overlap: "3SS+1 day"'],
  ["lag-spaced.csv", undefined, "20>30, 10>20", '"10 SS"'],
  ["lag-cycle.csv", undefined, "2>1, 1>2", '"1SS"'],
  ["row-numbers.csv", undefined, "Build>Paint, Dig>Build"],
  ["need-with-space.csv", undefined, "Security review>Deploy", 'no row: "Security review"', ["Build"]],
  [
    "parent-with-space.tsv",
    "Accession:Female_Parent,Male_Parent",
    "V1>V2, RED GIANT>V2",
    "1 parent has no row",
  ],
  ["parent-with-space.tsv", undefined, "V1>V2, RED GIANT>V2", "1 parent has no row"],
  ["and-in-list.csv", undefined, "BIO 201>BIO 301, BIO 202>BIO 301"],
  ["accent-in-list.csv", undefined, "\u00c8ve>z, b>z, c>\u00c8ve", "2 parents have no row"],
  ["task-zero.csv", undefined, "0>3"],
  ["indiv.csv", undefined, "1>3, 2>3"],
  ["indiv.csv", "1:2,3", "1>3, 2>3"],
  ["r-write-table.txt", undefined, "10>30, 20>30"],
  ["percent-comments.txt", "1,2", "1>2, 0>1, 0>2"],
  ["duo.fam", undefined, "dad>kid, mom>kid", 'no row: "mom"'],
  ["mixed-blanks.ped", undefined, "dad>kid, mom>kid"],
  ["mixed-blanks.ped", "2:3,4", "dad>kid, mom>kid"],
  ["hash-header.ped", undefined, "pa>kid, ma>kid"],
  ["hash-header.ped", "2:3,4", "pa>kid, ma>kid"],
  ["ids-per-family.csv", undefined, "1:1>1:3, 1:2>1:3, 2:3>2:1, 2:2>2:1", "family:id"],
  ["bad-pedigree.csv", undefined, "A>C, B>C, B>D, A>D, B>E, B>E, BB>F, A>F", 'no row: "BB"'],
  ["links-by-index.json", undefined, "core>lib, lib>app"],
  ["rows-as-json.json", undefined, "b>a, c>a"],
])("%s with the columns %s has the edges %s", async (fileName, columns, edges, note, alone) => {
  await expectGraph(fixture(fileName), { fileName, columns }, edges, note, alone);
});

test.each([
  ["parent-and-blocked-by.csv", ["T1>T2 T2>T3", "T0>T1 T0>T2 T0>T3 T1>T2 T2>T3"]],
  ["pairs-like-header.txt", ["compile>link node>deps test>package", "package>test"]],
])("%s asks, and its options give %j", async (fileName, graphs) => {
  const { result, advised } = await readAndFollow(fixture(fileName), { fileName });
  expect(advised.map(graphOf)).toEqual(graphs);
  expect(result.readings).toHaveLength(graphs.length);
  expect(result.firstRows[0].length).toBeGreaterThan(1);
});

test.each([["not-a-graph.yml", undefined, "expected"]])(
  "%s with the columns %s is refused: %s",
  async (fileName, columns, message, line) => {
    const { result } = await readAndFollow(fixture(fileName), { fileName, columns });
    expect(result).toMatchObject({
      code: "ORDINO_INPUT",
      message: expect.stringContaining(message),
      ...(line && { line }),
    });
  },
);

describe("a task's list", () => {
  const table = (cell) => `ID;Predecessors\n1;\n2;\nC;\nA10;\n9;"${cell}"\n`;
  const parentsIn = async (cell) => {
    const { result } = await readAndFollow(table(cell));
    return [edgesOf(result).map((edge) => edge.replace(">9", "")), result.firstTimedLink?.line];
  };

  test.each([
    ...["1FS+2d", "1fs + 2 days", "1SS", "1 FF", "1SF-3", "1FS+50%", "1FS+2 edays", "1+3d", "1-1w", "1(SS)"],
    ...["1: FS 2", "1FS+1,5d", "1FS+1.5 wks?", "1EA+2 Tage", "1НН", "1ОН+2 дней"],
  ])("%s is a timed link to 1", async (cell) => {
    expect(await parentsIn(cell)).toEqual([["1"], 6]);
  });

  test.each([
    ["1FS", ["1"]],
    ["1FS+0d, 2", ["1", "2"]],
    ["A10FS", ["A10"]],
    ["1 2", ["1", "2"]],
    ["1 and 2", ["1", "2"]],
    ["1, 2, and C", ["1", "2", "C"]],
    ["(1 and 2) & C", ["1", "2", "C"]],
    ["{1,2}", ["1", "2"]],
    ["1.0", ["1"]],
    ["CSS", ["CSS"]],
    ["C-3d", ["C-3d"]],
    ["12FF", ["12FF"]],
    ["Research and Development", ["Research and Development"]],
    ["Security Review", ["Security Review"]],
    ["1, security review", ["1", "security review"]],
    ["lib core", ["lib core"]],
    ["None", []],
  ])("%s names %j, with no lag", async (cell, parents) => {
    expect(await parentsIn(cell)).toEqual([parents, undefined]);
  });
});

test.each([
  ["Activity,Weeks,Immediate Predecessor(s)\nB,1,A\nA,2,-\n", "A>B"],
  ["Course Code,Title,Pre-requisite\nCS 2,Two,CS 1\nCS 1,One,None\n", "CS 1>CS 2"],
  ["Plan,2024\nOwner,Ann\n\nStep,What,Days,Depends upon\nb,x,1,a\na,y,1,\n", "a>b"],
  [
    "Issue key,Summary,Inward issue link (Blocks),Inward issue link (Blocks)\nK-3,x,K-1,K-2\nK-1,y,,\nK-2,z,,\n",
    "K-1>K-3, K-2>K-3",
  ],
  ["Summary,Issue key,Issue id,Parent,Parent key\nEpic,P-1,101,,\nStory,P-2,102,101,P-1\n", "P-1>P-2"],
  [
    "Issue Type,Epic Name,Epic Link,Summary\nEpic,Base,,Base\nStory,,Base,Login\nStory,,Base,Logout\n",
    "Base>Login, Base>Logout",
  ],
  ['{"master": {"tasks": [{"id": 1, "dependencies": []}, {"id": 2, "dependencies": [1]}]}}', "1>2"],
  ["Task,Successors\nb,c\na,b\nc,\n", "a>b, b>c"],
  ["Task,Pred 1,Pred 2\nc,a,b\na,,\nb,,\n", "a>c, b>c"],
  ["Завдання;Попередники\nб;а\nа;\n", "а>б"],
  ["id,predecessor,successor\n1,1,2\n2,2,3\n", "1>2, 2>3"],
  ["ID,Parent,Blocked by\nb,a,\na,,\n", "a>b"],
  ["Name,Days,Predecessors\nReview,1,3\nReview,2,1FS\nWrite,3,\n", "Write>Review, Review>2:Review"],
  ["No,Name,Predecessors\n20,Paint,10\n10,Dig,\n", "10>20"],
  ["id,parent\n0,\n1,0\n", "0>1"],
  ["id,sire,dam\n0,-1,-1\n1,-1,-1\n2,0,1\n", "0>2, 1>2"],
  ["id fid mid sex\n3 1 2 1\n1 0 0 1\n2 0 0 2\n", "1>3, 2>3"],
  ["famid id fid mid sex\nA 2 1 0 1\nA 1 0 0 1\nB 1 2 0 1\nB 2 0 0 1\n", "A:1>A:2, B:2>B:1", "family:id"],
  ["#FID\tIID\tPAT\tMAT\tSEX\nf\tb\ta\t0\t1\ng\ta\t0\t0\t1\n", "a>b"],
  ["f 3 1 2 1 -9\nf 1 0 0 1 -9\nf 2 0 0 2 -9\n", "1>3, 2>3"],
  ['"","Ring","Sire","Dam"\n"1",30,10,20\n"2",10,NA,NA\n"3",20,NA,NA\n', "10>30, 20>30"],
  ['"id","sire","dam"\n"x",3,1,2\n"y",1,NA,NA\n"z",2,NA,NA\n', "1>3, 2>3"],
  ["id sire dam\n1 30 10 20\n2 10 NA NA\n3 20 NA NA\n", "10>30, 20>30"],
  ["Indiv,Sire,Dam\n3,1,2\n", "1>3, 2>3", "2 parents have no row"],
  ["a,b\nb,c\n", "a>b, b>c"],
  ["1 2\n2 3\n3 4\n", "1>2, 2>3, 3>4"],
  ["2 3\n3 1\n1 0\n0 2\n", "2>3, 3>1, 1>0, 0>2"],
  [",id,sire\n0,1,\n1,2,1\n", "1>2"],
  ['Herd 2020\nid sex sire dam\na M "" ""\nb F a ""\n', "a>b"],
  ["from_task,to_task\na,b\n", "a>b"],
  ["ID,Sire,Dam No\n3,1,2\n1,,\n2,,\n", "1>3, 2>3"],
  ["id,sire,mother\n3,1,2\n", "1>3, 2>3", "2 parents have no row"],
  ["id,name,father,father_id\n1,Al,,\n2,Bo,Al,1\n", "1>2"],
  ["id,name,father\n1,Al,\n2,Bo,Al\n", "Al>Bo"],
  ["from,to\n1,2.0\n2,3.0\n", "1>2, 2>3"],
  ["parent,child\nNULL,a\na,b\n", "a>b"],
  ["id,needs\nCS3,CS1 CS2\n", "CS1>CS3, CS2>CS3", "2 parents have no row"],
  ['from,to\n"# c",a\n"# so, a comment",\n# b,c\n', "# c>a"],
  ['{"version": 1, "tasks": [{"key": "b", "depends": ["a"]}, {"key": "a"}]}', "a>b"],
  ['{"b": {"needs": ["a"]}, "a": {}}', "a>b"],
  ['{"jobs": {"b": {"name": "Build", "needs": "a"}, "a": {"name": "Fetch"}}}', "a>b"],
  ['[{"id": "b", "parents": [{"id": "a"}]}, {"id": "a"}]', "a>b"],
  ['{"graph": {"nodes": {"a": {}, "b": {}}, "edges": [{"source": "a", "target": "b"}]}}', "a>b"],
  [
    '{"elements": {"nodes": [{"data": {"id": "a"}}], "edges": [{"data": {"source": "a", "target": "b"}}]}}',
    "a>b",
    "not among the nodes",
  ],
  ['{"nodes": [{"name": "a"}, {"name": "a"}], "links": [{"source": 0, "target": 1}]}', "a>1:a"],
  ['{"nodes": ["a", "b"], "edges": [[1, 0]]}', "b>a"],
  ['{"nodes": [{"id": 1}, {"id": 0}], "links": [{"source": 0, "target": 1}]}', "0>1"],
])("%j has the edges %s", (content, edges, note) => expectGraph(content, {}, edges, note));

test("under numbered columns, a first row that may be a header is asked about", async () => {
  const { advised } = await readAndFollow("u,v\n1,2\n2,3\n", { columns: "1,2" });
  expect(advised.map(graphOf)).toEqual(["1>2 2>3", "1>2 2>3 u>v"]);
});

test.each([
  ["1,Dig,2,\n2,Pour,1,1\n3,Wall,2,1\n4,Roof,3,2 3\n", "1>2 1>3 2>4 3>4"],
  ['Nr,Naam,Code,Dagen,Na\n1,Dig,A,2,-\n2,Pour,B,3,A\n3,Wall,C,1,"A,B"\n', "A>B A>C B>C"],
  ["calf1,sire1,dam1\nsire1,,\ndam1,,\n", "dam1>calf1 sire1>calf1"],
  ["Course,All of,One of\na,,\nb,a,\nc,,b\n", "a>b b>c"],
])("for the unknown columns of %j, the first option offered gives %s", async (content, graph) => {
  expect((await readAndFollow(content)).advised.map(graphOf)[0]).toBe(graph);
});

test("references under an unknown heading are offered in both directions", async () => {
  expect((await readAndFollow("Name,Littles\na,b\nb,\n")).advised.map(graphOf)).toEqual(["b>a", "a>b"]);
});

test.each([
  ["id,sire,dam,depends_on\n3,,,\n2,3,,x\n", "3>2 x>2"],
  ["3 1 2\n1 0 0\n2 0 0\n", "1>3 2>3"],
  ["a b\nc\n", "a>b"],
])("%j is refused, and one of its options gives %s", async (content, graph) => {
  const { result, advised } = await readAndFollow(content);
  expect(result).toBeInstanceOf(Error);
  expect(advised.map(graphOf)).toContain(graph);
});

test("in a long table, a column of numbers that holds more parents than the id does is asked about", async () => {
  const calves = Array.from({ length: 2500 }, (_, at) => `${at + 1},${9000 + at},${1 + (at % 5)}`);
  const { advised } = await readAndFollow(`No,id,sire\n${calves.join("\n")}\n2501,1,\n`);
  expect(advised.map(({ layout }) => layout.columns).sort()).toEqual(["No:sire", "id:sire"]);
});

test.each([
  "task,from,to\na,1/1/2020,2/1/2020\nb,2/1/2020,5/1/2020\n",
  "Activity,Duration\nA,2\nB,3\n",
  "1,2,May\n1,3,May,checked\n",
])("no option is offered for %j, as none fits", async (content) => {
  expect((await readAndFollow(content)).result.readings).toEqual([]);
});

test("lone counts above pairs are named as the cause", async () => {
  const { result } = await readAndFollow("4\n3\n0 1\n1 2\n0 3\n");
  expect(result).toMatchObject({ line: 1, message: expect.stringContaining("may be the counts") });
});

test.each(
  [
    "id,father,from,to\n1,2,3,4\n",
    "id,father,father_id\n1,a,2\n",
    "from,to,to\na,b,c\n",
    "IID,id,sire\n1,1,\n4,2,1\n3,3,2\n",
    "id,parent,depends_on\na,,\nb,a,c\nc,a,\n",
    'item,"Cost, $",after: what\nb,2,a\na,1,\n',
    "course,follows\nb,a\n",
    "a b 1\nb c 2\n",
    "a b 1\nb c 2\nc d 3\nd e 4\n",
    "a b\nc\nd\n",
    "start,0\nA,4,start\nB,5,A,start\n",
    "calf1,Sire_A,Dam_A\ncalf2,Sire_B,Dam_B\n",
    "cow55;sire1;dam1;2014;1\ncow14;sire2;dam2;2006;1\n",
    `${"a\tb\n".repeat(20_000)}Mary Ann\tJohn Lee\n`,
    '[{"u": "a", "v": "b"}]',
    Buffer.from("a b\n", "utf16le"),
    Buffer.from("a b\n", "utf16le").swap16(),
  ].map((content) => [String(content).slice(0, 50), content]),
)("%j is refused with options that work", async (_, content) => {
  const { result, advised } = await readAndFollow(content);
  expect(result).toBeInstanceOf(Error);
  expect(advised.length).toBeGreaterThan(0);
  for (const file of advised) expect(file.from.length).toBeGreaterThan(0);
});

test("a weighted edge list under % comments is offered its first two columns", async () => {
  const { said, advised } = await readAndFollow(fixture("percent-comments.txt"));
  expect(said).not.toContain("column 3");
  expect(advised.map(graphOf)).toContain("0>1 0>2 1>2");
});

test("a bare pedigree is first offered both parents, though every sire is known", async () => {
  const { advised } = await readAndFollow("1,A,0\n2,1,B\nk,1,2\n");
  expect(graphOf(advised[0])).toBe("1>2 1>k 2>k A>1 B>2");
});

test("courses that are taken concurrently have no order", async () => {
  await expectGraph("Number,Prerequisites,Concurrent\n1,,\n2,1,3\n3,1,2\n", {}, "1>2, 1>3");
});
