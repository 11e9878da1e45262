import type { Entry } from './records.js';

export interface Total {
  readonly user: string;
  /** The latest that they played under. Entries from before names were kept have none. */
  readonly name?: string;
  readonly wins: number;
  /** Over those wins. */
  readonly moves: number;
  readonly ms: number;
}

export interface Standing extends Total {
  readonly place: number;
}

export type Totals = Map<string, Total>;

/** Adds one day's results. Days are added oldest first. */
export function addUp(entries: readonly Entry[], totals: Totals = new Map()): Totals {
  for (const [user, length, name, time = 0] of entries) {
    const before = totals.get(user);
    const { wins = 0, moves = 0, ms = 0 } = before ?? {};
    const won = length !== null;
    totals.set(user, {
      user,
      name: name ?? before?.name,
      wins: wins + Number(won),
      moves: moves + (length ?? 0),
      ms: won ? ms + time : ms,
    });
  }
  return totals;
}

/** Most wins first, then fewest moves, then least time. Ties share a place, and the places after them are skipped. */
export function rank(totals: Totals): Standing[] {
  const compare = (a: Total, b: Total) => b.wins - a.wins || a.moves - b.moves || a.ms - b.ms;
  const sorted = [...totals.values()].sort(compare);
  let place = 0;
  return sorted.map((total, index) => {
    const above = sorted[index - 1];
    if (!above || compare(above, total) !== 0) place = index + 1;
    return { place, ...total };
  });
}
