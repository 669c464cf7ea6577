import { proxy } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Overview } from "../model/types.js";
import type { Source } from "../opening.js";
import type { Outcome, Reader } from "../workers/reader.js";
import { startWorker } from "../workers/start.js";
import type { Graph } from "./session.js";

export interface ReadingState extends Partial<Outcome> {
  /** How much of the file has been read, from 0 to 1. */
  readonly share?: number;
  readonly opened?: { readonly graph: Graph; readonly overview: Overview };
}

/** Reads `source` in a worker, which lives until there is another source, or none. */
export function useReading(source: Source | undefined): ReadingState {
  const [latest, setLatest] = useState<{ source: Source; state: ReadingState }>();
  useLayoutEffect(() => {
    if (!source) return;
    const show = (state: ReadingState): void => setLatest({ source, state });
    const { api, end } = startWorker<Reader>("reader");
    const read = async (): Promise<void> => {
      // Progress comes by another channel, and so may come after the outcome.
      let isRead = false;
      const outcome = await api.read(
        source,
        proxy((share) => void (isRead || show({ share }))),
      );
      isRead = true;
      if (outcome.refusal) return show(outcome);
      const graph = await api.explorer();
      show({ ...outcome, opened: { graph, overview: await graph.overview() } });
    };
    read();
    return end;
  }, [source]);
  return latest && latest.source === source ? latest.state : {};
}
