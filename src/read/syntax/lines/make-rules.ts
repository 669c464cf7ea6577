// The explicit rules of a Makefile, as people write them and as `gcc -MM` does.
import { GraphFile } from "../../../model/graph-file.js";
import { FaultError } from "../../../text/fault.js";
import { askAboutSettings, askDirection } from "../../common/ask-direction.js";
import { checkLimit } from "../../common/limit.js";
import { LINE_FAULTS, type LineFault } from "./faults.js";
import { type TextLine, textLines } from "./text-lines.js";

const MAX_EDGES = 10_000_000;

/** Targets, a colon or two before a blank, and prerequisites up to any recipe. */
const RULE = /^((?:[^:=]|:(?![\s:]))+?)::?(?:\s+([^;]*)(;.*)?)?$/;
/** Among other rules, one needs no blank after its only colon. */
const TIGHT_RULE = /^([^:=]+):([^:=;]+)(;.*)?$/;
const ASSIGNMENT = /^\s*(export\s+|override\s+)?[\w.-]+\s*[:+?!]*=/;
const COMPUTED = /[$%*?]|^\s*(-?include|ifn?eq|ifn?def|define|vpath)\b(?!:)/;
/** `.PHONY` and the like say something of their prerequisites, and need none. */
const SPECIAL_TARGET = /^\.[A-Z_]+$/;

type Statement = TextLine & { hasRecipe?: boolean };

/** Lines joined at a closing backslash, without comments, recipes and assignments. */
function* statements(whole: string): Generator<Statement> {
  let [joined, start] = ["", 0];
  let pending: Statement | undefined;
  for (const { text, line } of textLines(whole)) {
    start ||= line;
    joined += text.replace(/\\$/, " ");
    if (text.endsWith("\\")) continue;
    const statement = { text: joined.replace(/(?<!\\)#.*/, "").trimEnd(), line: start };
    [joined, start] = ["", 0];
    if (statement.text === "" || ASSIGNMENT.test(statement.text)) continue;
    const isRecipe = statement.text.startsWith("\t");
    if (pending && !isRecipe) yield pending;
    if (pending && isRecipe) pending.hasRecipe = true;
    else pending = statement;
  }
  if (pending) yield pending;
  // A text that ends in mid-statement is cut short, and the backslash makes it no rule.
  if (joined) yield { text: "\\", line: start };
}

/** Whether a text is a Makefile by its name, or most statements of its start are rules. */
export function hasMakeRules(sample: string, fileName: string): boolean {
  if (/(^|[/\\])(GNU)?[Mm]akefile$|\.(mk|d)$/.test(fileName)) return true;
  const all = [...statements(`${sample}\n.`)];
  const rules = all.filter(({ text }) => RULE.test(text) && !/^[^:]*[,;\t"]/.test(text));
  return rules.length > 0 && 2 * rules.length >= all.length;
}

function namesIn(list: string): string[] {
  const words = list.match(/(?:\\[ #]|[^\s,])+/g) ?? [];
  // A bar stands before the prerequisites that only order.
  return words.filter((word) => word !== "|").map((word) => word.replace(/\\([ #])/g, "$1"));
}

/** `app: lib ui` puts lib and ui before app. */
export function readMakeRules(whole: string, flip?: boolean): GraphFile {
  const file = new GraphFile();
  let [ruleCount, mentions, isMake, areNumbers] = [0, 0, false, true];
  for (const { text, line, hasRecipe } of statements(whole)) {
    const [, left, right = ""] = RULE.exec(text) ?? TIGHT_RULE.exec(text) ?? [];
    const refusal = (kind: LineFault["kind"], found = text): FaultError =>
      new FaultError(LINE_FAULTS, { kind, text: found }, { line });
    // A variable of one target's own, or a special target, adds no edge.
    if (left && (ASSIGNMENT.test(right) || SPECIAL_TARGET.test(left.trim()))) continue;
    if (COMPUTED.test(left ? `${left}: ${right}` : text)) throw refusal("make-computed");
    if (!left || /["[\]{}]|:(\s|$)/.test(`${left} ${right}`)) throw refusal("make-line");
    const [targets, needs] = [namesIn(left), namesIn(right)];
    const areFiles = hasRecipe || targets.every((target) => /\w\.\w|\//.test(target));
    if (targets.length > 1 && !areFiles) throw refusal("make-spaces", left);
    const spaced = right.includes(",") && right.split(",").find((name) => namesIn(name).length > 1);
    if (spaced) throw refusal("make-spaces", spaced.trim());
    checkLimit(file.from.length + targets.length * needs.length, MAX_EDGES, "dependencies", line);
    for (const target of targets.map((name) => file.names.intern(name)))
      for (const need of needs) file.addEdge(file.names.intern(need), target, line);
    ruleCount++;
    mentions += targets.length + needs.length;
    isMake ||= areFiles;
    areNumbers &&= /^[\d\s,]*$/.test(left + right);
  }
  if (flip === undefined && file.from.length > 0) {
    // `0: 1 2` is how textbooks list the successors of a node.
    if (areNumbers) throw askDirection(file);
    if (!isMake && ruleCount > 1 && mentions === file.names.count) throw askAboutSettings(file);
  }
  file.layout = { format: "pairs", dialect: "make", direction: "forward" };
  return file;
}
