import type { JSX } from "preact";
import { formatThousands } from "../../../base/quote.js";
import { type Column, Columns } from "../../common/drawing/columns.js";
import { Scroller } from "../../common/drawing/scroller.js";
import { brief } from "../text.js";
import type { Tally } from "./weave.js";

interface MappingProps {
  readonly rows: readonly [string, string];
  readonly images: Int32Array;
  readonly width: number;
}

/** A permutation in two rows. */
export function Mapping({ rows, images, width }: MappingProps): JSX.Element {
  const columns = Array.from(images, (image, at) => ({ cells: [at + 1, image + 1] }));
  return <Columns rows={rows} columns={columns} width={width} />;
}

interface ProgressProps {
  readonly standing: Int32Array;
  readonly photograph: Int32Array;
  /** Whether all the signals have been given, so that a dancer who is elsewhere is wrong. */
  readonly over: boolean;
  readonly width: number;
}

/** Where each dancer stands, against the photograph. */
export function Progress({ standing, photograph, over, width }: ProgressProps): JSX.Element {
  const columns = Array.from(photograph, (end, dancer): Column => {
    const cells = [dancer + 1, standing[dancer] + 1, end + 1];
    if (standing[dancer] === end) return { cells: [...cells, "✓"], kind: "right" };
    return over ? { cells: [...cells, "✗"], kind: "wrong" } : { cells: [...cells, "·"] };
  });
  return <Columns rows={["Dancer", "is on mark", "must end on", "there?"]} columns={columns} width={width} />;
}

/** The whole argument in figures, for a dance too large to draw. */
export function TallyTable({ tallies }: { tallies: readonly Tally[] }): JSX.Element {
  const short = tallies.find(({ leftOver }) => leftOver > 0);
  return (
    <Scroller label="The rings, by length">
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">Ring length</th>
            <th scope="col">Rings</th>
            <th scope="col">Interleave in groups of</th>
            <th scope="col">Left over</th>
          </tr>
        </thead>
        <tbody>
          {tallies.map((tally) => (
            <tr
              key={tally.length}
              class={tally.leftOver > 0 ? "wrong" : undefined}
              data-followed={tally === short}
            >
              <td>{formatThousands(tally.length)}</td>
              <td>{formatThousands(tally.count)}</td>
              <td>{brief(tally.needed)}</td>
              <td>{tally.leftOver > 0 ? `${formatThousands(tally.leftOver)} ✗` : "none ✓"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
