// npm run bench -- [suite…] [graph file…]
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import type { Bench } from "./harness.js";

const suites = readdirSync(join(import.meta.dirname, "suites"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"));
const words = process.argv.slice(2);
const chosen = suites.filter((suite) => words.includes(suite));
const files = words
  .filter((word) => !suites.includes(word))
  .map((word) => resolve(process.env.INIT_CWD ?? ".", word));

const unknown = files.find((file) => !existsSync(file));
if (unknown) {
  console.error(`${unknown} is neither a file nor a suite (${suites.join(", ")})`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const suite of chosen.length > 0 ? chosen : suites) {
  const bench: Bench = { folder: mkdtempSync(join(tmpdir(), "ordino-bench-")), files };
  console.log(`\n${suite}`);
  try {
    await (await import(`./suites/${suite}.ts`)).run(bench);
  } finally {
    rmSync(bench.folder, { recursive: true, force: true });
  }
}
