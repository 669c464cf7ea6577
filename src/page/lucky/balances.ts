import { type Group, sevensOf } from "../../balance/certificate.js";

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
  const result = [0];
  let balance = 0;
  for (const group of line) {
    for (let place = 0; place < group.positions.length; place++) {
      balance += place < sevensOf(group) ? -1 : 1;
      result.push(balance);
    }
  }
  return Int32Array.from(result);
}

export function lowest(values: Int32Array): number {
  return values.reduce((low, value) => Math.min(low, value));
}

export function highest(values: Int32Array): number {
  return values.reduce((high, value) => Math.max(high, value));
}
