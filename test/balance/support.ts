import { balanceSteps } from "../../src/balance/index.js";

/** Strings are arrays of 4s and 7s. */
export function inversionsOf(hidden, query) {
  let sevens = 0;
  let inversions = 0;
  for (let place = 0; place < query.length; place++) {
    if (hidden[query[place]] === 7) sevens++;
    else inversions += sevens;
  }
  return inversions;
}

function assertPermutation(values, length) {
  const seen = new Uint8Array(length);
  for (let place = 0; place < values.length; place++) seen[values[place]] = 1;
  if (values.length !== length || seen.includes(0)) throw new Error("not a permutation");
}

/** Rechecks a result from the hidden string alone: the counts, the certificate and the balance. */
export function assertCertified(hidden, { order, groups }) {
  assertPermutation(order, hidden.length);
  let place = 0;
  let balance = 0;
  for (const { positions, fours } of groups) {
    if (balance < positions.length - fours) throw new Error(`the group at ${place} could dip below zero`);
    const before = balance;
    for (const position of positions) {
      if (order[place++] !== position) throw new Error("the groups do not spell the order");
      balance += hidden[position] === 4 ? 1 : -1;
    }
    if (balance - before !== 2 * fours - positions.length) throw new Error(`a wrong count before ${place}`);
  }
  if (place !== hidden.length) throw new Error("the groups leave positions out");
}

/** Plays a whole dialogue, checks every query and the result, and returns the number of queries. */
export function play(hidden, options) {
  const steps = balanceSteps(hidden.length / 2, options);
  let asked = 0;
  let step = steps.next();
  for (; !step.done; asked++) {
    assertPermutation(step.value, hidden.length);
    step = steps.next(inversionsOf(hidden, step.value));
  }
  assertCertified(hidden, step.value);
  if (step.value.queryCount !== asked) throw new Error("a wrong queryCount");
  return asked;
}

export function allStrings(fours, sevens = fours) {
  if (fours + sevens === 0) return [[]];
  return [
    ...(fours > 0 ? allStrings(fours - 1, sevens).map((rest) => [4, ...rest]) : []),
    ...(sevens > 0 ? allStrings(fours, sevens - 1).map((rest) => [7, ...rest]) : []),
  ];
}

/** Runs of `run` fours and `run` sevens in turn; the last two runs may be shorter. */
export function runsOf(n, run) {
  const hidden = new Uint8Array(2 * n).fill(7);
  for (let done = 0; done < n; done += run) hidden.fill(4, 2 * done, 2 * done + Math.min(run, n - done));
  return hidden;
}

/** The string that looks like `pattern` after the solver's shuffle, which its first query gives away. */
export function againstShuffle(pattern) {
  const hidden = new Uint8Array(pattern.length);
  balanceSteps(pattern.length / 2)
    .next()
    .value.forEach((position, place) => {
      hidden[position] = pattern[place];
    });
  return hidden;
}
