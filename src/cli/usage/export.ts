import { type Command, InvalidArgumentError, Option } from "commander";
import { LAYOUTS } from "../../export/package-format.js";
import { examples, lazily, problemArgument } from "./parts.js";

function packagePath(path: string): string {
  if (path !== "" && path !== "-") return path;
  throw new InvalidArgumentError("Expected the name of a folder or of a .zip file.");
}

function declareBundle(program: Command): void {
  program
    .command("bundle")
    .description("write our solution as one file to submit, for Node 18 or later")
    .addArgument(problemArgument())
    .option("-o, --output <file>", "where to save it (default: standard output)")
    .addHelpText("after", examples("ordino bundle dance -o dance.cjs", "node dance.cjs < examples/dance.txt"))
    .action(lazily(() => import("../commands/bundle.js")));
}

function declarePackage(program: Command): void {
  program
    .command("export")
    .description("write an ICPC problem package, for DOMjudge or Kattis")
    .addArgument(problemArgument())
    .requiredOption("-o, --output <path>", "a new or empty folder, or a .zip file", packagePath)
    .addOption(
      new Option("--format <version>", "the version of the package format")
        .choices(Object.keys(LAYOUTS))
        .default("legacy"),
    )
    .addHelpText(
      "after",
      examples(
        "ordino export dance -o dance.zip                 to import into DOMjudge",
        "ordino export dance -o dance                     for Kattis and problemtools",
        "ordino export lucky -o lucky --format 2025-09    for BAPCtools",
      ),
    )
    .action(lazily(() => import("../commands/export.js")));
}

export function declareExport(program: Command): void {
  declareBundle(program);
  declarePackage(program);
}
