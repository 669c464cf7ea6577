import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cases } from "../../../problems/problem.js";
import { freshRandom } from "../fresh-random.js";

interface Props {
  readonly cases: Cases;
  readonly firstSize: number;
  onMake(text: string): void;
}

/** Makes an input with the generators behind `ordino gen`. */
export function RandomForm({ cases, firstSize, onMake }: Props): JSX.Element {
  const { shapes, smallestSize, largestSize } = cases;
  const [shape, setShape] = useState(shapes.find(({ name }) => name === "random") ?? shapes[0]);
  const [size, setSize] = useState(String(firstSize));
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    onMake(shape.generate(Number(size), freshRandom()));
  };
  return (
    <form class="random" onSubmit={onSubmit}>
      <label>
        Shape
        <select
          value={shape.name}
          title={shape.description}
          onChange={(event) => setShape(shapes[event.currentTarget.selectedIndex])}
        >
          {shapes.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        Size
        <input
          type="number"
          required
          min={smallestSize}
          max={largestSize}
          value={size}
          onInput={(event) => setSize(event.currentTarget.value)}
        />
      </label>
      <button type="submit">Random</button>
    </form>
  );
}
