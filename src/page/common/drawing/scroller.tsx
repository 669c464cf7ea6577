import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A window on a drawing that may be larger than it. It follows the part that has `data-followed`. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const view = element.current;
    if (!view) return;
    // It is a stop for the Tab key only when there is something to scroll.
    if (view.scrollWidth > view.clientWidth || view.scrollHeight > view.clientHeight) view.tabIndex = 0;
    else view.removeAttribute("tabindex");
    const part = view.querySelector("[data-followed=true]");
    if (part) reveal(part, view);
  });
  return (
    <section class="scroller" aria-label={label} ref={element}>
      {children}
    </section>
  );
}

/** Unlike `scrollIntoView`, this leaves the page itself where it is. */
function reveal(part: Element, view: Element): void {
  const inner = part.getBoundingClientRect();
  const outer = view.getBoundingClientRect();
  const shift = (before: number, after: number): number =>
    before >= 0 && after >= 0 ? 0 : Math.min(before, (before - after) / 2);
  view.scrollBy(
    shift(inner.left - outer.left, outer.right - inner.right),
    shift(inner.top - outer.top, outer.bottom - inner.bottom),
  );
}
