import { expect, test } from "vitest";
import { ordino, prompt } from "./prompt.js";

const HERD = { "herd.csv": "id,sire,dam,sex,born\nA,,,F,2010\nB,,,F,2000\nC,A,B,M,2015\nD,X,B,F,1999\n" };

test("all problems are reported at once, by line, in text and in JSON", async () => {
  const { status, json } = await ordino("graph lint herd.csv --json", HERD);
  expect([status, json.problems.map(({ kind, id, line }) => `${line} ${kind} ${id}`).sort()]).toEqual([
    1,
    ["4 wrong-sex A", "5 birth-order D", "5 missing-row X"],
  ]);
  const lines = json.problems.map(({ kind, line, message }) => `herd.csv:${line}: ${message} [${kind}]\n`);
  expect(await ordino("graph lint herd.csv", HERD)).toMatchObject({
    status: 1,
    stdout: `${lines.join("")}Found 3 problems among 5 individuals.\n`,
  });
});

test("a pedigree passes once --add-missing has given its parents rows", async () => {
  const run = prompt();
  expect((await run("graph lint f.csv", { "f.csv": "id,sire,dam\nc,a,b\n" })).status).toBe(1);
  const { stdout } = await run("sort f.csv --to rows --add-missing");
  expect(await run("graph lint f.csv --json", { "f.csv": stdout })).toMatchObject({
    status: 0,
    json: { problems: [] },
  });
});

test("a file with no rows is checked for cycles, and a note says that this is all", async () => {
  expect(await ordino("graph lint g.pairs --json", { "g.pairs": "a b\nb a\n" })).toMatchObject({
    status: 1,
    json: { problems: [{ kind: "cycle" }] },
    stderr: expect.stringContaining("only cycles"),
  });
});

test("a note says what went unchecked for want of a column, and its headings work", async () => {
  const lint = (headings) =>
    ordino("graph lint f.csv --json", { "f.csv": `id,sire,dam,${headings}\nA,,,F,2010\nB,A,,M,2000\n` });
  const unread = await lint("kind,arrived");
  expect(unread.json.problems).toEqual([]);
  const advised = [...unread.stderr.matchAll(/headed like "(\w+)"/g)].map(([, heading]) => heading);
  const { json, stderr } = await lint(advised.join());
  expect([json.problems.map(({ kind }) => kind).sort(), stderr]).toEqual([["birth-order", "wrong-sex"], ""]);
});

test("a cycle in GEDCOM is cited by both places in each family, and deleting either place ends it", async () => {
  const lines = ["0 HEAD", "0 @A@ INDI", "1 FAMC @F@", "0 @B@ INDI", "1 FAMS @F@", "0 @M@ INDI"].concat(
    ["0 @F@ FAM", "1 HUSB @B@", "1 WIFE @M@", "1 CHIL @A@"],
    ["0 @G@ FAM", "1 HUSB @A@", "1 CHIL @B@", "0 TRLR"],
  );
  const run = (command, ...gone) =>
    ordino(`${command} t.ged`, { "t.ged": lines.filter((_, at) => !gone.includes(at + 1)).join("\n") });
  expect((await run("graph cycles")).stdout).toContain(
    "B -> A  (family F: parent on lines 5, 8; child on lines 3, 10)",
  );
  expect((await run("graph lint")).stdout).toContain(
    'child of "B" in family "F", child of "A" in family "G"',
  );
  expect((await run("graph cycles", 5, 8)).status).toBe(0);
  expect((await run("graph why M A", 5, 8)).status).toBe(0);
  expect((await run("graph cycles", 3, 10)).status).toBe(0);
});
