import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Day, MINUTE_MS, monthOf } from '../../core/days.js';
import type { Store } from '../../store/store.js';
import { COMPLETE_FROM, type Entry, resultsSlot } from '../records/results.js';
import type { Server } from '../records/server.js';
import { NEW_SERVER, serverSlot } from '../records/server.js';
import { MONTHS_SHOWN, monthsBefore, type Title, titlesSlot } from '../records/titles.js';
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
  /** Last month's. They are several if they tied. */
  champions(): Promise<readonly MonthLine[]>;
  titles(): ReturnType<Rankings['titles']>;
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

/** How many players' totals stay in memory, over all games and servers. Each takes a few hundred bytes. */
const TOTALS_KEPT = 250_000;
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

  /** Adds up a month that has ended, given its first day. One whose first days expired too early has no champion. */
  async month(
    game: string,
    server: string,
    first: Day,
  ): Promise<{ champions: MonthLine[]; players: number }> {
    const rules = (await this.store.getUntracked(serverSlot(server))) ?? NEW_SERVER;
    const totals = await addUp(this.days(game, server, rules, first, monthOf(first + 31)));
    const { day: completeFrom = first } = (await this.store.getUntracked(COMPLETE_FROM)) ?? {};
    return {
      champions: first < completeFrom ? [] : new MonthTable(totals).champions(PLACES_SHOWN),
      players: totals.size,
    };
  }

  /** The titles of the last twelve months that are stored for a game, the latest first, without those of the hidden. */
  async titles(game: string, server: string, today: Day): Promise<(Title & { readonly month: Day })[]> {
    const reading = this.store.reading();
    const { hidden = [] } = (await reading.getUntracked(serverSlot(server))) ?? NEW_SERVER;
    const byMonth = monthsBefore(today, MONTHS_SHOWN).map(async (month) =>
      ((await reading.getUntracked(titlesSlot(server, month)))?.titles ?? []).map((title) => ({
        ...title,
        month,
      })),
    );
    return (await Promise.all(byMonth))
      .flat()
      .filter((title) => title.game === game && !hidden.includes(title.user));
  }

  private async *days(
    game: string,
    server: string,
    rules: Server,
    first: Day,
    end: Day,
  ): AsyncIterable<DayTable> {
    for (let day = first; day < end; day++) {
      const table = new DayTable(await this.entries(game, server, day, rules));
      yield table;
      // SQLite reads without yielding, and a large server's month would hold up everyone's presses.
      if (table.entries.length > 0) await setImmediate();
    }
  }

  private async read(game: string, server: string, day: Day): Promise<Tables> {
    const rules = (await this.store.getUntracked(serverSlot(server))) ?? NEW_SERVER;
    const tableOf = async (one: Day) => new DayTable(await this.entries(game, server, one, rules));
    const key = `${game} ${server} ${day}`;
    let past = this.pasts.get(key);
    if (past?.revision !== rules.revision) {
      this.pasts.delete(key);
      past = {
        revision: rules.revision,
        closed: await addUp(this.days(game, server, rules, monthOf(day), day)),
        champions: once(async () => (await this.month(game, server, monthOf(monthOf(day) - 1))).champions),
      };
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
    return { today, closed, champions, leaderboard, titles: once(() => this.titles(game, server, day)) };
  }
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
