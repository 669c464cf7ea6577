/** How one problem simplifies a test, held as its `Model`. */
interface Shrinker<Model> {
  parse(test: string): Model;
  format(model: Model): string;
  /** Legal tests near `model`, the boldest first. They may repeat, and need not all be simpler. */
  neighbours(model: Model): Iterable<Model>;
  /** Whole numbers, the weightiest first; they fix how many there are. The first difference decides. */
  weigh(model: Model): number[];
}

function isLighter(weight: number[], other: number[]): boolean {
  const index = weight.findIndex((part, place) => part !== other[place]);
  return index >= 0 && weight[index] < other[index];
}

/** The distinct neighbours of `test` that weigh less than it, so that following them comes to an end. */
export function* simplerTests<Model>(test: string, shrinker: Shrinker<Model>): Iterable<string> {
  const model = shrinker.parse(test);
  const weight = shrinker.weigh(model);
  const offered = new Set<string>();
  for (const neighbour of shrinker.neighbours(model)) {
    if (!isLighter(shrinker.weigh(neighbour), weight)) continue;
    const text = shrinker.format(neighbour);
    if (!offered.has(text)) yield text;
    offered.add(text);
  }
}

/** O(log value) numbers in [least, value): the first three, then closing in on `value` by halves. */
export function* smallerValues(value: number, least: number): Iterable<number> {
  for (let small = least; small < Math.min(value, least + 3); small++) yield small;
  for (let gap = (value - least) >> 1; gap > 0; gap >>= 1) yield value - gap;
}

/** Tests of whether an index survives the removal of one half of `count` things, one quarter, … one thing. */
export function* removals(count: number): Iterable<(index: number) => boolean> {
  for (let length = Math.ceil(count / 2); length > 0; length >>= 1) {
    for (let start = 0; start < count; start += length) {
      yield (index) => index < start || index >= start + length;
    }
  }
}
