// The page that `ordino view` writes, worked without a browser, against the commands on the same file and options.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { searchRepair } from "../../../src/analysis/repair/search.js";
import { openSource } from "../../../src/page/graph/model/open-source.js";
import { describeOffer } from "../../../src/page/graph/reading/describe-offer.js";
import { placed } from "../../../src/page/graph/words/catalogue.js";
import { en } from "../../../src/page/graph/words/en.js";
import { uk } from "../../../src/page/graph/words/uk.js";
import { spellOptions } from "../../../src/read/common/ambiguity-error.js";
import { ordino, ROOT, scratch } from "../../support/cli.js";

const ENGLISH = en(false);
const NOTE = /^ordino: note: [^:,]+(?:, |: )(.*)$/gm;

const open = (content, name, options = {}) => openSource(Buffer.from(content), { name, options }, () => {});
const textOf = ({ content }) => Buffer.concat(content.map((piece) => Buffer.from(piece))).toString();
const notesIn = ({ stderr }) => Array.from(stderr.matchAll(NOTE), ([, note]) => note);

async function expectSame(cwd, path, ...flags) {
  const run = (...words) => ordino([...words, path, ...flags], { cwd });
  const viewed = run("view", "-o", "-");
  const { source } = JSON.parse(/id="opening">(.*?)<\/script>/.exec(viewed.stdout)[1]);
  const { explorer } = await openSource(gunzipSync(Buffer.from(source.content, "base64")), source, () => {});
  const { notes, unchecked, groups, isFamily } = explorer.overview();
  if (groups > 0) explorer.adopt([], await searchRepair(explorer.repairInstance([])));
  const order = explorer.download("order");
  const form = order.suffix === "order.json" ? ["--to", "json"] : [];
  const sorted = run("sort", "--break-cycles", "--names", ...form);
  // Where no item has a name, the page leaves out the empty column.
  expect(textOf(order)).toBe(
    /\t./.test(sorted.stdout) || form[0] ? sorted.stdout : sorted.stdout.replaceAll("\t", ""),
  );
  const said = notesIn(run("sort"));
  expect(notesIn(viewed)).toEqual(said);
  // A pedigree has the notes of graph lint too.
  const expected = isFamily ? notesIn(run("graph", "lint")) : said;
  const shown = isFamily ? [...notes, ...unchecked] : notes;
  expect(shown.map((note) => placed(note, ENGLISH))).toEqual(expected);
  expect(notes.filter(({ fault }) => !fault)).toEqual([]);
  if (groups === 0) return;
  const { edges } = JSON.parse(run("graph", "break-cycles", "--json").stdout);
  const rows = textOf(explorer.download("cuts")).trim().split("\r\n").slice(1);
  expect(rows.map((row) => row.split(",", 3).join()).sort()).toEqual(
    edges.map(({ before, after, lines }) => [before, after, lines.join(" ")].join()).sort(),
  );
}

test.each([
  ["examples/darwin.ged"],
  ["examples/herd.csv"],
  ["test/analysis/repair/cases/wrong-father.ged"],
  ["test/read/fixtures/tools/yarn-berry.lock"],
  ["examples/shop/src"],
  ["examples/shop/src", "--depth", "1"],
  ["examples/shop/src", "--kinds", "all", "--exclude", "**/log.ts"],
])("%s %s: the same order, notes and cuts", (path, ...flags) => expectSame(ROOT, path, ...flags));

test.each([
  ["typo.csv", "task,needs\nPaint,Plastr\nPlaster,\n"],
  ["none.csv", "# id parent\n"],
  ["a.dot", "digraph { app -> lib }", "--flip"],
  ["counts.txt", "3 2\n2 3\n3 1\n", "--skip", "1"],
  ["herd.csv", "id,sire,dam,sex\nc,a,X,M\na,X,X,M\n", "--unknown", "X"],
  [
    "old.csv",
    Buffer.from("x,y\n\xc4\xb3\xe4,\xd1\xe8\xed\n", "latin1"),
    "--encoding",
    "cp1251",
    "--columns",
    "y,x",
  ],
])("%s: every reading option reaches the page", (name, content, ...flags) =>
  expectSame(scratch({ [name]: content }), name, ...flags),
);

test.each([[[]], [["--kinds", "dev"]]])(
  "workspaces, with a weak edge that closes a cycle: %j",
  async (flags) => {
    const cwd = scratch({ "package.json": '{"workspaces": ["apps", "libs"]}' });
    for (const manifest of [
      { name: "app", dependencies: { lib: "*" } },
      { name: "lib", devDependencies: { app: "*" } },
    ]) {
      mkdirSync(join(cwd, `${manifest.name}s`));
      writeFileSync(
        join(cwd, `${manifest.name}s/package.json`),
        JSON.stringify({ ...manifest, version: "1.0.0" }),
      );
    }
    await expectSame(cwd, ".", ...flags);
  },
);

test.each([
  ["test/read/fixtures/parent-and-blocked-by.csv"],
  ["counts.txt", "3 2\n2 3\n3 1\n"],
  ["herd.csv", "id,sire,dam,sex\nc,a,X,M\na,X,X,M\n"],
  ["or.csv", "task,needs\nA,\nB,C\nC,A or B\n"],
  ["old.csv", Buffer.from("from,to\n\xc4\xb3\xe4,\xd1\xe8\xed\n", "latin1")],
])("%s: the page offers what the command advises, in each language", async (path, given) => {
  const [name, content] = [basename(path), given ?? readFileSync(join(ROOT, path))];
  const { stderr } = ordino(["sort", name], { cwd: scratch({ [name]: content }) });
  const { cause, isQuestion, offers } = (await open(content, name)).refusal;
  expect([isQuestion, stderr]).toEqual([true, expect.stringContaining(placed(cause, ENGLISH))]);
  expect(offers.map(({ options }) => spellOptions(options))).toEqual(stderr.match(/--.*?(?= if )/g));
  for (const offer of offers) expect((await open(content, name, offer.options)).refusal).toBeUndefined();
  for (const words of [ENGLISH, uk(false)])
    expect(new Set(offers.map((offer) => describeOffer(offer, words).join())).size).toBe(offers.length);
  for (const offer of offers)
    for (const line of describeOffer(offer, uk(false))) expect(line).toMatch(/[а-я]/);
});

test("an edge that gives way in the order still relates its ends, as in graph why", async () => {
  const content = JSON.stringify([
    { name: "app", dependencies: { lib: "*" } },
    { name: "lib", devDependencies: { app: "*" } },
  ]);
  const { stdout } = ordino(["graph", "why", "app", "lib", "-"], { input: content });
  expect(stdout).toContain("Each comes before the other");
  const { explorer } = await open(content, "packages.json");
  const chains = explorer.chains(0, 1);
  expect(chains.map((chain) => explorer.steps(chain, 9).total)).toEqual([1, 1]);
  expect([0, 1].map((node) => explorer.links(node, "before", 9).total)).toEqual([1, 1]);
});

test("a person's second record is refused, as the repair's commands refuse it", async () => {
  const content = "0 HEAD\n0 @I1@ INDI\n0 @I1@ INDI\n0 TRLR\n";
  const { stderr } = ordino(["graph", "break-cycles", "a.ged"], { cwd: scratch({ "a.ged": content }) });
  expect(stderr).toBe(`ordino: a.ged, ${placed((await open(content, "a.ged")).refusal.cause, ENGLISH)}\n`);
});

test.each([
  ["titles that outnumber the rows", "My plan\nof May\nby Ann\nthis;that\na;b\n", 4, ["this", "that"]],
  ["the names that R gives its rows", '"this" "that"\n"1" "a" "b"\n"2" "b" "c"\n', 1, ["", "this", "that"]],
])("the picker's columns are the reader's, with %s", async (_, content, headerLine, headings) => {
  const { preview } = await open(content, "a.csv");
  const { cells } = preview.rows.find(({ line }) => line === headerLine);
  expect(cells).toEqual(headings);
  const references = [{ column: cells.indexOf("this"), direction: "before" }];
  const schema = { headerLine, rowIs: "edge", id: cells.indexOf("that"), references };
  const { explorer } = await open(content, "a.csv", { schema });
  expect(explorer.firstLink()).toMatchObject({ before: { title: "a" }, after: { title: "b" } });
});

test.each([
  ["O'Brien", "O’Brien"],
  ["Мар’яна", "Марʼяна"],
  ["d`arc", "d'Arc"],
  ["lukasz walesa", "Łukasz Wałęsa"],
  ["bjorn", "Bjørn Sørensen"],
  ["strasse", "Große Straße"],
  ["ørsted", "Hans Orsted"],
])("a search for %s finds %s as a part of a name", async (typed, name) => {
  const { explorer } = await open(
    JSON.stringify({ [`${name}, the elder of that name`]: ["other"] }),
    "a.json",
  );
  expect(explorer.find(typed, 9).first.map(({ title }) => title)).toEqual([
    `${name}, the elder of that name`,
  ]);
});
