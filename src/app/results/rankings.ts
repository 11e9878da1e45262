import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Day, MINUTE_MS, monthOf } from '../../core/days.js';
import type { Store } from '../../store/store.js';
import { type Entry, resultsSlot } from '../records/results.js';
import type { Server } from '../records/server.js';
import { NEW_SERVER, serverSlot } from '../records/server.js';
import type { DayLine } from './day-table.js';
import { DayTable } from './day-table.js';
import type { MonthLine } from './month.js';
import { addUp, type ClosedDays, MonthTable } from './month.js';

export const PLACES_SHOWN = 10;

/**
 * Many players may ask for a server's leaderboard at once. This holds one game's results, loaded once, so that those
 * requests share the loading and the sorting.
 */
export interface Tables {
  readonly today: DayTable;
  readonly closed: ClosedDays;
  /** The sorted tables. They are worked out on first use, because the end screen of a Daily does not need them. */
  leaderboard(): Promise<Leaderboard>;
  /** Last month's. They are several if they tied, and none if nobody had points. */
  champions(): Promise<readonly MonthLine[]>;
}

export interface Leaderboard {
  readonly today: DayTable;
  readonly yesterday: DayTable;
  readonly month: MonthTable;
  /** The leaderboard shows only the top of each table. These are their first `PLACES_SHOWN` lines. */
  readonly tops: {
    readonly today: readonly DayLine[];
    readonly yesterday: readonly DayLine[];
    readonly month: readonly MonthLine[];
  };
}

/** What is cached of the closed days. It holds until the server's `revision` changes. */
interface Past extends Pick<Tables, 'closed' | 'champions'> {
  readonly revision: number;
}

/** How many players' totals stay in memory, over all games and servers. */
const TOTALS_KEPT = 400_000;
/**
 * How many of yesterday's results stay in memory, over all games and servers. A larger day is read from the store each
 * time.
 */
const RESULTS_KEPT = 10_000;
const KEPT_MS = 10 * MINUTE_MS;

/** Reads leaderboards. Viewers who come together share one reading, and past days are added up once. */
export class Rankings {
  private readonly pasts = new LRUCache<string, Past>({
    maxSize: TOTALS_KEPT,
    sizeCalculation: ({ closed }) => closed.size + 50,
    ttl: KEPT_MS,
  });
  private readonly yesterdays = new LRUCache<string, DayTable>({
    maxSize: RESULTS_KEPT,
    sizeCalculation: ({ entries }) => entries.length + 5,
    ttl: KEPT_MS,
  });
  private readonly readings = new Map<string, { readonly tables: Promise<Tables>; begun: boolean }>();

  constructor(private readonly store: Store) {}

  /**
   * Reads a game's tables. They include every result that was stored before the call. So a caller shares a reading that
   * is still waiting to start, but never one that has begun.
   */
  tables(game: string, server: string, today: Day): Promise<Tables> {
    const key = `${game} ${server} ${today}`;
    const latest = this.readings.get(key);
    if (latest && !latest.begun) return latest.tables;
    const read = (): Promise<Tables> => {
      reading.begun = true;
      return this.read(game, server, today).finally(
        () => this.readings.get(key) === reading && this.readings.delete(key),
      );
    };
    const reading = { tables: (latest?.tables ?? setImmediate()).then(read, read), begun: false };
    this.readings.set(key, reading);
    return reading.tables;
  }

  /** A day's results, without those who are hidden or were reset. */
  async entries(
    game: string,
    server: string,
    day: Day,
    { hidden = [], firstDay = -Infinity }: Server,
  ): Promise<readonly Entry[]> {
    const entries =
      day < firstDay ? [] : ((await this.store.getUntracked(resultsSlot(game, server, day)))?.entries ?? []);
    const left = new Set(hidden);
    return left.size === 0 ? entries : entries.filter(([user]) => !left.has(user));
  }

  /** Whether anyone finished that Daily here. Those who are hidden count too. */
  async wasPlayed(game: string, server: string, day: Day): Promise<boolean> {
    return Boolean((await this.store.getUntracked(resultsSlot(game, server, day)))?.entries.length);
  }

  private async read(game: string, server: string, day: Day): Promise<Tables> {
    const rules = (await this.store.getUntracked(serverSlot(server))) ?? NEW_SERVER;
    const tableOf = async (one: Day) => new DayTable(await this.entries(game, server, one, rules));
    const key = `${game} ${server} ${day}`;
    let past = this.pasts.get(key);
    if (past?.revision !== rules.revision) {
      this.pasts.delete(key);
      past = { revision: rules.revision, ...(await pastOf(day, tableOf)) };
      this.pasts.set(key, past);
    }
    const { closed, champions } = past;
    const today = await tableOf(day);
    const leaderboard = once(async () => {
      const revised = `${key} ${rules.revision}`;
      const yesterday = this.yesterdays.get(revised) ?? (await tableOf(day - 1));
      if (!this.yesterdays.has(revised)) this.yesterdays.set(revised, yesterday);
      const month = new MonthTable(closed, today);
      const tops = {
        today: today.top(PLACES_SHOWN),
        yesterday: yesterday.top(PLACES_SHOWN),
        month: month.top(PLACES_SHOWN),
      };
      return { today, yesterday, month, tops };
    });
    return { today, closed, champions, leaderboard };
  }
}

async function pastOf(today: Day, tableOf: (day: Day) => Promise<DayTable>): Promise<Omit<Past, 'revision'>> {
  async function* daysBefore(end: Day, first: Day): AsyncIterable<DayTable> {
    for (let day = first; day < end; day++) {
      const table = await tableOf(day);
      yield table;
      // SQLite reads without yielding, and a large server's month would hold up everyone's presses.
      if (table.entries.length > 0) await setImmediate();
    }
  }
  const first = monthOf(today);
  const champions = once(async () => {
    const month = await addUp(daysBefore(first, monthOf(first - 1)));
    return new MonthTable(month).top(PLACES_SHOWN).filter(({ place }) => place === 1);
  });
  return { closed: await addUp(daysBefore(today, first)), champions };
}

/** Shares the work among its callers. If it fails, the next one tries again. */
function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= work().catch((error) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}
