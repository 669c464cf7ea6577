import { lintPedigree, uncheckedColumns } from "../../../analysis/pedigree/lint-pedigree.js";
import { counted, printable } from "../../../base/quote.js";
import { Exit, fileName } from "../../common/exit.js";
import { reportNotes, withGraph } from "../../common/graph/with-graph.js";
import { printAnswer, printJson, type QuestionOptions } from "../common/answer.js";
import { lintImports } from "./import-cycles.js";

export function run(path = "-", options: QuestionOptions): Promise<number> {
  return withGraph(path, { ...options, pedigree: true, lint: true, needsItems: true }, ({ file }) => {
    if (file.sources) return lintImports(file, options.json);
    const { problems, notes } = lintPedigree(file, file.pedigree);
    reportNotes([...notes, ...uncheckedColumns(file)], path);
    const name = printable(fileName(path));
    const found = problems.length > 0 ? counted(problems.length, "problem") : "no problem";
    if (options.json)
      printJson({ problems: problems.map(({ kind, id, line, message }) => ({ kind, id, line, message })) });
    else {
      printAnswer(
        problems.map(({ kind, line, message }) => `${name}${line ? `:${line}` : ""}: ${message} [${kind}]\n`),
      );
      printAnswer([`Found ${found} among ${counted(file.names.count, "individual")}.\n`]);
    }
    return problems.length > 0 ? Exit.no : Exit.done;
  });
}
