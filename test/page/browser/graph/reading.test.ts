import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { ordino, ROOT, scratch } from "../../../support/cli.js";
import { eventually } from "../driver/open.js";
import { example, openView, view, workbook } from "./view.js";

const ORDER = ".layers .item";

const FILES = {
  "a.pairs": "lib app\n",
  "a.csv": "id,depends_on\napp,lib\nlib,\n",
  "a.tsv": Buffer.from("\ufefffrom\tto\r\nlib\tapp\r\n", "utf16le"),
  "a.json": '{"app": ["lib"]}',
  "a.jsonl": '{"from": "lib", "to": "app"}\n',
  "a.yaml": "app: [lib]\n",
  "a.dot": "digraph { lib -> app }",
  "a.ged": "0 HEAD\n0 @app@ INDI\n0 @lib@ INDI\n0 @F@ FAM\n1 HUSB @lib@\n1 CHIL @app@\n0 TRLR\n",
  "a.csv.gz": gzipSync("from,to\nlib,app\n"),
  "a.xlsx": workbook([
    ["from", "to"],
    ["lib", "app"],
  ]),
  "compose.yaml": "services:\n  app:\n    depends_on: [lib]\n  lib:\n    image: lib\n",
  "package-lock.json": JSON.stringify({
    lockfileVersion: 3,
    packages: { "": { name: "app", dependencies: { lib: "*" } }, "node_modules/lib": {} },
  }),
  "pnpm-lock.yaml":
    "lockfileVersion: '9.0'\nimporters:\n  app:\n    dependencies:\n      lib: { specifier: '*', version: 1.0.0 }\npackages:\n  lib@1.0.0: { resolution: { integrity: sha512-a } }\nsnapshots:\n  lib@1.0.0: {}\n",
};

test("every format can be dropped", async () => {
  const { run, shows } = await view();
  const drop = (name, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    const event = new Event("drop", { bubbles: true, cancelable: true });
    return document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
  };
  for (const [name, content] of Object.entries(FILES)) {
    expect(await run(drop, name, [...Buffer.from(content)])).toBe(false);
    await shows(".about bdi, .error").toEqual([name]);
    await shows(ORDER).toEqual([expect.stringMatching(/^lib/), "app"]);
  }
});

test("every example opens", async () => {
  const { run, click, shows, words, drawn } = await view();
  for (const [at, name] of (await words(".examples .note")).entries()) {
    await shows(".examples button").toHaveLength(4);
    await click(`.examples button:nth-child(${at + 1})`);
    await shows(".about bdi").toEqual([name]);
    await drawn();
    await click(".masthead .home");
  }
  expect(await run(() => document.title)).toBe("ordino, your graph");
});

test("a folder of workspaces opens as its graph", async () => {
  const cwd = scratch({ "package.json": '{"workspaces": ["app", "lib"]}' });
  for (const manifest of [{ name: "app", dependencies: { lib: "*" } }, { name: "lib" }]) {
    mkdirSync(join(cwd, manifest.name));
    writeFileSync(
      join(cwd, manifest.name, "package.json"),
      JSON.stringify({ ...manifest, version: "1.0.0" }),
    );
  }
  expect(ordino(["view", ".", "--flip", "-o", "page.html"], { cwd }).status).toBe(0);
  await (await openView(cwd)).shows(ORDER).toEqual(["app", "lib"]);
});

test("errors and notes read as at the prompt", async () => {
  const { choose, shows, cwd } = await view();
  const said = (name) => ordino(["sort", name], { cwd }).stderr.trim();
  await choose("bad.json", '{"a": [');
  await shows(".error").toEqual([said("bad.json").replace("ordino: ", "")]);
  await choose("typo.csv", "task,needs\nPaint,Plastr\nPlaster,\n");
  expect(said("typo.csv")).toContain('did you mean "Plaster"?');
  await shows(".notes li").toEqual([said("typo.csv").replace("ordino: note: typo.csv, ", "")]);
  await shows("#tab-mistakes").toEqual([]);
});

test("a picture or a PDF is named, and its bytes are not shown", async () => {
  const { choose, shows } = await view();
  await choose("tree.png", readFileSync(join(ROOT, "docs/images/view.png")));
  await shows(".error, .first-lines, .options").toEqual([expect.stringContaining("this is a picture")]);
  await choose("tree.pdf", "%PDF-1.7\n1 0 obj\n");
  await shows(".error, .first-lines, .options").toEqual([expect.stringContaining("this is PDF")]);
});

test("a file that was mended on disk is read anew, or asked for again", async () => {
  const { choose, shows, press, click, cwd, words } = await view();
  await choose("a.pairs", "a b\n");
  await shows(ORDER).toEqual(["a", "b"]);
  await click(".masthead .home");
  writeFileSync(join(cwd, "a.pairs"), "b a\na c\n");
  utimesSync(join(cwd, "a.pairs"), 1e9, 1e9);
  await press("Read a.pairs again");
  await eventually(async () => (await words(`${ORDER}, .prompt, .error`)).join(" ")).toMatch(
    /^(b a c|a.pairs has changed or moved since you chose it. Drop it here again, or choose it.)$/,
  );
  await choose("a.pairs", "b a\na c\n");
  await shows(ORDER).toEqual(["b", "a", "c"]);
});

test("a folder of sources shows the imports to remove, among the kinds that are ticked", async () => {
  const cwd = scratch();
  const shop = join(ROOT, "examples/shop");
  expect(ordino(["view", "src", "-o", join(cwd, "page.html")], { cwd: shop }).status).toBe(0);
  const { shows, click, verdict, each } = await openView(cwd);
  await shows(".cut-card > button").toContain("src/cart/cart.ts:2 imports src/cart/index.ts");
  await click("#tab-file");
  expect(await each(".kinds input:checked", (box) => box.value)).toEqual(["load"]);
  await click(".kinds [value=type]");
  const { cost } = JSON.parse(
    ordino(["graph", "break-cycles", "src", "--kinds", "load,type", "--json"], { cwd: shop }).stdout,
  );
  expect(cost).toBeGreaterThan(2);
  await verdict().toContain(`Cutting ${cost} edges`);
});

test("the direction is chosen on the file's first edge", async () => {
  const { shows, click, press } = await view("a.dot", { content: "digraph {\n  app -> lib\n}\n" });
  await shows(ORDER).toEqual(["app", "lib"]);
  await click("#tab-file");
  await shows(".first-lines").toEqual(["digraph { app -> lib }"]);
  await shows(".choices button").toHaveLength(2);
  await press("lib comes before app");
  await shows(ORDER).toEqual(["lib", "app"]);
});

test("an empty graph says so", async () => {
  await (await view("empty.json", { content: "{}" })).verdict().toBe("The file holds no items.");
});

test("reading can be cancelled, and begun again", async () => {
  const { run, choose, shows, press, verdict } = await view();
  await run(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {
      Worker.prototype.postMessage = post;
    };
  });
  await choose("tasks.csv", example("tasks.csv"));
  await shows(".waiting p").toEqual(["Reading tasks.csv…"]);
  await press("Cancel");
  await press("Read tasks.csv again");
  await verdict().toContain("There is an order.");
});

test("the browser refuses a request, from the page and from a worker", async () => {
  const heard = [];
  const server = createServer((request, response) => response.end(String(heard.push(request.url))));
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  onTestFinished(() => void server.close());
  const address = `http://127.0.0.1:${server.address().port}`;
  const { run, drawn, incidents } = await view("modules.json");
  await drawn();
  expect(incidents).toEqual([]);
  const outcomes = await run((own) => {
    addEventListener("securitypolicyviolation", (event) => event.stopPropagation(), { capture: true });
    const ask = (url) =>
      fetch(url, { mode: "no-cors" }).then(
        () => "sent",
        () => "refused",
      );
    const worker = new Worker(URL.createObjectURL(new Blob([`(${ask})("${own}/worker").then(postMessage)`])));
    return Promise.all([
      ask(`${own}/page`),
      new Promise((done) => worker.addEventListener("message", ({ data }) => done(data))),
    ]);
  }, address);
  await fetch(`${address}/test`);
  expect([outcomes, heard]).toEqual([["refused", "refused"], ["/test"]]);
  // The browser logs what it has refused.
  incidents.length = 0;
});
