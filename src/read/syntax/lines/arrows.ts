// Lines such as `core -> lib -> app, docs`.
import { GraphFile } from "../../../model/graph-file.js";
import { FaultError } from "../../../text/fault.js";
import { checkArrows } from "../../common/ask-direction.js";
import type { FileOptions } from "../../common/options.js";
import { LINE_FAULTS } from "./faults.js";
import { type TextLine, textLines } from "./text-lines.js";

const ARROW = /-{1,9}>|=>|→|<-{1,9}|←/;
const COMMENT = /^\s*(#|\/\/(\s|$))/;
/** A name, in quotes or bare, and then an arrow, a comma, a `;` before more, or the end with any `;` and comment. */
const STEP = new RegExp(
  String.raw`\s*(?:"([^"]+)"|([^\s"](?:.*?\S)??))\s*(?:(${ARROW.source}|,|;(?!\s*(?:$|(?:#|//)\s)))|(?:;\s*)?(?:(?<=\s)(?:#|//)\s.*)?$)`,
  "y",
);
/** These belong to labels and styles, as in Mermaid, DOT and PlantUML, or to a table. */
const SIGNS = /[[\]{}|"<>;=\t]|:(\s|$)|--\s|^[-*] |^[^(]*\)|\([^)]*$|^,/;
/** A line's number before a name, or a weight after one. */
const NUMBERED = /^\d+\. | \([\d.]+\)$/;
const NUMBER = /^-?[\d.]+$/;

/** Whether most lines of a text's start have an arrow. */
export function hasArrows(sample: string): boolean {
  const lines = [...textLines(sample)].filter(({ text }) => !COMMENT.test(text));
  const count = lines.filter(({ text }) => ARROW.test(text)).length;
  const alone = lines.filter(({ text }) => !ARROW.test(text) && !/\S[\s,;]+\S/.test(text)).length;
  return count > 0 && 2 * count > lines.length - alone;
}

interface Group {
  readonly names: string[];
  /** The arrow after these names; empty at the end. */
  arrow: string;
  /** The first of them that has a space and no quotes. */
  spaced?: string;
}

function groupsOf({ text, line }: TextLine): Group[] {
  const refusal = (): FaultError => new FaultError(LINE_FAULTS, { kind: "arrow-line", text }, { line });
  const groups: Group[] = [{ names: [], arrow: "" }];
  STEP.lastIndex = 0;
  for (;;) {
    const [match, quoted, bare = "", sign] = STEP.exec(text) ?? [];
    if (!match || SIGNS.test(bare) || NUMBERED.test(bare)) throw refusal();
    const group = groups[groups.length - 1];
    // The 5 in `a -> b, 5` or `a -> b:5` is a weight.
    if (NUMBER.test(bare) && group.names.length > 0 && !NUMBER.test(group.names[0])) throw refusal();
    if (/:[\d.]+$/.test(bare) && groups.length > 1 && !groups[0].names[0].includes(":")) throw refusal();
    group.names.push(quoted ?? bare);
    if (bare.includes(" ")) group.spaced ??= bare;
    if (!sign) break;
    if (sign === ",") continue;
    group.arrow = sign;
    groups.push({ names: [], arrow: "" });
  }
  // `Lee, Ann -> Lee, Bo` names two people, and not four. In `a -> b; c` the `;` may part a list.
  const marks = groups.map(({ names, arrow }) => (names.length > 1 ? "," : "") + arrow).join("");
  if (/,[^;]*,|^,?;|;,?(;|$)/.test(marks)) throw refusal();
  return groups;
}

/** `a -> b` and `b <- a` put a before b. A name alone declares an item. */
export function readArrows(text: string, options: FileOptions): GraphFile {
  const file = new GraphFile();
  // A name before the first arrow is one name. Only a space in such a one shows that `b c` is no list.
  let namesHaveSpaces = false;
  let spaced: TextLine | undefined;
  for (const entry of textLines(text)) {
    if (COMMENT.test(entry.text)) continue;
    const groups = groupsOf(entry);
    namesHaveSpaces ||= groups.length > 1 && groups[0].spaced !== undefined;
    const name = groups.find((group) => group.spaced)?.spaced;
    if (name) spaced ??= { text: name, line: entry.line };
    const nodes = groups.map(({ names }) => names.map((id) => file.names.intern(id)));
    for (let step = 1; step < groups.length; step++) {
      if (groups[step - 1].arrow === ";") continue;
      const ends = [nodes[step - 1], nodes[step]];
      const [befores, afters] = /^[<←]/.test(groups[step - 1].arrow) ? ends.reverse() : ends;
      for (const before of befores) for (const after of afters) file.addEdge(before, after, entry.line);
    }
  }
  if (spaced && !namesHaveSpaces)
    throw new FaultError(LINE_FAULTS, { kind: "arrow-spaces", text: spaced.text }, spaced);
  // Quoted statements in a row are a tool's DOT without the head that would name the tool.
  checkArrows(file, options, text.includes('";"'));
  file.layout = { format: "pairs", dialect: "arrows", direction: "forward" };
  return file;
}
