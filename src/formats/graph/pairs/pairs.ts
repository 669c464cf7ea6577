import type { ByteSource } from "../../../base/bytes.js";
import { InputError } from "../../../base/input-error.js";
import { GraphFile } from "../graph-file.js";
import { BATCH } from "../names/name-table.js";
import { NameScanner } from "./name-scanner.js";

interface PairRules {
  /** Skip each line whose first word is a lone `#`. */
  readonly comments: boolean;
  /** How many pairs a line may hold, all of them whole. When absent, line ends are mere blanks. */
  readonly pairsPerLine?: number;
}

/** The input ended, or a line did, after the first name of a pair. */
export class UnpairedName extends InputError {}

/** What else a line of this many names could be. */
function otherReadings(names: number): string {
  if (names === 1) return "--columns 1,2 if a name may stand alone";
  const parents = Array.from({ length: Math.min(names, 9) - 1 }, (_, index) => index + 2);
  return `--columns 1:${parents} if a line is an id and its parents`;
}

function unpaired(line: number, pairsOnLine: number, { pairsPerLine }: PairRules): InputError {
  const options = `--from pairs to pair names across lines, or ${otherReadings(2 * pairsOnLine - 1)}`;
  const advice = pairsPerLine === undefined ? "" : `; give ${options}`;
  return new UnpairedName(`expected names in pairs, found one with no partner${advice}`, { line });
}

function crowded(line: number): InputError {
  const advice =
    "give --columns 1,2 if tabs separate names that hold spaces, or --from pairs if these are pairs";
  return new InputError(`expected two names as on the lines above, found more; ${advice}`, { line });
}

/** Reads tsort's format as a stream: `a b` puts a before b, and `a a` only declares a. */
export function readPairs(source: ByteSource, rules: PairRules): GraphFile {
  const file = new GraphFile();
  const scanner = new NameScanner(source, rules.comments);
  const nodes = new Int32Array(BATCH);
  const { pairsPerLine = 0 } = rules;
  let before = -1;
  let line = 0;
  let pairsOnLine = 0;
  while (scanner.next()) {
    file.names.internAll(scanner, nodes);
    const { count, lines } = scanner;
    for (let index = 0; index < count; index++) {
      if (before < 0) {
        pairsOnLine = lines[index] === line ? pairsOnLine + 1 : 1;
        before = nodes[index];
        line = lines[index];
        if (pairsPerLine > 0 && pairsOnLine > pairsPerLine) throw crowded(line);
      } else {
        if (pairsPerLine > 0 && lines[index] !== line) throw unpaired(line, pairsOnLine, rules);
        if (before !== nodes[index]) file.addEdge(before, nodes[index], line);
        before = -1;
      }
    }
  }
  if (before >= 0) throw unpaired(line, pairsOnLine, rules);
  return file;
}
