import type { ComponentChild, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Layout } from "../../../model/layout.js";
import type { Schema } from "../../../model/schema.js";
import type { Preview } from "../../../read/common/preview.js";
import { edgeSchema, itemSchema } from "../../../read/schema/columns.js";
import { useWords } from "../words/catalogue.js";
import type { OpenFile } from "./open-file.js";

const ROLES = ["none", "item", "before", "after"] as const;
const MAX_COLUMNS = 200;
const LONGEST_CELL = 60;

type Role = (typeof ROLES)[number];

function columnsIn({ rows }: Preview): number[] {
  return [...Array(Math.min(MAX_COLUMNS, Math.max(...rows.map(({ cells }) => cells.length)))).keys()];
}

interface TableProps {
  readonly preview: Preview;
  readonly headerLine: number | undefined;
  /** What stands above a column; by default, its number. */
  head?(column: number): ComponentChild;
  /** What stands before a row; by default, its line. */
  lead?(line: number): ComponentChild;
}

export function FirstRows({ preview, headerLine, head, lead }: TableProps): JSX.Element {
  const { reading } = useWords();
  const columns = columnsIn(preview);
  const classOf = (line: number, at: number): string | undefined => {
    if (headerLine === undefined ? at === 0 : line === headerLine) return "headings";
    return line < (headerLine ?? 0) ? "skipped" : undefined;
  };
  return (
    <div class="first-rows">
      <table aria-label={reading.firstRows}>
        <thead>
          <tr>
            {headerLine !== undefined && <td />}
            {columns.map((column) => (
              <th key={column}>{head?.(column) ?? column + 1}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {preview.rows.map(({ line, cells }, at) => (
            <tr key={at} class={classOf(line, at)}>
              {headerLine !== undefined && <th scope="row">{lead?.(line) ?? line}</th>}
              {columns.map((column) => (
                <td key={column}>{cells[column]?.slice(0, LONGEST_CELL)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Each column's role in the graph as it stands, which `flip` may have turned round. */
function rolesIn(schema: Schema | undefined, flip: boolean | undefined): ReadonlyMap<number, Role> {
  const roles = new Map<number, Role>(schema && [[schema.id, "item"]]);
  for (const { column, direction } of schema?.references ?? [])
    roles.set(column, (direction === "before") === Boolean(flip) ? "after" : "before");
  return roles;
}

interface Props {
  readonly file: OpenFile;
  readonly preview: Preview;
  /** Absent for a file that was not read. */
  readonly layout?: Layout;
}

/** A choice of the header among the rows, and above each column of what it holds. */
export function ColumnPicker({ file, preview, layout }: Props): JSX.Element {
  const { reading } = useWords();
  const { options } = file.source;
  const { schema, sheet } = layout ?? options;
  const group = useId();
  const [roles, setRoles] = useState(rolesIn(schema, options.flip));
  const [areEdges, setEdges] = useState(schema?.rowIs === "edge");
  const [headerLine, setHeaderLine] = useState(schema?.headerLine ?? preview.headerLine);
  const columns = columnsIn(preview);
  const [items, before, after] = ROLES.slice(1).map((role) => columns.filter((at) => roles.get(at) === role));
  const references = before.length + after.length;
  const read = (): void => {
    const [start, end] = [...before, ...items, ...after];
    const picked =
      areEdges && references === 1 ? edgeSchema(start, end) : itemSchema(items[0], before, after);
    // The roles say which way the edges run.
    file.reread({
      ...options,
      sheet,
      schema: { ...picked, headerLine },
      columns: undefined,
      flip: undefined,
    });
  };
  const roleChoice = (column: number): JSX.Element => (
    <select
      aria-label={reading.role(reading.column(column + 1))}
      class={roles.get(column)}
      value={roles.get(column) ?? "none"}
      onChange={({ currentTarget }) => setRoles(new Map(roles).set(column, currentTarget.value as Role))}
    >
      {ROLES.map((role) => (
        <option key={role} value={role}>
          {reading.roles[role]}
        </option>
      ))}
    </select>
  );
  const headerChoice = (line: number): JSX.Element => (
    <label class="check">
      <input
        type="radio"
        name={group}
        value={line}
        aria-label={line > 0 ? reading.headerOn(line) : undefined}
        checked={line === headerLine}
        onChange={() => setHeaderLine(line)}
      />
      {line > 0 ? line : reading.noHeader}
    </label>
  );
  return (
    <section class="stack picker">
      <p class="note">
        {headerLine !== undefined && `${reading.pickHeader} `}
        {reading.pickAdvice}
      </p>
      <FirstRows preview={preview} headerLine={headerLine} head={roleChoice} lead={headerChoice} />
      {headerLine !== undefined && headerChoice(0)}
      <label class="check" hidden={references !== 1}>
        <input type="checkbox" checked={areEdges} onChange={() => setEdges(!areEdges)} />
        {reading.rowsAreEdges}
      </label>
      <div class="buttons">
        <button
          type="button"
          class="primary"
          disabled={items.length !== 1 || references === 0}
          onClick={read}
        >
          {reading.readPicked}
        </button>
      </div>
    </section>
  );
}
