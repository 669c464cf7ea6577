// Graphviz itself reads the file, so that every corner of its language means what it means there.
import { instance, type RenderError } from "@viz-js/viz";
import { InputError } from "../../../base/input-error.js";
import { printable } from "../../../base/quote.js";
import { GraphFile } from "../graph-file.js";
import { edgeKey, type Outline, outlineDot } from "./dot-outline.js";

/** The part of Graphviz's `dot_json` that we use. The subgraphs come first among the objects. */
interface Parsed {
  readonly directed: boolean;
  readonly _subgraph_cnt: number;
  readonly objects?: readonly { readonly name: string; readonly label?: string }[];
  readonly edges?: readonly { readonly tail: number; readonly head: number }[];
}

/** Said last, these overrule the file's own: no layout is computed, and the text is already decoded. */
const NO_LAYOUT = ' graph [layout=nop splines=none overlap=true charset="utf-8"] ';

/** Graphviz renames every node whose name begins with `%`. This noncharacter hides the sign from it. */
const GUARD = "\ufdd0";

function prepared(text: string, { end, percents }: Outline): string {
  const body = end === undefined ? text : `${text.slice(0, end)}${NO_LAYOUT}}`;
  const cuts = [0, ...percents.map((offset) => offset + 1)];
  return cuts.map((cut, index) => body.slice(cut, cuts[index + 1])).join(GUARD);
}

function refusal({ message }: RenderError): InputError {
  const line = /in line (\d+)/.exec(message)?.[1];
  const cause = message.replace(/ in line \d+( of input)?/, "").replaceAll(GUARD, "");
  const advice = /near|delimited/.test(cause)
    ? "; a name that is not a plain word or number needs quotes"
    : "";
  return new InputError(`expected DOT, found what Graphviz calls a ${printable(cause)}${advice}`, {
    line: line ? Number(line) : undefined,
  });
}

async function parse(source: string): Promise<Parsed> {
  const graphviz = await instance();
  const { output, errors } = graphviz.render(source, {
    format: "dot_json",
    engine: "nop",
    nodeAttributes: { pos: "0,0" },
  });
  // It only warns when it splits a name such as 2nd in two.
  const fault = errors.find(({ message }) => output === undefined || message.startsWith("syntax"));
  if (fault) throw refusal(fault);
  if (output === undefined) throw new InputError("expected a digraph, found none");
  // It leaves the rarer control characters unescaped.
  const escaped = (control: string): string =>
    control === "\n" ? control : JSON.stringify(control).slice(1, -1);
  return JSON.parse(output.replaceAll(GUARD, "").replace(/\p{Cc}/gu, escaped));
}

/** A label on one line, with `\N` as the node's name. */
function plainLabel(label: string, name: string): string {
  return label.replace(/\\([Nnlr\\])/g, (_, code) => (code === "N" ? name : code === "\\" ? code : " "));
}

/** Reads a digraph: `a -> b` puts a first. The text's line ends are `\n`. */
export async function readDot(text: string): Promise<GraphFile> {
  const outline = outlineDot(text);
  const {
    directed,
    _subgraph_cnt: subgraphCount,
    objects = [],
    edges = [],
  } = await parse(prepared(text, outline));
  if (!directed) throw new InputError("expected a digraph, found a graph whose edges have no direction");
  const file = new GraphFile();
  const nodes = objects.map(({ name, label }, index) => {
    if (index < subgraphCount) return -1;
    const node = file.names.intern(name);
    if (label && label !== "\\N") file.labels.set(node, plainLabel(label, name));
    return node;
  });
  for (const { tail, head } of edges) {
    file.addEdge(
      nodes[tail],
      nodes[head],
      outline.lines.get(edgeKey(objects[tail].name, objects[head].name)) ?? 0,
    );
  }
  return file;
}
