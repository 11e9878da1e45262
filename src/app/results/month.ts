import { sum } from '../../core/grid.js';
import { countBelow, type DayLine, type DayTable, type Named } from './day-table.js';

export const DAYS_COUNTED = 20;
/** A month's leader is its champion only with wins on this many days. */
export const WINS_FOR_TITLE = 5;

/** One player's month so far. */
interface Total extends Named {
  readonly points: number;
  readonly firsts: number;
  /** The points of their best days, highest first. Only these count. */
  readonly best: readonly number[];
}

export interface MonthLine extends Total {
  /** Someone with no points has no place. */
  readonly place?: number;
}

/** Each player's total over the days of a month that have closed, by user id. */
export type ClosedDays = ReadonlyMap<string, Total>;

/** Adds up a month's closed days. They must come oldest first, so that everyone ends up with their latest name. */
export async function addUp(days: AsyncIterable<DayTable>): Promise<ClosedDays> {
  const totals = new Map<string, Total>();
  for await (const day of days) addDay(totals, day);
  return totals;
}

function addDay(totals: Map<string, Total>, day: DayTable): void {
  for (const entry of day.entries) totals.set(entry[0], totalWith(totals.get(entry[0]), day.lineOf(entry)));
}

/** A player's total with one more day. A first place counts even if that day is not among their best. */
export function totalWith(
  before: Total | undefined,
  { user, name, username, points, place }: DayLine,
): Total {
  const best = [...(before?.best ?? []), points].sort((a, b) => b - a).slice(0, DAYS_COUNTED);
  return {
    user,
    name,
    username,
    best,
    points: sum(best),
    firsts: (before?.firsts ?? 0) + Number(place === 1),
  };
}

/** A month's standings: by points, and then by first places. Players who are still level share a place. */
export class MonthTable {
  private readonly totals: Map<string, Total>;
  private readonly inOrder: readonly Total[];

  constructor(closed: ClosedDays, today?: DayTable) {
    this.totals = new Map(closed);
    if (today) addDay(this.totals, today);
    this.inOrder = [...this.totals.values()].sort(compare);
  }

  top(count: number): MonthLine[] {
    return this.inOrder.slice(0, count).map((total) => this.lineOf(total));
  }

  /** Those who share the first place and have won often enough, up to `count` of them. */
  champions(count: number): MonthLine[] {
    // Every win earns points, and a loss earns none.
    return this.top(count).filter(({ place, best }) => place === 1 && Boolean(best[WINS_FOR_TITLE - 1]));
  }

  find(user: string): MonthLine | undefined {
    const total = this.totals.get(user);
    return total && this.lineOf(total);
  }

  private lineOf(total: Total): MonthLine {
    const ahead = countBelow(this.inOrder, (other) => compare(other, total) < 0);
    return { ...total, place: total.points > 0 ? ahead + 1 : undefined };
  }
}

function compare(a: Total, b: Total): number {
  return b.points - a.points || b.firsts - a.firsts;
}
