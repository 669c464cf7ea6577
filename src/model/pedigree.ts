import { IntList } from "../base/int-list.js";
import { NameTable } from "./names/name-table.js";

/** `parent` is a parent of either sex. `guardian` is no parent by birth, so sex and age prove nothing. */
export const Role = { father: 0, mother: 1, parent: 2, guardian: 3 } as const;
export type Role = (typeof Role)[keyof typeof Role];

/** The families of a GEDCOM file, by number. A person's place in one is what can be deleted there. */
export interface FamilyRecords {
  /** The family that states each edge of the file. */
  readonly familyOf: Int32Array;
  idOf(family: number): string;
  /** The lines that give a node this place, in its own record and in the family's, with those under them. Rising. */
  linesOf(family: number, node: number, as: "parent" | "child"): number[];
}

/**
 * What a file says about its individuals beyond the graph, for checks and repairs. Readers gather it only on
 * request. Nodes are those of the file, and a line is 0 when it is unknown. 16 bytes a record, 24 a link.
 */
export class Pedigree {
  /** Each distinct sex and date, as written. */
  readonly texts = new NameTable();
  /** One for each row or record, repeated ones too. `sex` and `birth` are in `texts`, or −1. */
  readonly records = { node: new IntList(), line: new IntList(), sex: new IntList(), birth: new IntList() };
  /** Baptisms, deaths and the like. `date` is in `texts`, and `maxAge` is the greatest likely age at it, in years. */
  readonly events = { node: new IntList(), date: new IntList(), maxAge: new IntList() };
  /** One for each parent that is named. `record` is the one that names it, or −1; `column` counts a table's columns of parents from 0. */
  readonly links = {
    parent: new IntList(),
    child: new IntList(),
    role: new IntList(),
    line: new IntList(),
    record: new IntList(),
    column: new IntList(),
  };

  /** Adds a row or record, and returns its index. `sex` and `birth` are empty where the file has none. */
  addRecord(node: number, line: number, sex: string, birth: string): number {
    const { records, texts } = this;
    records.node.push(node);
    records.line.push(line);
    records.sex.push(sex === "" ? -1 : texts.intern(sex));
    records.birth.push(birth === "" ? -1 : texts.intern(birth));
    return records.node.length - 1;
  }

  addEvent(node: number, date: string, maxAge: number): void {
    const { events } = this;
    events.node.push(node);
    events.date.push(this.texts.intern(date));
    events.maxAge.push(maxAge);
  }

  /** In a table, give the child's row as `record`, and add each row's links before the next row's. */
  addLink(parent: number, child: number, role: Role, line: number, record = -1, column = 0): void {
    const { links } = this;
    links.parent.push(parent);
    links.child.push(child);
    links.role.push(role);
    links.line.push(line);
    links.record.push(record);
    links.column.push(column);
  }
}
