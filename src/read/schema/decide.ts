// The one procedure that decides which cells are the graph: options, then presets, then a clear winner, or ask.
import type { Schema, Separator } from "../../model/schema.js";
import type { ReadOptions } from "../common/options.js";
import { headedSchemas } from "./candidates.js";
import type { Cells } from "./cells.js";
import { type ColumnChoice, choiceOf, columnNamed, columnsOf, edgeSchema } from "./columns.js";
import { Evidence } from "./evidence.js";
import { findColumn, plain } from "./headings.js";
import { hasRow, mentionsIn } from "./mentions.js";
import { findPreset } from "./presets.js";
import { ask } from "./question.js";
import { RowIds } from "./row-ids.js";
import { chooseSeparator } from "./separator.js";
import type { Table } from "./table.js";
import { unheadedSchemas } from "./unheaded.js";

const NOT_FORWARD =
  /^(undirected|depends.?on|requires|needs|imports|uses|(is.)?blocked.?by|child(.?of)?|relate[sd].?to|spouse|sibling)$/i;

export interface Decision {
  /** With only the separators that an option gave. */
  readonly schema: Schema;
  /** One for each reference. */
  readonly separators: readonly Separator[];
  readonly dialect?: string;
  /** Whether no option or heading says what the edges mean, as `from` and `to` do not. */
  readonly isNeutral?: boolean;
  readonly cells: Cells;
}

function byOption(table: Table, choice: ColumnChoice): Schema {
  const references = choice.references.map((own) => ({ ...own, column: columnNamed(table, own.column) }));
  return { ...choice, id: columnNamed(table, choice.id), references };
}

function byRank(evidence: Evidence): Schema {
  const { table, columns } = evidence;
  const headings = table.hasHeadings ? table.headings : [];
  const { schemas, isFirm } = headedSchemas(evidence);
  if (!isFirm) {
    const unheaded = unheadedSchemas(evidence);
    if (unheaded.isFirm && schemas.length === 0) return unheaded.schemas[0];
    ask(table, { kind: "columns-unknown", headings }, [...schemas, ...unheaded.schemas]);
  }
  const used = schemas.flatMap(columnsOf);
  const named = headings.filter((_, at) => used.includes(at));
  if (schemas.length > 1) ask(table, { kind: "columns-ambiguous", headings: named }, schemas);
  // An edge's type may turn it round. `Predecessor` and `parent` say the direction themselves.
  const [[schema], [end, start]] = [schemas, used];
  const text = columns[findColumn(headings, "linkType") ?? -1]?.values.find((own) => NOT_FORWARD.test(own));
  if (text && schema.rowIs === "edge" && !columns[start].hint)
    ask(table, { kind: "edge-direction", text }, [edgeSchema(end, start), schema]);
  return schema;
}

/** Planners count the rows under `Predecessors`, where tasks have no numbers of their own. Elsewhere that is asked. */
function withRowNumbers({ table, columns, cells }: Evidence, schema: Schema): Schema {
  const [id, { heading, isList, texts, values }] = columnsOf(schema).map((at) => columns[at]);
  if (schema.match || !isList || id.texts.some((text) => /^[\d.]+$/.test(text))) return schema;
  const ids = new RowIds(cells, cells.column(id.at), [], "rows");
  const mentions = values.flatMap((text) => mentionsIn(text, "space", ids));
  if (!mentions.some(hasRow) || !mentions.every(({ name }) => /^[\d.]+$/.test(name))) return schema;
  const namesItself = (text: string, at: number): boolean =>
    mentionsIn(text, "space", ids).some(({ name }) => name === `${at + 1}`);
  const fits = mentions.every(hasRow) && !texts.some(namesItself);
  const [counted, exact] = [{ ...schema, match: "rows" } as const, { ...schema, match: "exact" } as const];
  // A planner counts blank rows too, and numbers them from 1.
  const hasBlankRow = cells.lines.view().some((line, row) => line > cells.lastLines.values[row - 1] + 1);
  const isPlan = plain(heading) === "predecessors" && !table.isObjects && !texts.includes("0");
  if (fits && isPlan && !hasBlankRow && !id.texts.includes("")) return counted;
  ask(table, { kind: "row-numbers", heading }, fits ? [counted, exact] : [exact]);
}

/** Throws a `Question` where the table does not decide. */
export function decideSchema(table: Table, options: ReadOptions): Decision {
  const [choice, evidence] = [choiceOf(options), new Evidence(table)];
  const { cells, columns } = evidence;
  const preset = choice ? undefined : findPreset(columns);
  const found = choice ? byOption(table, choice) : (preset?.schema ?? byRank(evidence));
  const isNeutral = !choice && !columns[found.references[0].column].hint;
  if (found.rowIs === "edge") return { schema: found, separators: [], cells, isNeutral };
  const owners = cells.column(found.id, columnsOf(found));
  const schema = withRowNumbers(evidence, found);
  const ids = new RowIds(cells, owners, options.unknown, schema.match);
  const separators = schema.references.map((reference, at) => {
    if (reference.separator) return reference.separator;
    const { ways, doubt } = chooseSeparator(ids, reference.column, columns[reference.column].isList);
    const parted = (separator: Separator): Schema => ({
      ...schema,
      references: schema.references.with(at, { ...reference, separator }),
    });
    return doubt ? ask(table, doubt.fault, ways.map(parted), doubt.line) : ways[0];
  });
  return { schema, separators, dialect: preset?.dialect, cells };
}
