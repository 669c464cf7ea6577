import { instance } from "@viz-js/viz";
import { InputError } from "../../../base/input-error.js";
import { counted, formatThousands } from "../../../base/quote.js";
import type { Arrangement } from "./arrangement.js";
import { dotText } from "./dot.js";
import { arrowsOf } from "./picture.js";

/** Graphviz's time grows much faster than the graph, and a larger picture cannot be read. */
const MOST_NODES = 5000;
const MOST_ARROWS = 5000;

const ADVICE = "narrow it with --target, or give --to dot and draw that";

function checkSize(arrangement: Arrangement): void {
  const nodeCount = arrangement.order.length;
  let arrowCount = 0;
  for (const _ of arrowsOf(arrangement)) arrowCount++;
  if (nodeCount <= MOST_NODES && arrowCount <= MOST_ARROWS) return;
  const found = `${counted(nodeCount, "item")} and ${counted(arrowCount, "edge")}`;
  throw new InputError(
    `expected at most ${formatThousands(MOST_NODES)} items and ${formatThousands(MOST_ARROWS)} edges to draw, found ${found}; ${ADVICE}`,
  );
}

/** The graph as Graphviz draws it. */
export async function svgText(arrangement: Arrangement): Promise<string> {
  checkSize(arrangement);
  // Graphviz copies ids into titles and comments with too little escaping, so they are numbers, and go.
  const ids = Array.from(arrangement.order, (_, place) => String(place));
  const graphviz = await instance();
  const svg = graphviz.renderString([...dotText(arrangement, ids)].join(""), { format: "svg" });
  return svg.replace(/^(<title>.*<\/title>|<!DOCTYPE[^>]*>|<!--[\s\S]*?-->)\n/gm, "");
}
