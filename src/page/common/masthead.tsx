import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LanguageSwitch } from "./language.js";

interface Props {
  /** What the page is for. It also goes into the window's title. */
  readonly tagline: string;
  /** The page's own controls, such as its tabs. */
  readonly children?: ComponentChildren;
}

export function Masthead({ tagline, children }: Props): JSX.Element {
  useLayoutEffect(() => {
    document.title = `ordino, ${tagline}`;
  }, [tagline]);
  return (
    <header class="masthead">
      <h1>
        ordino <span>{tagline}</span>
      </h1>
      {children}
      <LanguageSwitch />
    </header>
  );
}
