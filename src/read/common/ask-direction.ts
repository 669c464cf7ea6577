import { quote } from "../../base/quote.js";
import { type GraphFile, noteOf } from "../../model/graph-file.js";
import { AmbiguityError, type Reading } from "./ambiguity-error.js";
import { DIRECTION_FAULTS, type DirectionFault } from "./faults.js";
import type { ReadOptions } from "./options.js";

/** Authors write dependency graphs either way round, and only the file's name says that it is one. */
export const DEPENDENCY_FILE =
  /(?<![a-z])(dep(s|ends?|endenc(y|ies)|(endency)?graph)|imports|prereq[a-z]*)(?![a-z])[^/\\]*$/i;

/** Offers each way with the file's first edge, which it must have. */
function ask(file: GraphFile, kind: DirectionFault["kind"], flips: readonly boolean[]): AmbiguityError {
  const [tail, head] = [file.from, file.to].map((ends) => file.names.text(ends.values[0]));
  const readings = flips.map((flip): Reading => {
    const edge = flip ? ([head, tail] as const) : ([tail, head] as const);
    return { description: `${quote(edge[0])} comes before ${quote(edge[1])}`, options: { flip }, edge };
  });
  return new AmbiguityError(noteOf(DIRECTION_FAULTS, { kind }), readings, [], file.lineOf(0));
}

/** Most public files with a name such as `deps.dot` point at what is needed, so `--flip` is offered first. */
export function askDirection(file: GraphFile, flip = true): AmbiguityError {
  return ask(file, "either-direction", [flip, !flip]);
}

/** Asks which way arrows point, if the file's name or another `sign` casts doubt on it and no option tells. */
export function checkArrows(file: GraphFile, { flip, fileName = "" }: ReadOptions, sign = false): void {
  if (flip !== undefined || file.from.length === 0) return;
  if (sign || DEPENDENCY_FILE.test(fileName))
    throw askDirection(file, sign || !/prereq[^/\\]*$/i.test(fileName));
}

export function askAboutSettings(file: GraphFile): AmbiguityError {
  return ask(file, "settings", [false]);
}
