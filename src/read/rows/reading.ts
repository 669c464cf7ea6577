import type { GraphFile, Rows } from "../../model/graph-file.js";
import type { Decision } from "../schema/decide.js";
import type { Table } from "../schema/table.js";

/** A table, how it is to be read, and the file that its rows go into. */
export interface RowReading extends Decision {
  readonly table: Table;
  /** The user's own codes for nobody. */
  readonly unknown: readonly string[];
  /** The column of weights. */
  readonly weight: number | undefined;
  readonly file: GraphFile;
}

/** What is known of the rows once they are read. */
export type RowsRead = Pick<Rows, "owners" | "lastLines" | "areNumbered"> &
  Partial<Pick<Rows, "newCells" | "cellsWithout">>;
