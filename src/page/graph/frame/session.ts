import type { Remote } from "comlink";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Explorer } from "../model/explorer.js";
import type { Link, Overview, Subject } from "../model/types.js";
import type { Cuts } from "./use-cuts.js";

export type Graph = Remote<Explorer>;

/** An open graph, and what its user has chosen in it. */
export interface Session {
  readonly graph: Graph;
  readonly overview: Overview;
  readonly cuts: Cuts;
  readonly subject: Subject;
  choose(subject: Subject): void;
  readonly kept: readonly Link[];
  setKept(kept: readonly Link[]): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

/** The worker's answer to `ask`, asked again when `inputs` or the cuts change. Until then, the last answer. */
export function useAsked<Value>(
  ask: (graph: Graph) => Promise<Value> | undefined,
  inputs: readonly unknown[],
): Value | undefined {
  const { graph, cuts } = useSession();
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    let isWanted = true;
    ask(graph)?.then((answer) => isWanted && setValue(answer));
    return () => {
      isWanted = false;
    };
  }, [cuts.version, ...inputs]);
  return value;
}

export function hasOrder({ overview, cuts }: Session): boolean {
  return overview.groups === 0 || cuts.bounds !== undefined;
}
