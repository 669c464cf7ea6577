/** Positions of the hidden string, and how many of them hold a four. */
export interface Group {
  readonly positions: Int32Array;
  readonly fours: number;
}

export function sevensOf(group: Group): number {
  return group.positions.length - group.fours;
}

/** A rich group has at least as many fours as sevens; any other is poor. */
export function isRich(group: Group): boolean {
  return group.fours >= sevensOf(group);
}

/** The line-up with the least shortfall: rich groups by rising sevens, then poor ones by falling fours. */
export function lineUp<Member extends Group>(groups: readonly Member[]): Member[] {
  const rich = groups.filter(isRich).sort((a, b) => sevensOf(a) - sevensOf(b));
  const poor = groups.filter((group) => !isRich(group)).sort((a, b) => b.fours - a.fours);
  return [...rich, ...poor];
}

/**
 * How far below zero the balance would dip if every group in `line` had its sevens first.
 * At 0 the line is a certificate: it is balanced for every string with these counts.
 */
export function shortfall(line: readonly Group[]): number {
  let surplus = 0;
  let deepest = 0;
  for (const group of line) {
    deepest = Math.max(deepest, sevensOf(group) - surplus);
    surplus += group.fours - sevensOf(group);
  }
  return deepest;
}
