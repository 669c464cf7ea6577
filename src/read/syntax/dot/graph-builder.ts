import { IntList } from "../../../base/int-list.js";
import { GraphFile } from "../../../model/graph-file.js";
import { Labels } from "../../../model/names/labels.js";
import { NameTable } from "../../../model/names/name-table.js";
import { Weights } from "../../../model/weights.js";
import { FaultError } from "../../../text/fault.js";
import { checkLimit } from "../../common/limit.js";
import { DOT_FAULTS } from "./faults.js";
import { HTML, plainLabel, RECORD } from "./label.js";
import type { Attributes, Nodes } from "./subgraph.js";

const MAX_NODES = 5_000_000;
const MAX_EDGES = 10_000_000;

/** Makes a `GraphFile` of what the parser finds. An attribute can be set again, so they are read last. */
export class GraphBuilder {
  name = "";
  isStrict = false;
  private readonly file = new GraphFile();
  /** For each node: the line that first names it or gives its weight, and the kind of its label. */
  private readonly lines = new IntList();
  private readonly styles = new IntList();
  private readonly rawLabels = new Labels();
  private readonly nodeWeights = new Labels();
  private readonly edgeWeights = new Labels();
  /** The edges that a later statement can name again: all in a strict graph, else those with a key. */
  private readonly edgeNames = new NameTable();
  private readonly namedEdges = new IntList();
  private written = 0;

  constructor(readonly weightName: string | undefined) {}

  addNode(name: string, defaults: Attributes, line: number): number {
    const node = this.file.names.intern(name);
    if (node < this.lines.length) return node;
    checkLimit(node + 1, MAX_NODES, "dot-nodes", line);
    this.lines.push(line);
    this.styles.push(0);
    this.describeNode(node, defaults, line);
    return node;
  }

  describeNode(node: number, { label, isHtml, shape, weight }: Attributes, line: number): void {
    const styles = this.styles.values;
    if (shape !== undefined) styles[node] = (styles[node] & HTML) | (/^m?record$/i.test(shape) ? RECORD : 0);
    if (label !== undefined) {
      styles[node] = (styles[node] & RECORD) | (isHtml ? HTML : 0);
      this.rawLabels.set(node, label);
    }
    if (weight !== undefined) {
      this.lines.values[node] = line;
      this.nodeWeights.set(node, weight);
    }
  }

  /** An edge from each tail to each head. */
  addEdges(tails: Nodes, heads: Nodes, defaults: Attributes, own: Attributes, line: number): void {
    const { file } = this;
    this.written += tails.length * heads.length;
    checkLimit(this.written, MAX_EDGES, "dot-edges", line);
    for (const tail of tails) {
      for (const head of heads) {
        const edge = this.edgeNumber(tail, head, this.isStrict ? "" : own.key);
        const isNew = edge === file.from.length;
        if (isNew) file.addEdge(tail, head, line);
        const weight = own.weight ?? (isNew ? defaults.weight : undefined);
        if (weight !== undefined) this.edgeWeights.set(edge, weight);
      }
    }
  }

  finish(): GraphFile {
    const { file, weightName } = this;
    for (const [node, raw] of this.rawLabels) {
      if (raw === "\\N") continue;
      const label = plainLabel(raw, this.styles.values[node], () => file.names.text(node), this.name);
      if (label !== "") file.labels.set(node, label);
    }
    if (weightName && this.edgeWeights.size + this.nodeWeights.size > 0)
      file.weights = this.weights(weightName);
    return file;
  }

  /** The edge that has this key already, or the number of the next. */
  private edgeNumber(tail: number, head: number, key: string | undefined): number {
    const next = this.file.from.length;
    if (key === undefined) return next;
    const index = this.edgeNames.intern(`${tail} ${head} ${key}`);
    if (index === this.namedEdges.length) this.namedEdges.push(next);
    return this.namedEdges.values[index];
  }

  /** Those of the edges, or if no edge has the attribute, those of the nodes. */
  private weights(name: string): Weights {
    const { file, edgeWeights, nodeWeights } = this;
    const { names, from, to } = file;
    const weights = new Weights(edgeWeights.size > 0 ? "edges" : "items", name);
    const set = (index: number, text: string | undefined, line: number, owner: string): void => {
      const keyword = weights.of === "edges" ? "edge" : "node";
      // Graphviz gives a default only to its own attribute. For another, 0 is as likely as 1.
      const weight = text?.trim() || (name === "weight" && keyword === "edge" ? "1" : "");
      if (!weight)
        throw new FaultError(DOT_FAULTS, { kind: "dot-no-weight", name, owner, keyword }, { line });
      weights.set(index, weight, line, owner);
    };
    for (let edge = 0; weights.of === "edges" && edge < from.length; edge++) {
      const owner = `${names.text(from.values[edge])} -> ${names.text(to.values[edge])}`;
      set(edge, edgeWeights.get(edge), file.lineOf(edge), owner);
    }
    for (let node = 0; weights.of === "items" && node < names.count; node++)
      set(node, nodeWeights.get(node), this.lines.values[node], names.text(node));
    return weights;
  }
}
