import type { Arrangement } from "./arrangement.js";
import { arrowsOf, CYCLE_COLOUR, captionOf } from "./picture.js";

/** Mermaid reads HTML, Markdown and its own directives in a label, so all but the safest signs become codes. */
function escaped(text: string): string {
  return text.replace(
    /[^\P{ASCII}\p{L}\p{N} ,.'/()@+=-]|^[+-]|(?<=^\d+)[.)](?= )/gu,
    (sign) => `#${sign.charCodeAt(0)};`,
  );
}

/** A flowchart. Its ids are made up, because a name such as `end` would be taken for a keyword. */
export function* mermaidText(arrangement: Arrangement): Generator<string> {
  yield "flowchart TD\n";
  for (const [place, node] of arrangement.order.entries()) {
    yield `  n${place + 1}["${captionOf(arrangement, node).map(escaped).join("<br>") || " "}"]\n`;
  }
  const onCycles: number[] = [];
  let link = 0;
  for (const { tail, head, isOnCycle } of arrowsOf(arrangement)) {
    yield `  n${tail + 1} --> n${head + 1}\n`;
    if (isOnCycle) onCycles.push(link);
    link++;
  }
  if (onCycles.length > 0) yield `  linkStyle ${onCycles.join(",")} stroke:${CYCLE_COLOUR}\n`;
}
