// Which cells are the graph: it is read rightly, or the first reading offered is the right one.
import { expect, test } from "vitest";
import { AmbiguityError, readGraph } from "../../src/formats/index.js";
import { edgesOf, namesOf, read, refusal } from "../support/graph-files.js";

const graphOf = (file) => [...new Set(edgesOf(file))].sort().join(", ");
const readWith = (text, options = {}) => read(text, undefined, undefined, options);

test.each([
  [
    "Summary,Issue key,Inward issue link (Blocks),Outward issue link (Blocks)\nShip,P-3,,\nTest,P-2,P-1,P-3\nCode,P-1,,\n",
    "P-1>P-2, P-2>P-3",
  ],
  ["ID,Unique ID,Predecessors,Unique ID Predecessors\n1,2,,\n2,1,1,2\n", "1>2"],
  [
    "- id: web\n  requires: [start]\n- id: schema\n  required_for: [web]\n- id: start\n",
    "schema>web, start>web",
  ],
  ['{"tasks":[{"id":"a","needs":["b"]},{"id":"b"}],"more":[{"id":"c","needs":["a"]}]}', "a>c, b>a"],
  [
    "tasks:\n- {id: ship, depends_on: [build]}\n- id: build\n  subtasks: [{id: link, depends_on: [cc]}, {id: cc}]\n",
    "build>ship, cc>build, cc>link, link>build",
  ],
  [
    "ID,Name,Outline Level,Predecessors\n1,Roofing,1,4\n2,Rafters,2,\n3,Tiles,2,2\n4,Walls,1,\n5,Bricks,2,\n6,Lintels,2,5\n",
    "2>3, 4>1, 4>2, 4>3, 5>4, 5>6, 6>4",
  ],
  ["WBS,Task,Predecessors\n2.1,d,\n1,a,\n1.1,b,\n2,c,1\n", "1.1>1, 1>2, 1>2.1"],
  ["---\nversion: 1\ndependencies:\n  app: [lib]\n  lib: [core]\n  core: []\n", "core>lib, lib>app"],
  ["nightly:\n  owner: me\n  tasks:\n    crunch:\n      dependencies: [pull]\n    pull:\n", "pull>crunch"],
  ["ID,Name,Predecessors\n3,Paint,2-FS=P2D\n2,Plaster,1-FS>P1D\n1,Wire,\n", "1>2, 2>3"],
  ["id,sire,dam\n30.0,10,20\n10.0,,\n20.0,,\n", "10.0>30.0, 20.0>30.0"],
  ["Name,Reg No,Sire,Dam\nClover,R3,R1,R2\nDuke,R1,R0,\nMaple,R2,,\n", "R0>R1, R1>R3, R2>R3"],
  ["id,needs\ndeploy,security review\nbuild,\ntest,build\n", "build>test, security review>deploy"],
  ["id,needs\n1,\n2,\n3,1FS 2FS\n4,1FS 3\n", "1>3, 1>4, 2>3, 3>4"],
  ["F child dad mom 1 -9\nF dad 0 0 1 -9\nF mom 0 0 2 -9\n", "dad>child, mom>child"],
  ["id,needs,slack,conflicts\n1,,,\n2,1,3,3\n3,1,2,\n", "1>2, 1>3"],
  ["id,sire,dam,mate\na,,,b\nb,,,\nc,a,b,\n", "a>c, b>c"],
  ["Task,Next\na,b\nb,\n", "a>b"],
  ["Task,Precedes\na,b\nb,\n", "a>b"],
  ["Name,Parent of\na,b\nb,\n", "a>b"],
  ['{"tasks":[{"id":"a","config":{"depends_on":["b"]}},{"id":"b"}]}', "b>a"],
  ['[{"id":"a","needs":["c"],"spec":{"after":["b"]}},{"id":"b"},{"id":"c"}]', "b>a, c>a"],
  ['{"nodes":[{"id":"a","needs":["b"]},{"id":"b"}],"edges":[{"from":"b","to":"a"}]}', "b>a"],
  ["id,needs\n0,\n1,0.0\n", "0>1"],
  [",parent_id,child_id\n1,1,3\n2,0,1\n", "0>1, 1>3"],
  ["personID,momID,dadID,spouseID\n1,NA,NA,2\n2,NA,NA,1\n3,1,2,NA\n", "1>3, 2>3"],
  [
    "Curriculum,Baskets,,\nSchool,ACME,,\nCourse ID,Title,Prerequisites,School\n1,a,,ACME\n2,b,1,ACME\n",
    "1>2",
  ],
  ["id,needs\nc,a b\nd,c lib\na,\nb,\n", "a>c, b>c, c>d, lib>d"],
  [
    'Task,Needs\n"Order doors, windows",\nPaint,\nFit,"Order doors, windows, Paint"\n',
    "Order doors, windows>Fit, Paint>Fit",
  ],
  [
    "Cultivar_ID,Cultivar_Name,Female_ID,Female_Name,Male_ID,Male_Name\nC3,Nova,C1,Alder,C2,Birch\nC1,Alder,,,,\nC2,Birch,,,,\n",
    "C1>C3, C2>C3",
  ],
  ["#heliumInput = PEDIGREE\tDemo barley\nLine\tParent\nNova\tAlder\nLyra\tNova\n", "Alder>Nova, Nova>Lyra"],
  ["ID,DAM_ID,SIRE_ID,SEX\n1,WILD,WILD,M\n2,WILD,WILD,F\n3,2,1,F\n4,3,UNK,M\n", "1>3, 2>3, 3>4"],
  ["id,sire,dam,Dam Sire,Paternal grandfather\nc,a,b,x,y\na,y,,,\nb,x,,,\n", "a>c, b>c, x>b, y>a"],
  ["id,needs\nb,a; =1+1\na,\n'=1+1,\n", "=1+1>b, a>b"],
  ["course,prerequisites\nCS 101,\nCS 102,\nCS 201,CS 101 and 102\n", "CS 101>CS 201, CS 102>CS 201"],
  ["course,prerequisites\nCS101,\nCS201,CS101; 103L\n", "CS101>CS201, CS103L>CS201"],
  ["course,prerequisites\nA1,No prerequisites\nB1,A1  # taken in spring\nC1,немає\n", "A1>B1"],
  ["id,sire,dam\n01,00,00\n02,01,Unknown dam\n", "01>02"],
  ["Task,After,Before\na,,b\nb,,\nc,b,\n", "a>b, b>c"],
  ["from,to\nT 214,T2 14\n", "T 214>T2 14"],
  ["id,needs,ES,Owner ID\n1,,0,1\n2,1,3,\n3,1,2,2\n", "1>2, 1>3"],
  ['{"name":"r","children":[{"name":"a","children":[{"name":"x"}]},{"name":"b"}]}', "a>x, r>a, r>b"],
  ['{"name":"plan","dependencies":[{"from":"a","to":"b"}]}', "a>b"],
  ["task,from,to,needs\na,2020-01-01,2020-01-02,\nb,2020-01-02,2020-01-05,a\n", "a>b"],
  ["from,to,dependency\na,b,hard\n", "a>b"],
  [",from,to\n,a,b\n\n,b,c\n", "a>b, b>c"],
  ["ID,FA,MO,SEX\nc,a,b,1\na,,,1\n", "a>c, b>c"],
  ["ANIMAL,STALLION,MARE\nc,a,b\na,,\n", "a>c, b>c"],
  ["cow,sire,dam,bull\nc,a,b,x\nb,,,x\n", "a>c, b>c"],
  ["course_id,prerequisite_course_id\nB2,A1\n", "A1>B2"],
  ["5 1 2\n1 0 0\n2 0 0\n3 0 0\n4 0 0\n6 1 4\n7 3 4\n", "1>5, 1>6, 2>5, 3>7, 4>6, 4>7"],
  ["1,Dig,2,\n2,Pour,1,1\n3,Wall,2,2\n4,Roof,3,3\n5,Paint,1,3 4\n", "1>2, 2>3, 3>4, 3>5, 4>5"],
  ["\tReg No\tSire No\tDam No\tDays\n1\t1\t0\t0\t1\n2\t2\t0\t0\t1\n3\t3\t1\t2\t1\n", "1>3, 2>3"],
  ["Activity,Predecessors\nC,AB\nA,\nB,\nD,C\n", "A>C, B>C, C>D"],
  ["Line,Seed parent,Pollen parent\nc,a,b\na,,\nb,,\n", "a>c, b>c"],
  ["id,needs\nP 1,\nP 2,\"['P 1', 'P 1-B']\"\n", "P 1-B>P 2, P 1>P 2"],
  ["id,needs\n\"P, 1\",\nQ,\nR,\nS,\"['Q', 'R']\"\n", "Q>S, R>S"],
  [
    "No\tKey\tBlocked by\tBlocks\tSex\n1\tc\tb\t0\tM\n2\td\t0\t0\tM\n3\ta\t0\tb\tM\n4\tb\ta\tc\tM\n",
    "a>b, b>c",
  ],
  ...[
    "pedigree member parent1 parent2 gender",
    "Family Subject Par1 Par2 sex",
    "FID IID Father MID sex",
    "FID IID PID Mother sex",
  ].map((header) => [`${header}\nF 3 1 2 1\nF 1 0 0 1\nF 2 0 0 2\n`, "1>3, 2>3"]),
  ["id,fid,mother\na,F1,\nb,F1,a\n", "a>b"],
  ["source,destination\na,b\n", "a>b"],
  ["From Table,Rows,To Table\na,5,b\n", "a>b"],
  ["parent_id,parent_name,child_id,child_name\n1,Al,2,Bo\n2,Bo,3,Cy\n", "1>2, 2>3"],
  ["id,pid\n1,0\n2,1\n", "1>2"],
  ["id,needs,is_parent,client_dependency\na,,1,0\nb,a,0,1\nc,a,0,1\n", "a>b, a>c"],
  ["id,needs\na,-999\nb,a\n", "a>b"],
  ["mother,father,progeny,kind\nparent1,parent2,c,individual\n", "parent1>c, parent2>c"],
  ["course,prerequisite\nMATH 2,MATH 1\nBUS1 21,BUS1 20\n", "BUS1 20>BUS1 21, MATH 1>MATH 2"],
  ["needs,id\n,Net\nNet,Total\nTotal,Tax\n", "Net>Total, Total>Tax"],
  ["#\tWhat\tBlocks\n1\ta\t\n2\tb\t1\n", "2>1"],
  ["Task,Must precede,Preceded by\na,b,\nb,,\nc,,b\n", "a>b, b>c"],
  ["Task,Downstream dependencies\na,b\nb,\n", "a>b"],
  ["id,needs,Is blocking\na,,\nb,a,c\nc,,\n", "a>b, b>c"],
  ["id,Birth father,Birth mother\nc,a,b\na,,\nb,,\n", "a>c, b>c"],
  ["Task,Needs,,\na,,,Legend\nb,a,,Red is late\n", "a>b"],
  ["upstream_job,downstream_job\na,b\n", "a>b"],
])("%j has the edges %s", async (text, graph) => {
  expect(graphOf(await readWith(text))).toBe(graph);
});

test.each([
  ["Activity,Predecessors\nC,BA\nA,\nB,\nD,C\n", "A>C, B>C, C>D"],
  ["id,parentId1,parentId2,parentNodeId\na,,,\nb,,,a\nc,a,b,b\n", "a>c, b>c"],
  [
    "#Strain\tParent 1\tParent 2\nNova\tAlder\t( Birch , Cedar )\nAlder\t\t\nBirch\t\t\nCedar\t\t\n",
    "Alder>Nova, Birch>Nova, Cedar>Nova",
  ],
  ['{"tasks":[{"id":-1,"depends":"3"},{"id":-2,"depends":"1:5"},{"id":-3,"depends":""}]}', "-1>-2, -3>-1"],
  ["id,prerequisites\nC,A or B\nA,\nB,C\n", "A>C, C>B"],
  ["course,prerequisites\nCS 2,CS 1 with a grade of C.\nCS 1,\n", "CS 1>CS 2"],
  ["id,needs\n1,\n2,\n3,1.2\n", "1>3, 2>3"],
  ["id,course_id,prerequisite_id\n1,2,1\n2,4,2\n3,4,3\n", "1>2, 2>4, 3>4"],
  ["reg_no,name,father,mother\nR1,Rex,a,b\nR2,Rex,a,c\n", "a>R1, a>R2, b>R1, c>R2"],
  ["source,target,relation\napp,lib,DEPENDS_ON\n", "lib>app"],
  ["id,needs,also\na,,\nb,a,\nc,,b\n", "a>b, b>c"],
  ["id,needs,soft_needs\n1,,\n2,1,\n3,,2\n", "1>2, 2>3"],
  ["id,needs,also\n1,,\n2,1,\n3,,1;2\n", "1>2, 1>3, 2>3"],
  ['[{"id":"a"},{"id":"b","needs":["a"]},{"id":"c","wants":["b"]}]', "a>b, b>c"],
  ["id,sire,dam\nA,,\nB,,\nC,A?,B\n", "A>C, B>C"],
  ['{"nodes":[{"id":"a","needs":["b"]},{"id":"b"}],"edges":[{"id":"e","source":"a","target":"b"}]}', "b>a"],
  ["id,father\nAnn,\nBo,ann\n", "Ann>Bo"],
  ["id,father\n007,\n8,7\n", "007>8"],
  ["id,sire,dam,sex\n1,XX,XX,M\n2,1,XX,F\n", "1>2"],
  ["id,father,mother,children\n1,,,2\n2,,,1\n3,1,2,0\n", "1>3, 2>3"],
  ['source,target\na,"b, c"\nb,c\n', "a>b, a>c, b>c"],
  ["Herd of 2020\na,b\nb,c\n", "a>b, b>c"],
  ["Herd of 2020\nwho,follows\nb,a\na,\n", "a>b"],
  ['"a:b","c, d",\nz,x,y\nx,,\ny,,\n', "x>z, y>z"],
  ["course,prerequisites\nCS 101,\nCS 102,\nCS 201,CS 101/102\n", "CS 101>CS 201, CS 102>CS 201"],
  ["package,dependency\napp,lib>=1.0\nlib,\n", "lib>app"],
  ["source,target,type\napp,lib,imports\n", "lib>app"],
  ["from,to\nAnn,b\nc,ann\n", "Ann>b, c>Ann"],
  ["from,to\nCS 1,CS 2\nCS2,CS 3\n", "CS 1>CS 2, CS 2>CS 3"],
  ["predecessor,successor\n-,a\na,b\nb,-\n", "a>b"],
  ["id,needs,also\n1,,\n2,1,\n3,,2\n", "1>2, 2>3"],
  ["id,name,needs\n1,Dig,\n2,Pour,1\n3,Wall,2\n4,Roof,Wall\n", "1>2, 2>3, 3>4"],
  ["id,sire,dam\n1,999,999\n2,1,999\n", "1>2"],
  ["target,source,deps\napp,app.c,lib\nlib,lib.c,\n", "lib>app"],
  ["id,needs,also\n1,0,0\n2,1,0\n3,0,2\n", "1>2, 2>3"],
  ["id,needs,also\nA,,\nB,A,\nC,,AB\n", "A>B, A>C, B>C"],
  ["id,sire,induk\na,,\nb,,\nc,a,b\n", "a>c, b>c"],
  ["id,needs\nCS1,\nCS2,\nCS3,CS1CS2\n", "CS1>CS3, CS2>CS3"],
  ["id,needs\n1,\n2,1(lab)\n", "1>2"],
  ["id,prerequisites\nA,\nB,\nC,A or B\n", "A>C, B>C"],
  ["1 2 3\n2 4 5\n3 0 0\n4 0 0\n5 0 0\n", "1>2, 1>3, 2>4, 2>5"],
  ["Kode,Hari,Sesudah\nA,2,-\nB,1,A\nC,4,B\nD,1,C\nE,2,D\n", "A>B, B>C, C>D, D>E"],
  ["id,needs,,\na,,,\nb,a,,\nc,a,,b\n", "a>b, a>c, b>c"],
  [
    "Service,Upstream,Downstream\napi,db,web\nweb,api,user\ndb,disk,api\n",
    "api>web, db>api, disk>db, web>user",
  ],
  ["id,No dependencies,needs\n1,2,\n2,1,1\n3,2,1\n", "1>2, 1>3"],
  [
    "Issue key,Inward issue link (Blocks),Outward issue link (Depends)\nP-1,,\nP-2,P-1,\nP-3,,P-2\n",
    "P-1>P-2, P-2>P-3",
  ],
  ["Name,Family name,Mother\nJo,Lee,\nMay,Doe,\nJo,Doe,\nAnn,Lee,May\n", "Doe:May>Lee:Ann"],
])("%j is asked about, and the first reading has the edges %s", async (text, graph) => {
  const error = await readWith(text).catch((thrown) => thrown);
  expect(graphOf(await readWith(text, error.readings[0].options))).toBe(graph);
  for (const { options, edge, size } of error.readings) {
    const file = await readWith(text, options);
    expect([edgesOf(file).includes(edge.join(">")), file.names.count]).toEqual([true, size.items]);
  }
});

test("bare pairs in a file that is named for needs may point either way", async () => {
  const [text, fileName] = ["102,101\n103,102\n", "data/prerequisites.csv"];
  const { readings } = await readWith(text, { fileName }).catch((thrown) => thrown);
  const files = await Promise.all(readings.map(({ options }) => readWith(text, { fileName, ...options })));
  expect(files.map(graphOf)).toEqual(["101>102, 102>103", "102>101, 103>102"]);
  expect(graphOf(await readWith(text, { fileName: "deps/order.csv" }))).toBe("102>101, 103>102");
});

test.each([
  "PID,Arrive,Burst\n1,0,5\n2,1,7\n3,0,2\n",
  "id,name,mat\n1,Robe,2\n2,Mail,0\n",
  "Plan,2024\n102,101\n103,102\n",
  "parent_product,parent_part,child_part\n5,,101\n5,7,102\n",
  "x,y,z\nb,a,\nc,a,b\nd,b,c\ne,a,d\nf,c,e\n",
  "what,waits,leads\na,,\nb,a,\nc,b,\nd,c,a\ne,d,\n",
  "Part,Goes into\nCar,\nBody,Car\nDoor,Body\nLock,Door\nKey,Lock\n",
  "# Part,Goes into\nCar,\nBody,Car\nDoor,Body\nLock,Door\nKey,Lock\n",
  "1 0 0 0 1\n2 0 0 0 2\n3 1 2 1 1\n4 1 2 1 2\n5 3 4 2 1\n6 5 5 3 1\n",
  "Name,Predecessors\nA,\n,\nB,1\nC,1\nD,3\n",
  "id,Dependencies no\n1,0\n2,1\n3,1\n4,2\n",
  "id,# dependencies\n1,0\n2,1\n3,1\n4,2\n",
  "course,prerequisites\nC,\nS,\nStats,CS\n",
  "id,needs\nA,\nB,AA\n",
  ...[
    "Depending tasks",
    "Independent of",
    "Prerequisite for course",
    "Залежні задачі",
    "Tasks that must precede",
    "Downstream of",
  ].map((heading) => `Task,${heading}\na,b\nb,\n`),
])("%j is not read without an option", async (text) => {
  await expect(readWith(text)).rejects.toBeInstanceOf(AmbiguityError);
});

test.each([
  ["1 NA NA 2001 M\n2 NA NA 2001 F\n3 1 2 2003 M\n", "1>3, 2>3"],
  ["c1 s1 d1 2001 1\nc2 s1 d2 2001 2\nc3 s2 d1 2002 2\n", "d1>c1, d1>c3, d2>c2, s1>c1, s1>c2, s2>c3"],
])("a breeder's %j is not taken for PLINK's", async (text, graph) => {
  const fileName = "herd.ped";
  const { readings } = await readWith(text, { fileName }).catch((thrown) => thrown);
  expect(graphOf(await readWith(text, { fileName, ...readings[0].options }))).toBe(graph);
});

test("a header with the dam before the sire is not PLINK's", async () => {
  const { layout } = await readWith("Herd Tag Dam Sire Sex\nh 1 0 0 M\nh 2 0 0 F\nh 3 2 1 F\n");
  expect(layout.columns).toBe("Tag:Dam,Sire");
});

test("a remark that fills out its row is no item", async () => {
  expect(namesOf(await readWith("Task,Needs\na,\nb,a\n,\nSource: the plan,\n"))).toEqual(["a", "b"]);
});

test.each([
  ["topic,needs,hours\nSums,,2\nRatio,Sums,3\nAverage,,1\n", "Sums Ratio Average"],
  ["step,blocks\nNet,Tax; Total\nTax,\nTotal,\n", "Net Tax Total"],
  ["step,needs\nSD,Mean\nStep2,SD\nMean,\nTotal,\n", "Mean SD Step2"],
  ["task,needs,days\nDig,,2\nPour,Dig,3\nTotal,,5\nAverage,,2.5\n", "Dig Pour"],
  ["task,needs,days\nT1,,2\nT2,T1,3\nAverage,,2.5\n", "T1 T2"],
])("the rows of %j are %s", async (text, names) => {
  const file = await readWith(text);
  expect([namesOf(file).sort(), file.notes]).toEqual([names.split(" ").sort(), []]);
});

test("a side note far down is no item", async () => {
  const rows = Array.from({ length: 300 }, (_, at) => `t${at + 1},t${at},,\n`);
  expect(namesOf(await readWith(`Task,Needs,,\nt0,,,\n${rows.join("")}z,t0,,late\n`))).not.toContain("late");
});

test("PLINK's genotypes are past any limit on columns", async () => {
  const text = ["f a 0 0 1 -9", "f b a 0 1 -9"].map((row) => row + " A".repeat(100_000)).join("\n");
  expect(graphOf(await readWith(text, { fileName: "wide.ped" }))).toBe("a>b");
});

test("R's row names are found in a table whose first rows are longer than the sample", async () => {
  const rows = Array.from({ length: 40 }, (_, at) => `"${at + 1}" "a${at}" NA ${"0".repeat(2000)}`);
  const text = `"id" "sire" "code"\n${rows.join("\n")}\n"41" "b" "a0" 1\n`;
  expect(graphOf(await readWith(text))).toBe("a0>b");
});

test("a root's code for nobody is found far down", async () => {
  const rows = Array.from({ length: 2500 }, (_, at) => `a${at},a${at + 1}\n`);
  expect(namesOf(await readWith(`parent,child\n${rows.join("")}NA,a0\n`))).not.toContain("NA");
});

test("numbers of rows are not taken for ids", async () => {
  expect(graphOf(await readWith("id,p\n3,\n1,1\n2,2\n", { columns: "id:p=rows" }))).toBe("1>2, 3>1");
});

test("a code that is given is nobody in a JSON list too", async () => {
  expect(graphOf(await readWith('[{"id":"a"},{"id":"b","needs":["a","X"]}]', { unknown: ["X"] }))).toBe(
    "a>b",
  );
});

test("edges in a file of dependencies are asked about, unless their headings give an order", async () => {
  const fileName = "dependencies.csv";
  const { readings } = await readWith("source,target\napp,lib\n", { fileName }).catch((thrown) => thrown);
  expect(readings[0]).toMatchObject({ options: { flip: true }, edge: ["lib", "app"] });
  expect(graphOf(await readWith("before,after\nlib,app\n", { fileName }))).toBe("lib>app");
});

test.each(["", "ask Bo"])(
  "a column that has %j, and names rows only far down, is asked about",
  async (remark) => {
    const rows = Array.from({ length: 3000 }, (_, at) => `t${at + 1},t${at},${at === 2999 ? "t5" : ""}`);
    const { readings } = await readWith(`id,needs,also\nt0,,${remark}\n${rows.join("\n")}`).catch(
      (thrown) => thrown,
    );
    expect(
      edgesOf(await readWith(`id,needs,also\nt0,,${remark}\n${rows.join("\n")}`, readings[0].options)),
    ).toContain("t5>t3000");
  },
);

test.each(["id,predecessors\n1,2FF\n2,1SS\n", "predecessor,successor,type\n2,1,FF\n1,2,SS\n"])(
  "the links of %j are known to overlap",
  async (text) => {
    expect([...(await readWith(text)).overlaps.keys()]).toEqual([0, 1]);
  },
);

test("objects that lie deep in settings are found by their keys", async () => {
  const text =
    "---\nkind: Flow\nspec:\n  templates:\n  - dag:\n      tasks: [{name: a}, {name: b, after: [a]}]\n";
  await expect(readWith(text)).rejects.toMatchObject(refusal("name their keys"));
  expect(graphOf(await readWith(text, { columns: "name:after" }))).toBe("a>b");
});

test("a header among the rows is asked about", async () => {
  await expect(readWith("a,,\nb,a,\nid,sire,dam\nk,b,\n")).rejects.toMatchObject(
    refusal("above the header on line 3", 2),
  );
});

test("a code that is given is an unknown parent, even if a row has it", async () => {
  const file = await readWith("id,sire,dam\nX,,\na,X,Y\nb,a,Y\n", { unknown: ["X", "Y"] });
  expect([namesOf(file), graphOf(file)]).toEqual([["X", "a", "b"], "a>b"]);
});

test.each([
  [2, "a>b"],
  [0, "a>b, c, d>a:b"],
])("a schema with its header on line %i is obeyed", async (headerLine, graph) => {
  const schema = {
    headerLine,
    rowIs: "item",
    id: 0,
    references: [{ column: 1, direction: "before", separator: "none" }],
  };
  const text = `${headerLine ? "id,needs" : ""}\na:b,"c, d"\nb,a\n`;
  const file = await readWith(text, { schema, from: "table" });
  expect([graphOf(file), file.layout.schema]).toEqual([graph, schema]);
  expect(graphOf(await readWith(text, { columns: file.layout.columns }))).toBe(graph);
});

test.each([{}, { rowIs: "item", id: 0, references: [] }, { rowIs: "edge", id: 1, references: [null] }])(
  "the schema %j is refused",
  async (schema) => {
    await expect(readGraph("a,b\n", { schema })).rejects.toMatchObject(refusal("options.schema"));
  },
);

test("the option pedigree changes neither the graph nor the notes", async () => {
  const text = "Task,Depends on\nPaint,Plastr\nPlaster,Wire\nWire,\n";
  const [plain, gathered] = [await readWith(text), await readWith(text, { pedigree: true })];
  expect([edgesOf(gathered), gathered.notes]).toEqual([edgesOf(plain), plain.notes]);
  expect(plain.notes).toHaveLength(1);
});

test("a summary task adds nothing to the durations of its subtasks", async () => {
  const { weights } = await readWith("ID,Outline Level,Days,Predecessors\n1,1,5,\n2,2,5,\n3,1,2,1\n", {
    weight: "Days",
  });
  expect([...weights.values(3)]).toEqual([0, 5, 2]);
});

test.each([
  ["fam,id,parents\nA:x,1,2; 3\nB,1,\n", ["A:x", "2", ""]],
  ["fam,id,parents\nA,1,2; 3\n", ["A", "2", ""]],
])("in %j a new row joins the family of its child", async (text, cells) => {
  expect((await readWith(text)).rows.newCells(0)).toEqual(cells);
});

test("a cut leaves the rest of a list, or the table's code for nobody", async () => {
  const file = await readWith("id,parent,parents\na,NA,\nb,a,\nc,a,a; b; x\n");
  const isCut = (before) => file.names.text(before) === "a";
  expect(file.rows.cellsWithout(2, ["c", "a", "a; b; x"], isCut)).toEqual([
    { column: 1, text: "NA" },
    { column: 2, text: "b; x" },
  ]);
});

test("a bare list is offered though one row names itself", async () => {
  const text = `t0,\n${Array.from({ length: 12 }, (_, at) => `t${at + 1},t${at}\n`).join("")}x,x\n`;
  const { readings } = await readWith(text).catch((thrown) => thrown);
  expect(edgesOf(await readWith(text, readings[0].options))).toEqual(
    expect.arrayContaining(["t0>t1", "x>x"]),
  );
});

test.each(["0", "0.0"])("a column that names only the row %s is not left unread", async (zero) => {
  const text = `Key,Blocked by,Blocks\n0,NULL,2\n1,${zero},NULL\n2,NULL,NULL\n`;
  const { readings } = await readWith(text).catch((thrown) => thrown);
  const files = await Promise.all(readings.map(({ options }) => readWith(text, options)));
  expect(files.map(graphOf)).toEqual(["0>2", "0>1, 0>2"]);
});
