import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { spellColumns } from "../../../formats/graph/columns.js";
import { useWords } from "../words/catalogue.js";
import type { OpenFile } from "./file-panel.js";

const ROLES = ["none", "item", "before", "after"] as const;
const MOST_COLUMNS = 200;
const LONGEST_CELL = 60;

type Role = (typeof ROLES)[number];

interface Props {
  readonly file: OpenFile;
  readonly rows: readonly (readonly string[])[];
  readonly looksHeaded: boolean;
}

/** The first rows of a table, with a choice above each column of what it holds. */
export function ColumnPicker({ file, rows, looksHeaded }: Props): JSX.Element {
  const { reading } = useWords();
  const width = Math.min(MOST_COLUMNS, Math.max(...rows.map(({ length }) => length)));
  const [roles, setRoles] = useState<readonly Role[]>(Array(width).fill("none"));
  const [hasHeadings, setHasHeadings] = useState(looksHeaded);
  const [items, before, after] = ROLES.slice(1).map((role) =>
    [...roles.keys()].filter((at) => roles[at] === role),
  );
  const isComplete = items.length === 1 && before.length > 0 !== after.length > 0;
  const read = (): void => {
    const headings = roles.map((_, column) => (hasHeadings && rows[0][column]) || "");
    const columns = spellColumns(headings, { rowIs: "item", item: items[0], parents: [...before, ...after] });
    file.reread({ ...file.source.options, columns, flip: after.length > 0 });
  };
  return (
    <section class="stack">
      <div>
        <h3 class="heading">{reading.byHand}</h3>
        <p class="note">{reading.pickAdvice}</p>
      </div>
      <div class="first-rows">
        <table aria-label={reading.firstRows}>
          <thead>
            <tr>
              {roles.map((role, column) => (
                <th key={column}>
                  <select
                    aria-label={reading.role(reading.column(String(column + 1)))}
                    class={role}
                    value={role}
                    onChange={({ currentTarget }) =>
                      setRoles(roles.with(column, currentTarget.value as Role))
                    }
                  >
                    {ROLES.map((own) => (
                      <option key={own} value={own}>
                        {reading.roles[own]}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <tr key={at} class={at === 0 && hasHeadings ? "headings" : undefined}>
                {roles.map((role, column) => (
                  <td key={column} class={role}>
                    {row[column]?.slice(0, LONGEST_CELL)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="buttons">
        <button type="button" class="primary" disabled={!isComplete} onClick={read}>
          {reading.read}
        </button>
        <label class="check">
          <input type="checkbox" checked={hasHeadings} onChange={() => setHasHeadings(!hasHeadings)} />
          {reading.hasHeadings}
        </label>
      </div>
    </section>
  );
}
