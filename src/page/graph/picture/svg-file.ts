import type { Box } from "./figure.js";

const SVG = "http://www.w3.org/2000/svg";

/** All that the style sheets set on a shape. */
const STYLES =
  "fill stroke stroke-width stroke-dasharray stroke-linejoin font-family font-size font-weight text-anchor dominant-baseline".split(
    " ",
  );

/** The shapes in `content` as a file that needs no style sheet: all of `frame`, however the page is zoomed. */
export function svgFile(content: SVGGElement, frame: Box, description: string): string {
  const make = (name: string, attributes: Record<string, string | number> = {}): Element => {
    const element = document.createElementNS(SVG, name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
    return element;
  };
  const copy = content.cloneNode(true) as SVGGElement;
  copy.removeAttribute("transform");
  const [originals, copies] = [content, copy].map((root) =>
    root.querySelectorAll("path, rect, circle, text"),
  );
  for (const [index, shape] of copies.entries()) {
    const style = getComputedStyle(originals[index]);
    const own = shape.localName === "text" ? STYLES : STYLES.filter((name) => /^(fill|stroke)/.test(name));
    for (const name of own) shape.setAttribute(name, style.getPropertyValue(name));
  }
  const [width, height] = [frame.width, frame.height].map(Math.ceil);
  const [x, y] = [frame.x - width / 2, frame.y - height / 2].map(Math.round);
  const svg = make("svg", { viewBox: `${x} ${y} ${width} ${height}`, width, height });
  const fill = getComputedStyle(content).getPropertyValue("--paper");
  svg.append(
    Object.assign(make("desc"), { textContent: description }),
    make("rect", { x, y, width, height, fill }),
    copy,
  );
  return new XMLSerializer().serializeToString(svg);
}
