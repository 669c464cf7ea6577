import { expect, test } from "vitest";
import { edgesOf, namesOf, read, refusal } from "../support/graph-files.js";

const FAMILY = "id,name,father,mother\n3,Cy,1,2\n1,Al,,\n2,Bo,0,NA\n";

test.each([
  ["as it is", FAMILY],
  ["with semicolons", FAMILY.replaceAll(",", ";")],
  ["with tabs", FAMILY.replaceAll(",", "\t")],
  ["with bars", FAMILY.replaceAll(",", "|")],
  ["aligned with spaces", ' ID  Name    Sire Dam \n 3   "C y"   1    2\n 1   Al\n\n 2\tBo      0    NA\n'],
  ["with its header in a comment", "# id sire dam\n3 1 2\n1 0 0\n2 0 0\n"],
  ["with CRLF and a BOM", `\ufeff${FAMILY.replaceAll("\n", "\r\n")}`],
  ["with CR", FAMILY.replaceAll("\n", "\r")],
  ["in UTF-16", Buffer.from(`\ufeff${FAMILY}`, "utf16le")],
  ["in big-endian UTF-16", Buffer.from(`\ufeff${FAMILY}`, "utf16le").swap16()],
  ["in capitals", FAMILY.toUpperCase()],
  ["under a title", `Pedigree from 1990 to 2000,,,\n,,,\n${FAMILY}`],
  [
    "under a title with the words of a header",
    "Herd from 1990 to 2000 only\n\nid name sex sire dam\n3 Cy M 1 2\n1 Al M 0 0\n2 Bo F 0 0",
  ],
  ["under Excel's separator line", `sep=;\n${FAMILY.replaceAll(",", ";")}`],
  [
    "with quotes and padding",
    'id , "name" , father , mother\n"3", "C, y", "1" , "2" \n1, Al, ,\n2, "Bo", "", ""\n',
  ],
  ["with quotes inside a cell", FAMILY.replace("Cy", 'Cy "Sonny" Lee').replace("Al", '"Big" Al')],
  ["with headings in words", FAMILY.replace("id,name,father,mother", "Animal ID,Name,Father ID,mother_id")],
  ["with comments and empty rows", `${FAMILY}# checked, twice\n,,,\n\n`],
  ["with ids saved as decimals", FAMILY.replace("1,2", "1.0,2.0").replace(",0,", ",0.0,")],
  ["with other marks for nobody", FAMILY.replace("Al,,", "Al,N/A,-").replace("0,NA", "NULL,?")],
  ["with an empty column at the end", FAMILY.replaceAll("\n", ",\n")],
  ["with one column of parents", 'id,parents\n3,"1, 2"\n1,\n2,[]\n'],
  ["with parents under empty headings", "id,depends_on,\n3,1,2\n1,,\n2,,\n"],
  ["with numbered parents", "id,parent1,parent2,parent3\n3,,1,2\n1\n2\n"],
  ["with pandas' mark for nobody, and PLINK's", FAMILY.replace("Al,,", "Al,<NA>,-9")],
  ["with R's row numbers", '"id" "sire" "dam"\n"7" "3" "1" "2"\n"8" "1" NA NA\n"9" "2" NA NA\n'],
  ["with R's row numbers before a list", '"id"\t"parents"\n"7"\t"3"\t"1,2"\n"8"\t"1"\tNA\n"9"\t"2"\tNA\n'],
  ["in Markdown", "| id | parents |\n|:---|---|\n| 3 | 1, 2 |\n| 1 | |\n| 2 | |\n"],
  ["from a database shell", " id | sire | dam\n----+------+----\n 3 | 1 | 2\n 1 | |\n 2 | |\n"],
  ["with its header repeated", FAMILY.replace("1,Al", "id,name,father,mother\n1,Al")],
  ["under two titles", `Herd book\nSpring\n${FAMILY}`],
  ["with a comment that has no space", `${FAMILY}#checked\n`],
  ["over a count of rows", `${FAMILY}(3 rows)\n`],
  ["over totals", `${FAMILY}Total,3,,\n`],
  ["over a mean, and totals in Ukrainian", `${FAMILY}Mean,,1,2\nРазом:,3,,\n`],
  ["over sums of every column", `${FAMILY}Total,,1,2\n`],
  ["over remarks", `${FAMILY}\nChecked in May,,,\nSource: herd book\n`],
  ["beside an empty column, over totals", `${FAMILY}Total,3,,\n`.replace(/^(?=.)/gm, ",")],
  ["with pandas' index, over totals", ",id,sire,dam\n0,3,1,2\n1,1,,\n2,2,,\nTotal,,,\n"],
  ["with parents that spill over", "id depends_on\n3 1 2\n1\n2\n"],
])("a pedigree reads the same %s", async (_, content) => {
  const file = await read(content, "table");
  expect([namesOf(file), edgesOf(file), file.notes]).toEqual([["3", "1", "2"], ["1>3", "2>3"], []]);
});

test.each(["from,to", "Source,Target", "before,after", "PARENT,CHILD", "parent_id,child_id"])(
  "under %s each row is an edge, and 0 and NA are nodes",
  async (header) => {
    expect(edgesOf(await read(`${header}\n1,0\n0,NA\n`, "table"))).toEqual(["1>0", "0>NA"]);
  },
);

test.each([
  ["child,parent\nb,a\n", undefined, ["a>b"]],
  ["id,source,target\n1,a,b\n", undefined, ["a>b"]],
  ["id,parent\nb,a\n", undefined, ["a>b"]],
  ["child,father,mother\nc,a,b\n", undefined, ["a>c", "b>c"]],
  ["FID IID PAT MAT SEX\nf c a b 1\n", undefined, ["a>c", "b>c"]],
  ["a,b\nb,c\n", undefined, ["a>b", "b>c"]],
  ["from,to\na,a\n", undefined, ["a>a"]],
  ["course,prereq\nb,a\n", "prereq,course", ["a>b"]],
  ["Title\ncourse,Pre Req\nc,a;b\n", "course:prereq", ["a>c", "b>c"]],
  ["job,depends_on\nb,a\n", "job,depends_on", ["a>b"]],
  ["x,y,z\nc,a,0\n", "x,y,z", ["a>c"]],
  ["3 1 2\n2 1 0\n", "1,2,3", ["1>3", "2>3", "1>2"]],
  ["c b\nb a x\na\n", "1:2,3", ["b>c", "a>b", "x>b"]],
  ["id,sire\n100000,0\n7,1e+05\n", undefined, ["100000>7"]],
  ["from,to\n#,a\n#,\n", undefined, ["#>a"]],
  ["package,dependency\napp,lib\n", undefined, ["lib>app"]],
  ["id,sire,damage\n2,1,9\n", undefined, ["1>2"]],
  ['"id","deps"\n"3","1","2"\n', undefined, ["1>3", "2>3"]],
  ["2,1,9\n1,3,9\n", "1,2", ["2>1", "1>3"]],
  ["this,that,\nb,a,x\nc,b,y\n", "1:2@1", ["a>b", "b>c"]],
  ["from,to,via\na,b,c\n", "1,3", ["a>c"]],
  [
    "task,needs\nlay bricks,dig hole|mix\ndig hole,\nmix,\n",
    undefined,
    ["dig hole>lay bricks", "mix>lay bricks"],
  ],
  ['id,parents\n"Lee, Ann",\nBo,"Lee, Ann"\n', undefined, ["Lee, Ann>Bo"]],
  ["id,father\nBo,Al Lee\n", undefined, ["Al Lee>Bo"]],
  ["id,deps\nc,\"['a', 'b']\"\n", undefined, ["a>c", "b>c"]],
  ["id,father\nNa,\nb,Na\n", undefined, ["Na>b"]],
  ["id,father\n007,1.10\n__proto__,007\n", undefined, ["1.10>007", "007>__proto__"]],
  ["from,to\na,Zo\u00eb\nZoe\u0308,b\n", undefined, ["a>Zoë", "Zoë>b"]],
  ["from\tto\tnote\n\ta\tx\na\tb\t\n", undefined, ["a>b"]],
])("%j with the columns %s has the edges %j", async (text, columns, edges) => {
  expect(edgesOf(await read(text, "table", columns))).toEqual(edges);
});

test("lines are counted through titles, blank lines and cells of several lines", async () => {
  const text = 'Title\r\n\r\nfrom,to,"long\r\nnote"\r\na,b,"x\r\ny"\r\n\r\nb,c,z\r\n';
  expect(edgesOf(await read(text, "table"), true)).toEqual(["a>b@5", "b>c@8"]);
  const padded = 'from, to\n\n"a", "b"\n  \n\n"b", "c"\n';
  expect(edgesOf(await read(padded, "table"), true)).toEqual(["a>b@3", "b>c@6"]);
});

test("Windows-1252 is read with its letters from 0x80 to 0x9F", async () => {
  const file = await read(
    Buffer.from("from;to\nO\x92Neil;\x8aimon\nZo\xeb;C\x9cur\n", "latin1"),
    "table",
    undefined,
    { encoding: "windows-1252" },
  );
  expect(namesOf(file)).toEqual(["O’Neil", "Šimon", "Zoë", "Cœur"]);
});

test.each([
  ["id,father,from,to\n1,2,3,4\n", undefined, "give --columns id:father if", 1],
  ["id,father,father_id\n1,a,2\n", undefined, "--columns id:father_id if", 1],
  ["from,to,to\na,b,c\n", undefined, "or --columns 1,3@1 if", 1],
  ["id,needs,days,note\n1,,2,\n2,,1,\n3,1,2,5,\n", undefined, "expected 4 cells, found 5", 4],
  ["id,sire,dam\n1,0,0\n\nanimal,weight,height\n1,50,60\n", undefined, "found a second", 4],
  ["Task\tNeeds\nb\ta\nTask\tBlocks\nb\tc\n", undefined, 'a second under the header "Task, Blocks"', 3],
  ["id,father\n1,#REF!\n", undefined, '"#REF!", which a spreadsheet writes', 2],
  ["id,needs\n1,\n2,\n3,01-Feb\n", undefined, '"01-Feb", which a spreadsheet writes', 4],
  ["id,sire\n2.76E+14,0\n", undefined, '"2.76E+14", which a spreadsheet writes', 2],
  ['"id" "name" "sire"\n1 Al Lee 7\n', undefined, "expected 3 cells, found 4", 2],
  ["c b\nb a x y\n", "1:2,3", "expected 3 cells, found 4", 2],
  ["course,follows\nb,a\n", undefined, 'found "course", "follows"; name them', 1],
  ["from,to\na,b\n", "from,until", 'expected one column "until", found "from", "to"', 1],
  ["a,b\n", "1,3", 'expected one column "3"', 1],
  ["id,name,father\n1,Lee, Al,7\n", undefined, "expected 3 cells, found 4", 2],
  ["id name sire sex\n1 Al 0 M\n2 1 F\n", undefined, "expected 4 cells, found 3", 3],
  ["id,father\n1,\n,1\n", undefined, 'expected an id in the column "id"', 3],
  ['from,to\na,b\n"b,c\nc,d\n', undefined, "quoted cell", 3],
  ['from,to\n"a,b\nb,"c"\n', undefined, "quoted cell", 2],
  ["", undefined, "found no rows"],
])("%j with the columns %s is refused: %s", async (text, columns, message, line) => {
  await expect(read(text, "table", columns)).rejects.toMatchObject(refusal(message, line));
});

test("one setting in YAML is no graph", async () => {
  await expect(read("nodeLinker: pnp\n", "yaml")).rejects.toMatchObject(refusal("like settings", 1));
});

test.each([
  ["id,name,sire\n,Bulls,\n1,Al,\n", '1 row has no id and is skipped: "Bulls"'],
  ["id,sire,dam\n1,,\n1,,\n1,,\n", '2 rows repeat an id, such as "1"'],
  ["id,sire,dam\n3,1,2\n", '2 parents have no row, such as "1"'],
  ["id,needs\n0,0\n1,0\n", "the table's code for an unknown parent"],
  ["Task,Depends on\nPaint,Plastr\nPlaster,\n", 'did you mean "Plaster"?'],
  ["FID IID PAT MAT\nf 1 0 0\nf 2 1 0\ng 2 0 0\n", '"2" is an id in more than one family'],
])("%j is read with a note: %s", async (content, text) => {
  expect((await read(content, "table")).notes.map(({ message }) => message).join("\n")).toContain(text);
});
