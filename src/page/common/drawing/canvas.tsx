import type { ComponentChild, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Draws to a width in pixels, so that labels keep their size on a narrow screen. */
export type Picture = (width: number) => ComponentChild;

/** Shows a picture at the width that there is room for. */
export function Canvas({ picture }: { picture: Picture }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const { current } = element;
    if (!current) return;
    // A hidden tab has no width, and keeps the one that it had.
    const measure = (): void => setWidth((known) => current.clientWidth || known);
    // Drawing changes the element's height, which an observer must not do from inside its own call.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(current);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="picture" ref={element}>
      {width > 0 && picture(width)}
    </div>
  );
}
