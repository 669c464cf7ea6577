// The grammar of DOT, at https://graphviz.org/doc/info/lang.html.
import { IntList } from "../../../base/int-list.js";
import { checkLimit } from "../../common/limit.js";
import type { GraphBuilder } from "./graph-builder.js";
import { Scanner } from "./scanner.js";
import { type Attributes, type Nodes, Subgraph } from "./subgraph.js";

/** The parser recurses, three calls for each. */
const MAX_DEPTH = 1000;
const MAX_NAMED_SUBGRAPHS = 250_000;
/** The ends of a statement's edges wait in memory for the attributes that follow them. */
const MAX_CHAIN = 2_000_000;

/** What stands on one side of an arrow. */
type End = Subgraph | Nodes;

const NONE: Attributes = {};

function nodesOf(end: End): Nodes {
  return end instanceof Subgraph ? end.members() : end;
}

/** A subgraph with no name cannot grow again, and its nodes alone take far less memory. */
function settled(subgraph: Subgraph): End {
  return subgraph.name === undefined ? subgraph.members() : subgraph;
}

/** Reads one digraph into a builder. Nodes and edges come in the order in which Graphviz makes them. */
export class Parser {
  private readonly scanner: Scanner;
  private readonly mentions = new IntList();
  private scope = new Subgraph(this.mentions);
  private depth = 0;
  private namedSubgraphs = 0;

  constructor(
    text: string,
    private readonly builder: GraphBuilder,
  ) {
    this.scanner = new Scanner(text);
  }

  parse(): void {
    const { scanner, builder } = this;
    builder.isStrict = scanner.take("strict");
    if (scanner.is("graph")) throw scanner.error({ kind: "dot-undirected" });
    scanner.expect("digraph");
    if (scanner.isId) builder.name = scanner.takeId();
    scanner.expect("{");
    while (!scanner.take("}")) this.statement();
    while (scanner.is(";")) scanner.expect(";");
    if (scanner.isId || !scanner.is("")) {
      throw scanner.error({ kind: "dot-after-graph", found: scanner.text });
    }
  }

  private statement(): void {
    const { scanner } = this;
    if (scanner.take(";")) return;
    if (scanner.is("node") || scanner.is("edge") || scanner.is("graph")) {
      this.defaults();
      return;
    }
    const { line } = scanner;
    const name = scanner.isId ? this.nodeName() : undefined;
    if (name !== undefined && scanner.take("=")) {
      scanner.takeId();
      return;
    }
    const first = name === undefined ? this.subgraph("}") : this.nodeList(name, line);
    if (scanner.is("--")) throw scanner.unexpected("->");
    if (scanner.is("->")) {
      this.edges(first);
      return;
    }
    const attributes = this.attributes();
    if (first instanceof Subgraph || attributes === NONE) return;
    for (const node of first) this.builder.describeNode(node, attributes, line);
  }

  private defaults(): void {
    const { scanner } = this;
    const kind = scanner.text;
    scanner.expect(kind);
    if (!scanner.is("[")) {
      throw scanner.error({ kind: "dot-token", sign: "[", found: scanner.text, mayNeedQuotes: true });
    }
    const attributes = this.attributes();
    // Only an edge's own key names it.
    if (kind === "node" || kind === "edge") this.scope.setDefaults(kind, { ...attributes, key: undefined });
  }

  private edges(first: End): void {
    const { scanner } = this;
    const ends = [first];
    const lines: number[] = [];
    while (scanner.take("->")) {
      const { line } = scanner;
      checkLimit(lines.push(line), MAX_CHAIN, "dot-chain", line);
      ends.push(scanner.isId ? this.nodeList(this.nodeName(), line) : settled(this.subgraph()));
    }
    const attributes = this.attributes();
    for (const [index, line] of lines.entries()) {
      const [tail, head] = [ends[index], ends[index + 1]];
      if ([tail, head].some((end) => (end instanceof Subgraph ? end.isEmpty : end.length === 0))) continue;
      this.builder.addEdges(nodesOf(tail), nodesOf(head), this.scope.defaults.edge, attributes, line);
    }
  }

  private subgraph(expected?: string): Subgraph {
    const { scanner, scope } = this;
    const hasKeyword = scanner.take("subgraph");
    const name = hasKeyword && scanner.isId ? scanner.takeId() : undefined;
    checkLimit(++this.depth, MAX_DEPTH, "dot-depth", scanner.line);
    if (name !== undefined)
      checkLimit(++this.namedSubgraphs, MAX_NAMED_SUBGRAPHS, "dot-subgraphs", scanner.line);
    if (!scanner.take("{")) throw scanner.unexpected(hasKeyword ? "{" : expected);
    const subgraph = scope.open(name);
    this.scope = subgraph;
    while (!scanner.take("}")) this.statement();
    subgraph.close();
    this.scope = scope;
    this.depth--;
    return subgraph;
  }

  /** Text pasted from a web page is indented with no-break spaces, which DOT takes for letters. */
  private nodeName(): string {
    const { scanner } = this;
    if (scanner.kind === "word" && scanner.text.trim() !== scanner.text) {
      const code = /\s/.exec(scanner.text)?.[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
      throw scanner.error({ kind: "dot-blank", code: code ?? "" });
    }
    return scanner.takeId();
  }

  /** `a:port:n, b`, from after its first name. */
  private nodeList(name: string, line: number): number[] {
    const nodes = [this.node(name, line)];
    while (this.scanner.take(",")) nodes.push(this.node(this.nodeName(), line));
    return nodes;
  }

  private node(name: string, line: number): number {
    const { scanner } = this;
    const node = this.builder.addNode(name, this.scope.defaults.node, line);
    if (this.depth > 0) this.mentions.push(node);
    for (let part = 0; part < 2 && scanner.take(":"); part++) scanner.takeId();
    return node;
  }

  /** Any number of `[name=value, …]`. */
  private attributes(): Attributes {
    const { scanner } = this;
    if (!scanner.is("[")) return NONE;
    const attributes: Attributes = {};
    while (scanner.take("[")) {
      while (!scanner.take("]")) {
        const name = scanner.takeId();
        scanner.expect("=");
        const isHtml = scanner.kind === "html";
        const value = scanner.takeId();
        if (name === "label") attributes.isHtml = isHtml;
        if (name === "label" || name === "shape" || name === "key") attributes[name] = value;
        if (name === this.builder.weightName) attributes.weight = value;
        if (!scanner.take(",")) scanner.take(";");
      }
    }
    return attributes;
  }
}
