import { type Note, noteOf } from "../../model/graph-file.js";
import type { Schema } from "../../model/schema.js";
import type { ReadOptions } from "../common/options.js";
import { spellColumns } from "./columns.js";
import { SCHEMA_WORDING, type SchemaFault } from "./faults.js";
import type { Table } from "./table.js";

/** A doubt about the reading, and the options that would settle it, best first. `readOrAsk` puts it to the user. */
export class Question extends Error {
  readonly doubt: Note;

  constructor(
    fault: SchemaFault,
    line: number | undefined,
    readonly ways: readonly ReadOptions[],
  ) {
    super(fault.kind);
    this.doubt = noteOf(SCHEMA_WORDING, fault, line);
  }
}

/** An answer to a question. A schema is offered as the option `columns`. */
type Way = Schema | ReadOptions;

export function ask(table: Table, fault: SchemaFault, ways: readonly Way[], line = table.line): never {
  const options = ways.map((way) => ("rowIs" in way ? { columns: spellColumns(table, way) } : way));
  throw new Question(fault, line, options);
}
