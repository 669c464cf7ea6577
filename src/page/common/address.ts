import { useLayoutEffect, useState } from "preact/hooks";

function fields(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * A choice that the address holds, as in `page.html#tab=dance&lang=uk`, so that a link or a reload opens on
 * it. It starts as `fallback` unless the address names one of `choices`.
 */
export function useAddress<Choice extends string>(
  name: string,
  choices: readonly Choice[],
  fallback: Choice,
): [Choice, (choice: Choice) => void] {
  const named = (): Choice | undefined => choices.find((choice) => choice === fields().get(name));
  const [choice, choose] = useState(() => named() ?? fallback);
  useLayoutEffect(() => {
    const write = (value: Choice): void => {
      const all = fields();
      all.set(name, value);
      history.replaceState(null, "", `#${all}`);
    };
    const follow = (): void => {
      const next = named() ?? choice;
      choose(next);
      write(next);
    };
    write(choice);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [choice]);
  return [choice, choose];
}
