import { type Command, InvalidArgumentError, Option } from "commander";
import { examples, lazily } from "../common/declare.js";

function knownEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError("Expected an encoding such as windows-1251, macintosh, shift_jis or gbk.");
  }
}

export function declareSort(program: Command): void {
  program
    .command("sort")
    .summary("order a graph from pairs, a table, JSON, DOT or GEDCOM")
    .description("Put every item after its parents or prerequisites, or show the cycles that forbid it.")
    .argument("[file]", "the graph; standard input when omitted or -")
    .addOption(
      new Option("--from <format>", "override the guess from the extension or content").choices([
        "pairs",
        "table",
        "json",
        "dot",
        "gedcom",
      ]),
    )
    .addOption(
      new Option("--to <form>", "what to print; rows gives a table back sorted")
        .choices(["lines", "json", "rows", "dot", "mermaid", "svg"])
        .default("lines"),
    )
    .option("--columns <list>", "before,after or id:parent,… by heading or by number")
    .option("--encoding <name>", "for a file that is neither Unicode nor Windows-1252", knownEncoding)
    .option("--layers", "one generation a line, separated by tabs")
    .option("--reverse", "the same order, last item or layer first")
    .addOption(
      new Option("--ties <rule>", "which ready item goes first: the first seen, or the first by name")
        .choices(["input", "name"])
        .default("input"),
    )
    .option(
      "--target <id>",
      "keep only this item and what it needs (repeatable)",
      (id, ids: string[] = []) => [...ids, id],
    )
    .option("--allow-cycles", "order a cyclic graph, keeping each cyclic group together")
    .option("--names", "add each item's name or label to its id")
    .addHelpText(
      "after",
      examples(
        "ordino sort examples/family.csv --to rows        the table, parents first",
        "ordino sort examples/family.ged --names --layers",
        "ordino sort examples/build.json --target tests   only what tests needs",
        "ordino sort examples/packages.pairs --allow-cycles --to svg > graph.svg",
      ),
    )
    .action(lazily(() => import("./run.js")));
}
