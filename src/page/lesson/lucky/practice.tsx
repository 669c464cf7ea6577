import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity } from "../../../base/identity.js";
import { counted } from "../../../base/quote.js";
import { MOST_QUERIES } from "../../../problems/lucky/statement.js";
import { Canvas } from "../../common/drawing/canvas.js";
import { Verdict } from "../frame/verdict.js";
import { freshRandom } from "../fresh-random.js";
import { signed } from "../text.js";
import { type Asked, answer, ask, type Game, newGame, provenDigit } from "./game.js";
import { lineOf } from "./judge.js";
import { Tiles } from "./tiles.js";
import { AnswerView, QueryMeter } from "./views.js";

const SIZES = [2, 3, 4, 5, 6];
const FIRST_SIZE = 4;

/** The mode in which the reader asks the queries. */
export function Practice(): JSX.Element {
  const [game, setGame] = useState(() => newGame(FIRST_SIZE, freshRandom()));
  const [order, setOrder] = useState([...identity(game.hidden.length)]);
  const [outcome, setOutcome] = useState<ReturnType<typeof answer>>();
  const [helping, setHelping] = useState(true);
  const n = game.hidden.length / 2;
  const restart = (size: number): void => {
    setGame(newGame(size, freshRandom()));
    setOrder([...identity(2 * size)]);
    setOutcome(undefined);
  };
  const over = outcome !== undefined;
  const mayAsk = !over && game.asked.length < MOST_QUERIES;
  return (
    <section class="card practice">
      <div class="buttons">
        <select
          aria-label="Size of the string"
          value={n}
          onChange={(event) => restart(Number(event.currentTarget.value))}
        >
          {SIZES.map((size) => (
            <option key={size} value={size}>
              n = {size}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => restart(n)}>
          New string
        </button>
        <label>
          <input type="checkbox" checked={helping} onChange={() => setHelping(!helping)} /> Show what the
          replies prove
        </label>
      </div>
      <div class="caption" role="status">
        {outcome ? <Verdict finding={outcome.finding} /> : <p class="sentence">{sentenceOn(game)}</p>}
      </div>
      <QueryMeter asked={game.asked.length} />
      <Tiles
        key={n}
        order={order}
        digitAt={(position) =>
          over ? game.hidden[position] : helping ? provenDigit(game, position) : undefined
        }
        onChange={over ? undefined : setOrder}
      />
      <div class="buttons">
        <button
          type="button"
          class="primary"
          aria-disabled={!mayAsk}
          onClick={() => mayAsk && setGame(ask(game, order))}
        >
          Ask this order
        </button>
        <button
          type="button"
          aria-disabled={over}
          onClick={() => over || setOrder([...order.slice(1), order[0]])}
        >
          Move the first to the end
        </button>
        <button type="button" aria-disabled={over} onClick={() => setOutcome(answer(game, order))}>
          Answer with it
        </button>
      </div>
      {game.asked.length > 0 && <Log asked={game.asked} />}
      {outcome && (
        <>
          <Canvas
            picture={(width) => <AnswerView hidden={game.hidden} finding={outcome.finding} width={width} />}
          />
          <p class="detail">{certaintyOf(outcome.failures, game.possible.length)}</p>
        </>
      )}
    </section>
  );
}

function sentenceOn({ hidden, asked }: Game): string {
  const [before, last] = [asked.at(-2), asked.at(-1)];
  const n = hidden.length / 2;
  if (!last)
    return `${n} fours and ${n} sevens are hidden: pick two tiles to swap them, and ask about any order.`;
  const reply = `The reply is ${last.reply}`;
  if (!before)
    return `${reply}, so in this order ${last.reply === 1 ? "1 pair has" : `${last.reply} pairs have`} a seven before a four.`;
  const change = last.reply - before.reply;
  if (change === 0) return `${reply} again, so on the whole the fours moved neither left nor right.`;
  const moved = `${counted(Math.abs(change), "place")} to the ${change > 0 ? "right" : "left"}`;
  return `${reply}, so since the last query the fours have moved ${moved} in all.`;
}

function certaintyOf(failures: number, possible: number): string {
  return failures === 0
    ? "Your answer was certain: it balances every string that fits the replies."
    : `Your answer fails on ${failures} of the ${counted(possible, "string")} that the replies left possible.`;
}

function Log({ asked }: { asked: readonly Asked[] }): JSX.Element {
  return (
    <table class="figures log">
      <thead>
        <tr>
          <th scope="col">Query</th>
          <th scope="col">Reply</th>
          <th scope="col">Change</th>
          <th scope="col">Strings left</th>
        </tr>
      </thead>
      <tbody>
        {asked.map(({ query, reply, left }, at) => (
          <tr key={at}>
            <td>{lineOf("?", query)}</td>
            <td>{reply}</td>
            <td>{at > 0 && signed(reply - asked[at - 1].reply)}</td>
            <td>{left}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
