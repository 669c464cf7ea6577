import { expect, test } from "vitest";
import { Role } from "../../../src/model/pedigree.js";
import { edgesOf, namesOf, read, refusal } from "../../support/graph-files.js";

/** A file from its lines, with `|` between them. The first of them is line 2. */
const tree = (lines, end = "\r\n") => `0 HEAD|${lines}|0 TRLR`.replaceAll("|", end);
const notesOf = (file) => file.notes.map(({ line, message }) => `${line}: ${message}`);

test.each(["\n", "\r\n", "\r", "\n\r"])(
  "a link counts once from either side, with the line end %j",
  async (end) => {
    const lines =
      "0 @C@ INDI|1 FAMC @F@|0 @M@ INDI|1 FAMS @F@|0 @F@ FAM|1 HUSB @P@|1 CHIL @C@|1 CHIL @D@|1 CHIL @VOID@";
    expect(edgesOf(await read(tree(lines, end), "gedcom"), true)).toEqual([
      "M>C@3",
      "P>C@3",
      "M>D@9",
      "P>D@9",
    ]);
  },
);

test("tags below level 1, and those of other records, are no links and no names", async () => {
  const lines = "0 @S@ SUBM|1 NAME Me|0 @A@ INDI|1 SLGC|2 FAMC @F@|0 @F@ FAM|1 MARR|2 HUSB|1 WIFE @A@";
  const file = await read(tree(lines), "gedcom");
  expect([namesOf(file), edgesOf(file), file.labels.size]).toEqual([["A"], [], 0]);
});

test.each([
  ["1 BIRT|2 FAMC @F@", { H: "father", W: "mother" }],
  ["1 CHR|2 FAMC @F@", { H: "father", W: "mother" }],
  ["1 ADOP|2 FAMC @F@", { H: "guardian", W: "guardian" }],
  ["1 ADOP|2 FAMC @F@|3 ADOP BOTH|1 FAMC @F@", { H: "guardian", W: "guardian" }],
  ["1 FAMC @F@|1 ADOP|2 FAMC @F@|3 ADOP HUSB", { H: "guardian", W: "mother" }],
  ["1 ADOP|2 FAMC @F@|3 ADOP WIFE", { W: "guardian" }],
  ["1 BIRT|2 FAMC @F@|1 FAMC @F@|2 STAT disproven", {}],
])("a child with %j has the parents %j, whether or not roles are gathered", async (lines, roles) => {
  const text = tree(`0 @C@ INDI|${lines}|0 @F@ FAM|1 HUSB @H@|1 WIFE @W@`);
  expect(edgesOf(await read(text))).toEqual(Object.keys(roles).map((parent) => `${parent}>C`));
  const { pedigree } = await read(text, undefined, undefined, { pedigree: true });
  expect([...pedigree.links.role.view()]).toEqual(Object.values(roles).map((role) => Role[role]));
});

test.each([
  ["1 NAME Maria Ther|2 CONC esa /Habs/", "Maria Theresa Habs"],
  ["1 NAME Maria |2 CONC Theresa|2 CONC  /Habs/|1 NAME Other|2 CONC x", "Maria Theresa Habs"],
  ["1 NAME|2 GIVN Ann|2 SURN Lee", "Ann Lee"],
  ["1 NAME //|1 NAME a@@b /X/|2 GIVN Al", "a@b X"],
])("%j names %s", async (lines, name) => {
  expect((await read(tree(`0 @A@ INDI|${lines}`))).labels.get(0)).toBe(name);
});

test("a record that nothing points to needs no id", async () => {
  const file = await read(
    tree("0 INDI|1 NAME @@Solo /One/|0 @C@ INDI|0 @P@ INDI|0 FAM|1 HUSB @P@|1 CHIL @C@|0 FAM|1 WIFE @C@"),
    "gedcom",
  );
  expect([namesOf(file), edgesOf(file), file.labels.get(0)]).toEqual([
    ["INDI@2", "C", "P"],
    ["P>C"],
    "@Solo One",
  ]);
  expect(notesOf(file)).toEqual(['2: 1 person has no id, and is named by line: "INDI@2"']);
});

test.each([
  ["2 STAT DISPROVEN", []],
  ["2 PEDI birth|2 STAT disproven", []],
  ["2 STAT CHALLENGED", ["P>C"]],
  ["2 STAT DISPROVEN|1 FAMC @F@|2 PEDI ADOPTED", ["P>C"]],
  ["1 BAPL|2 STAT DISPROVEN", ["P>C"]],
])("a link with %j gives the edges %j", async (status, edges) => {
  const file = await read(
    tree(`0 @C@ INDI|1 FAMC @F@|${status}|0 @P@ INDI|0 @F@ FAM|1 HUSB @P@|1 CHIL @C@`),
    "gedcom",
  );
  expect(edgesOf(file)).toEqual(edges);
  expect(notesOf(file)).toEqual(
    edges.length > 0 ? [] : [expect.stringMatching(/^3: 1 child.*disproven.*"C"/)],
  );
});

test("records that are missing are counted", async () => {
  const file = await read(tree("0 @F@ FAM|1 HUSB @A@|1 WIFE @B@|0 @C@ INDI|1 FAMC @G@|1 FAMC @F@"), "gedcom");
  expect(notesOf(file)).toEqual([
    '3: 2 members of families have no INDI record, such as "A"',
    '6: 1 family has no FAM record: "G"',
  ]);
  expect([namesOf(file), [...file.rowless.view()]]).toEqual([
    ["C", "A", "B"],
    [1, 2],
  ]);
});

test("the raw lines of a note end no record", async () => {
  const file = await read(`${tree("0 @A@ INDI|1 NOTE had|0 sons and|no luck||1 NAME Al")}\n\x1a`);
  expect([file.labels.get(0), file.notes]).toEqual(["Al", []]);
});

test("a file that is cut short anywhere is refused", async () => {
  const text = tree("0 @C@ INDI|1 FAMC @F@|0 @F@ FAM|1 HUSB @P@");
  for (let length = 0; length < text.length; length++)
    await expect(read(text.slice(0, length), "gedcom")).rejects.toMatchObject(refusal("expected"));
  await expect(read(text.slice(0, -6))).rejects.toMatchObject(refusal('"0 TRLR"'));
});

test.each([
  [tree("0 @A@ INDI|0 @B@ INDI|0 @A@ INDI"), "the first is on line 2", 4],
  [tree("0 @F@ FAM|1 CHIL A"), "after CHIL", 3],
  [tree("0 @A@ INDI|0 @B INDI|1 FAMC @F@"), "expected a record", 3],
  [tree("0 B@ INDI"), "expected a record", 2],
  [tree("0 I1 INDI"), "expected a record", 2],
  [tree("0 INDI @B@"), "expected a record", 2],
  [tree("0 @F@ FAM|1 HUSB @A@|0 @F@ FAM|1 CHIL @C@"), "the first is on line 2", 4],
  [tree("0 @F@ FAM|CHIL @C@"), "expected a record", 3],
  [tree("0 @A@ INDI|@B@ INDI|1 FAMC @F@"), "expected a record", 3],
  ["0 @A@ INDI\n0 TRLR\n", "0 HEAD", 1],
  ["a b\n", "0 HEAD"],
])("%j is refused: %s", async (text, message, line) => {
  await expect(read(text, "gedcom")).rejects.toMatchObject(refusal(message, line));
});

test("a family's links are counted before they are made", async () => {
  const members = (tag) => Array.from({ length: 4000 }, (_, index) => `1 ${tag} @${tag}${index}@`).join("|");
  const text = tree(`0 @F@ FAM|${members("HUSB")}|${members("CHIL")}`);
  await expect(read(text, "gedcom")).rejects.toMatchObject(refusal("at most 10,000,000"));
});

test.each([
  ["ANSEL", "Zo\xe8e /\xa1\xe2od\xe2z/", "Zoë Łódź"],
  ["ANSEL", "Fran\xf0cois /Strau\xcf/ \xb2\xc3", "François Strauß ø©"],
  ["ANSI", "Zo\xc3\xab", "Zoë"],
  ["windows-1252", "Zo\xeb/O\x92Neil/", "Zoë O’Neil"],
  ["windows-1251", "\xce\xeb\xff", "Оля"],
  ["UNICODE", "Zo\xc3\xab", "Zoë"],
])("a name under CHAR %s is decoded", async (charset, bytes, name) => {
  const text = tree(`1 CHAR ${charset}|0 @A@ INDI|1 NAME ${bytes}|1 NAME Other`);
  expect((await read(Buffer.from(text, "latin1"))).labels.get(0)).toBe(name);
});

test.each([
  ["ANSI", "Zo\xeb", "windows-1252", "Zoë"],
  ["ANSI", "Micha\xb3", "windows-1250", "Michał"],
  ["ANSI", "\xce\xeb\xff", "windows-1251", "Оля"],
  ["ANSEL", "\xce\xeb\xff", "windows-1251", "Оля"],
  ["ANSEL", "Zo\xc3\xab", "utf-8", "Zoë"],
  ["windows-1251", "Zo\xc3\xab", "utf-8", "Zoë"],
])("under CHAR %s, %j needs --encoding %s", async (charset, written, encoding, name) => {
  const bytes = Buffer.from(tree(`1 CHAR ${charset}|0 @A@ INDI|1 NAME ${written}`), "latin1");
  await expect(read(bytes)).rejects.toThrow(
    encoding === "utf-8" ? new RegExp(`"${charset}".*give --encoding utf-8`) : "give --encoding",
  );
  expect((await read(bytes, undefined, undefined, { encoding })).labels.get(0)).toBe(name);
});

test("a syllable that CP949 adds to EUC-KR is read rightly or refused", async () => {
  const bytes = Buffer.from(tree("1 CHAR EUC-KR|0 @A@ INDI|1 NAME \x8c\x63"), "latin1");
  const outcome = await read(bytes).then(
    (file) => file.labels.get(0),
    (error) => error.fault.kind,
  );
  expect(["똠", "not-in-encoding"]).toContain(outcome);
});

test.each(["ANSI", "ASCII", "UTF-8", "IBMPC"])(
  "Cyrillic bytes under CHAR %s need --encoding",
  async (charset) => {
    const bytes = Buffer.from(tree(`1 CHAR ${charset}|0 @A@ INDI|1 NAME \xce\xeb\xe5\xed\xe0`), "latin1");
    await expect(read(bytes)).rejects.toMatchObject(
      refusal('give --encoding windows-1251 if it says "Олена"', 4),
    );
    expect((await read(bytes, undefined, undefined, { encoding: "cp1251" })).labels.get(0)).toBe("Олена");
  },
);
