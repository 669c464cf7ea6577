/** The first rows of a table, from which a person can choose its schema. */
export interface Preview {
  /** The likeliest header: its line, or 0 for none. Absent for objects, whose first row is their keys. */
  readonly headerLine?: number;
  readonly rows: readonly { readonly line: number; readonly cells: readonly string[] }[];
}
