import type { JSX } from "preact";
import { counted, formatThousands } from "../../../base/quote.js";
import { signed } from "../text.js";
import type { Exchange } from "./dialogue.js";

/** In a longer string, the first reply's sum is not spelt out. */
const LONGEST_SPELT_OUT = 32;

/** What a reply is, shown on the first. */
export function FirstReplyView({
  hidden,
  exchange,
}: {
  hidden: Uint8Array;
  exchange: Exchange;
}): JSX.Element {
  const places = [...exchange.query.keys()].filter((place) => hidden[exchange.query[place]] === 4);
  const sum =
    hidden.length <= LONGEST_SPELT_OUT && `${places.map((place, fours) => place - fours).join(" + ")} = `;
  return (
    <p class="reply note">
      The reply adds up the sevens before each four: {sum}
      <strong>{formatThousands(exchange.reply)}</strong>. So a four that moves one place to the right adds 1
      to it.
    </p>
  );
}

/** The sum that takes a reply apart. */
export function ReplyView({ exchange }: { exchange: Exchange }): JSX.Element {
  const { pieces, baseline, reply } = exchange;
  return (
    <div class="reply">
      <p class="note">
        The pieces are cut from one group. Had all its fours moved with the uncut rest, the reply would be{" "}
        {plain(baseline)}. Each piece adds its fours × how much further right it went, and only these counts
        make up the difference, <strong>{signed(reply - baseline)}</strong>:
      </p>
      <ul class="pieces">
        {pieces.map(({ name, size, fours, weight }) => (
          <li key={name}>
            <span class="letter">{name}</span>
            <strong>
              {size === 1
                ? fours === 1
                  ? "a four"
                  : "a seven"
                : `${counted(fours, "four")} in ${formatThousands(size)}`}
            </strong>
            <span class="note">
              {fours} × {plain(weight)}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function plain(value: number): string {
  return signed(value).replace("+", "");
}
