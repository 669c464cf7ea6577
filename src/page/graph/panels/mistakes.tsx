import type { JSX } from "preact";
import { useSession } from "../frame/session.js";
import type { Mistake } from "../model/types.js";
import { useWords } from "../words/catalogue.js";
import { Name } from "./names.js";
import { Paged } from "./paged.js";

/** The kind in the page's language, and the rest as `ordino graph lint` says it. */
export function MistakeText({ kind, line, message }: Mistake): JSX.Element {
  const { mistakes, lines } = useWords();
  return (
    <>
      <span>
        <b class="kind">{mistakes.kinds[kind]}</b>{" "}
        {line !== null && <span class="line">{lines([line])}</span>}
      </span>
      <span class="note" lang="en">
        {message}
      </span>
    </>
  );
}

export function MistakesPanel(): JSX.Element {
  const { mistakes } = useWords();
  const { overview, choose } = useSession();
  if (overview.mistakes === 0) return <p class="note">{mistakes.none}</p>;
  return (
    <Paged
      kind="rows"
      first={30}
      ask={(graph, count) => graph.mistakes(count)}
      show={(mistake) => (
        <button
          type="button"
          class="row mistake"
          onClick={() => choose({ kind: "item", node: mistake.item.node })}
        >
          <span>
            <Name item={mistake.item} />
          </span>
          <MistakeText {...mistake} />
        </button>
      )}
    />
  );
}
