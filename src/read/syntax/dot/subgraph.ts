import type { IntList } from "../../../base/int-list.js";

/** The attributes that mean something to us. */
export interface Attributes {
  label?: string;
  isHtml?: boolean;
  shape?: string;
  key?: string;
  /** The value of the attribute that the option `weight` names. */
  weight?: string;
}

export type Nodes = readonly number[];
type Defaults = Readonly<Record<"node" | "edge", Attributes>>;

/** The graph or a subgraph. One with a name can be opened again, and then goes on where it stopped. */
export class Subgraph {
  /** What new nodes and edges start with. */
  defaults: Defaults = { node: {}, edge: {} };
  isEmpty = true;
  private own: Defaults = this.defaults;
  private named: Map<string, Subgraph> | undefined;
  private known: number[] = [];
  /** The starts and ends of the stretches of `mentions` that are its own and not yet in `known`. */
  private stretches: number[] = [];

  /** `mentions` gets each node that is named inside any subgraph, so that nesting copies nothing. */
  constructor(
    private readonly mentions: IntList,
    readonly name?: string,
  ) {}

  setDefaults(kind: keyof Defaults, attributes: Attributes): void {
    this.own = { ...this.own, [kind]: { ...this.own[kind], ...attributes } };
    this.defaults = { ...this.defaults, [kind]: { ...this.defaults[kind], ...attributes } };
  }

  /** Opens a subgraph of this one. */
  open(name: string | undefined): Subgraph {
    const child = (name !== undefined && this.named?.get(name)) || new Subgraph(this.mentions, name);
    if (name !== undefined) this.named = (this.named ?? new Map()).set(name, child);
    const { node, edge } = this.defaults;
    child.defaults = { node: { ...node, ...child.own.node }, edge: { ...edge, ...child.own.edge } };
    child.stretches.push(this.mentions.length);
    return child;
  }

  close(): void {
    if (this.stretches.at(-1) !== this.mentions.length) this.isEmpty = false;
    this.stretches.push(this.mentions.length);
  }

  /** Its nodes, with those of its subgraphs, rising. */
  members(): Nodes {
    const { stretches } = this;
    if (stretches.length === 0) return this.known;
    const nodes = new Set(this.known);
    for (let index = 0; index < stretches.length; index += 2) {
      for (let at = stretches[index]; at < stretches[index + 1]; at++) nodes.add(this.mentions.values[at]);
    }
    this.stretches = [];
    this.known = [...nodes].sort((a, b) => a - b);
    return this.known;
  }
}
