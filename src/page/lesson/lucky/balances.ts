import { type Group, sevensOf } from "../../../balance/certificate.js";

/** For each prefix of `order`, from the empty one on, its fours less its sevens. */
export function balances(hidden: Uint8Array, order: Int32Array): Int32Array {
  const result = new Int32Array(order.length + 1);
  for (let place = 0; place < order.length; place++) {
    result[place + 1] = result[place] + (hidden[order[place]] === 4 ? 1 : -1);
  }
  return result;
}

/** `balances` for the worst string that fits these groups: the one with each group's sevens first. */
export function worstBalances(line: readonly Group[]): Int32Array {
  const result = new Int32Array(line.reduce((total, { positions }) => total + positions.length, 1));
  let place = 0;
  for (const group of line) {
    const turn = place + sevensOf(group);
    for (const end = turn + group.fours; place < end; place++) {
      result[place + 1] = result[place] + (place < turn ? -1 : 1);
    }
  }
  return result;
}

/** Where the least and the greatest of `values` stand, from `start` up to `end`. */
export function extremes(values: Int32Array, start = 0, end = values.length): [number, number] {
  let [least, greatest] = [start, start];
  for (let place = start; place < end; place++) {
    if (values[place] < values[least]) least = place;
    if (values[place] > values[greatest]) greatest = place;
  }
  return [least, greatest];
}

export function lowest(values: Int32Array): number {
  return values[extremes(values)[0]];
}

export function highest(values: Int32Array): number {
  return values[extremes(values)[1]];
}
