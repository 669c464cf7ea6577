import { readFileSync } from "node:fs";
import { assetPath } from "../io/assets.js";
import type { Files } from "../io/save-folder.js";
import type { Problem } from "../problems/problem.js";
import { domjudgeIni, problemYaml } from "./metadata.js";
import { LAYOUTS, type PackageFile, type PackageFormat } from "./package-format.js";
import { latexStatement, textStatement } from "./statement.js";
import { submissions } from "./submissions.js";
import { testData } from "./test-data.js";

function validator(problem: Problem, folder: string, name: string): PackageFile {
  return [`${folder}/${name}`, readFileSync(assetPath("validators", problem.name, name))];
}

function* parts(problem: Problem, format: PackageFormat): Generator<PackageFile> {
  const layout = LAYOUTS[format];
  yield ["problem.yaml", problemYaml(problem, format)];
  if (format === "legacy") yield ["domjudge-problem.ini", domjudgeIni(problem)];
  yield ["problem.txt", textStatement(problem)];
  yield [`${layout.statement}/problem.en.tex`, latexStatement(problem.statement)];
  yield validator(problem, "input_validators", "input_validator.cpp");
  yield validator(problem, layout.outputValidator, "output_validator.cpp");
  yield* submissions(problem, format);
  yield* testData(problem, format);
}

/** Every file of an ICPC problem package. Their order and bytes depend on the arguments alone. */
export function problemPackage(problem: Problem, format: PackageFormat): Files {
  return new Map(Array.from(parts(problem, format), ([path, content]) => [path, Buffer.from(content)]));
}
