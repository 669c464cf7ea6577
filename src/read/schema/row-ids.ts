import type { Match } from "../../model/schema.js";
import { asWholeNumber } from "../common/whole-number.js";
import type { Cells } from "./cells.js";
import { findColumn } from "./headings.js";
import { type Ids, loosely, NOBODY } from "./mentions.js";
import { textAt } from "./table.js";

const [ROW, PLACEHOLDER] = [1, 2];

/** The rows of a table by their ids, and how a name finds one. */
export class RowIds implements Ids {
  /** Where ids hold only within a family: the `family:` of the row at hand. */
  prefix = "";
  /** By node: `ROW`, or `PLACEHOLDER` for a row whose id stands for nobody. */
  private readonly states: Uint8Array;
  private readonly signs = new Map<string, boolean>();
  private looseIds: Map<string, number | undefined> | undefined;
  private numbered: Int32Array | undefined;

  /** `owners` has the node of each row, or a negative number. `unknown` are the user's own codes for nobody. */
  constructor(
    readonly cells: Cells,
    readonly owners: Int32Array,
    readonly unknown: readonly string[] = [],
    readonly match?: Match,
  ) {
    this.states = new Uint8Array(cells.names.count);
    for (let row = 0; row < owners.length; row++) if (owners[row] >= 0) this.states[owners[row]] = ROW;
  }

  hasRow(node: number): boolean {
    return node < this.states.length && this.states[node] > 0;
  }

  /** Whether a reference to this node is one to its row. */
  isRow(node: number): boolean {
    return node < this.states.length && this.states[node] === ROW;
  }

  takeForNobody(node: number): void {
    this.states[node] = PLACEHOLDER;
  }

  isNobody(name: string): boolean {
    return NOBODY.test(name) || this.unknown.includes(name);
  }

  hold(sign: "," | " "): boolean {
    const holds = (node: number): boolean =>
      node >= 0 && this.cells.names.bytes(node).includes(sign.charCodeAt(0));
    if (!this.signs.has(sign)) this.signs.set(sign, this.match !== "rows" && this.owners.some(holds));
    return this.signs.get(sign) === true;
  }

  find(name: string): number | undefined {
    const isNumber = /^\d[\d.e+]*$/.test(name);
    const exact = isNumber && this.match === "rows" ? undefined : this.rowSpelt(name);
    if (exact !== undefined || this.unknown.includes(name)) return exact;
    const node = isNumber ? this.rowNumbered(asWholeNumber(name)) : undefined;
    if (node !== undefined || this.match !== "loose" || this.isNobody(name)) return node;
    this.looseIds ??= this.looseKeys();
    // A mother may be named by her label, and have her row under another family name.
    const key = loosely(this.prefix + name);
    return this.looseIds.get(key) ?? this.looseIds.get(key.slice(key.indexOf(":") + 1));
  }

  private rowSpelt(name: string): number | undefined {
    const node = this.cells.find(this.prefix + name);
    return node !== undefined && this.isRow(node) ? node : undefined;
  }

  private rowNumbered(number: string): number | undefined {
    if (this.match !== "rows") return this.rowSpelt(number) ?? this.rowSpelt(`${number}.0`);
    this.numbered ??= this.owners.filter((node) => node >= 0);
    return this.numbered[Number(number) - 1];
  }

  /** The rows by their ids, and by the labels that only one has. */
  private looseKeys(): Map<string, number | undefined> {
    const [keys, { cells, owners }] = [new Map<string, number | undefined>(), this];
    const label = findColumn(cells.table.headings, "label");
    let at = 0;
    for (const row of label === undefined ? [] : cells.table.rows()) {
      const [key, node] = [loosely(textAt(row, label)), owners[at++]];
      if (at > owners.length) break;
      if (node >= 0) keys.set(key, keys.has(key) && keys.get(key) !== node ? undefined : node);
    }
    for (const node of owners) if (node >= 0) keys.set(loosely(cells.names.text(node)), node);
    return keys;
  }
}
