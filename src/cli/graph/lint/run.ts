import { counted, printable } from "../../../base/quote.js";
import { lintPedigree } from "../../../formats/graph/lint/lint-pedigree.js";
import { Exit, fileName } from "../../common/exit.js";
import { reportNotes, withGraph } from "../../common/graph/with-graph.js";
import { printAnswer, printJson, type QuestionOptions } from "../answer.js";

export function run(path = "-", options: QuestionOptions): Promise<number> {
  return withGraph(path, { ...options, pedigree: true }, ({ file }) => {
    const { problems, notes } = lintPedigree(file, file.pedigree);
    reportNotes(notes, path);
    const name = printable(fileName(path));
    const found = problems.length > 0 ? counted(problems.length, "problem") : "no problem";
    if (options.json) printJson({ problems });
    else {
      printAnswer(
        problems.map(({ kind, line, message }) => `${name}${line ? `:${line}` : ""}: ${message} [${kind}]\n`),
      );
      printAnswer([`Found ${found} among ${counted(file.names.count, "individual")}.\n`]);
    }
    return problems.length > 0 ? Exit.no : Exit.done;
  });
}
