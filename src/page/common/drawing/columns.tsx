import type { JSX } from "preact";
import { Scroller } from "./scroller.js";

export interface Column {
  /** One for each row. */
  readonly cells: readonly (string | number)[];
  readonly kind?: "right" | "wrong";
}

interface Props {
  readonly rows: readonly string[];
  readonly columns: readonly Column[];
  readonly width: number;
}

const NAME_WIDTH = 104;
/** A cell holds its widest text in bold, and a gap that keeps it from the next. */
const DIGIT_WIDTH = 9;
const GAP = 11;

/** A table with few rows and many columns, which goes on below itself when the width runs out. */
export function Columns({ rows, columns, width }: Props): JSX.Element {
  const longest = Math.max(2, ...columns.flatMap(({ cells }) => cells.map((cell) => String(cell).length)));
  const cellWidth = DIGIT_WIDTH * longest + GAP;
  const fitting = Math.max(1, Math.floor((width - NAME_WIDTH) / cellWidth));
  const partCount = Math.ceil(columns.length / fitting);
  const each = Math.ceil(columns.length / partCount);
  return (
    <Scroller label={rows.join(", ")}>
      <div class="detail">
        {Array.from({ length: partCount }, (_, part) => (
          <table key={part} class="columns">
            <tbody>
              {rows.map((name, row) => (
                <tr key={name}>
                  <th scope="row" style={{ width: `${NAME_WIDTH}px` }}>
                    {name}
                  </th>
                  {columns.slice(part * each, (part + 1) * each).map(({ cells, kind }, at) => (
                    <td key={at} class={kind} style={{ width: `${cellWidth}px` }}>
                      {cells[row]}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
    </Scroller>
  );
}
