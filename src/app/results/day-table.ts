import { isRealTime, tenthsIn, UNREAL_TENTHS } from '../../core/times.js';
import type { Entry } from '../records/results.js';

/** Someone on a table. Results from before names or usernames were kept have none. */
export interface Named {
  readonly user: string;
  readonly name?: string;
  readonly username?: string;
}

export interface DayLine extends Named {
  /** A loss has neither. */
  readonly place?: number;
  readonly moves?: number;
  readonly ms: number;
  readonly points: number;
}

/** One day's results, by fewest moves and then least time. Ties share a place, and the places after them are skipped. */
export class DayTable {
  /** Every result's score, in order. A day can have 20,000, so only these numbers are sorted. */
  private readonly scores: Float64Array;
  private byUser?: Map<string, Entry>;

  constructor(readonly entries: readonly Entry[]) {
    this.scores = new Float64Array(entries.map(scoreOf)).sort();
  }

  /** The first so many. Those who tie stand in the order that they came. */
  top(count: number): DayLine[] {
    const last = this.scores[count - 1] ?? Infinity;
    const ahead = this.entries
      .filter((entry) => scoreOf(entry) < last)
      .sort((a, b) => scoreOf(a) - scoreOf(b));
    const tied = this.entries.filter((entry) => scoreOf(entry) === last);
    return [...ahead, ...tied.slice(0, count - ahead.length)].map((entry) => this.lineOf(entry));
  }

  find(user: string): DayLine | undefined {
    this.byUser ??= new Map(this.entries.map((entry) => [entry[0], entry]));
    const entry = this.byUser.get(user);
    return entry && this.lineOf(entry);
  }

  /** A win earns the share of the table that did no better, itself included, in per cent and rounded up. */
  lineOf(entry: Entry): DayLine {
    const [user, moves, name, ms, username] = entry;
    if (moves === null) return { user, name, username, ms: 0, points: 0 };
    const [score, size] = [scoreOf(entry), this.scores.length];
    const better = countBelow(this.scores, (other) => other < score);
    return {
      user,
      name,
      username,
      place: better + 1,
      moves,
      ms: ms ?? 0,
      points: Math.ceil((100 * (size - better)) / size),
    };
  }
}

/** How many items at the front of a sorted list pass `isBelow`, found by binary search. */
export function countBelow<T>(sorted: ArrayLike<T>, isBelow: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBelow(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One number that orders results: by moves, then by time in tenths of a second. Lower is better. */
function scoreOf([, moves, , ms]: Entry): number {
  if (moves === null) return Infinity;
  return moves * (UNREAL_TENTHS + 1) + (ms && isRealTime(ms) ? tenthsIn(ms) : UNREAL_TENTHS);
}
