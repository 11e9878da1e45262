import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Day } from '../../core/days.js';
import type { Store } from '../../store/store.js';
import type { Log } from '../../util/log.js';
import { despiteDamage } from '../damage.js';
import { DAYS_RANKED, type Entry, NEW_SERVER, resultsSlot, serverSlot } from './records.js';
import { addUp, rank, type Standing, type Totals } from './standings.js';

export interface Tables {
  readonly today: readonly Standing[];
  readonly yesterday: readonly Standing[];
  readonly month: readonly Standing[];
  readonly recaps: boolean;
}

interface ClosedDays {
  readonly totals: Totals;
  readonly yesterday: readonly Standing[];
}

/** How many players' totals stay in memory, over all servers, and for how long. */
const TOTALS_KEPT = 150_000;
const KEPT_MS = 10 * 60_000;

/** Reads leaderboards. Viewers who come together share one reading, and past days are added up once. */
export class Rankings {
  private readonly closed = new LRUCache<string, ClosedDays>({
    maxSize: TOTALS_KEPT,
    sizeCalculation: ({ totals }) => totals.size + 10,
    ttl: KEPT_MS,
  });
  private readonly readings = new Map<string, { readonly tables: Promise<Tables>; begun: boolean }>();

  constructor(
    private readonly store: Store,
    private readonly log: Log,
  ) {}

  /** Holds every result stored before the call: a viewer never joins a reading that has already begun. */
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
    const reading = { tables: (latest?.tables ?? nextTurn()).then(read, read), begun: false };
    this.readings.set(key, reading);
    return reading.tables;
  }

  async entries(game: string, server: string, day: Day): Promise<readonly Entry[]> {
    return (await this.store.glance(despiteDamage(resultsSlot(game, server, day), this.log)))?.entries ?? [];
  }

  private async read(game: string, server: string, today: Day): Promise<Tables> {
    const { revision, recaps } =
      (await this.store.glance(despiteDamage(serverSlot(server), this.log))) ?? NEW_SERVER;
    const key = `${game} ${server} ${today} ${revision}`;
    const closed = this.closed.get(key) ?? (await this.addUpClosed(game, server, today));
    if (!this.closed.has(key)) this.closed.set(key, closed);
    const entries = await this.entries(game, server, today);
    const month = rank(addUp(entries, new Map(closed.totals)));
    return { today: rank(addUp(entries)), yesterday: closed.yesterday, month, recaps };
  }

  private async addUpClosed(game: string, server: string, today: Day): Promise<ClosedDays> {
    const totals: Totals = new Map();
    let entries: readonly Entry[] = [];
    for (let day = today - DAYS_RANKED + 1; day < today; day++) {
      entries = await this.entries(game, server, day);
      addUp(entries, totals);
    }
    return { totals, yesterday: rank(addUp(entries)) };
  }
}
