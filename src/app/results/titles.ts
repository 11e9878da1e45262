import { LRUCache } from 'lru-cache';
import { DAY_MS, type Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Store } from '../../store/store.js';
import type { World } from '../host/world.js';
import { DAYS_KEPT } from '../records/results.js';
import { loadServer, NEW_SERVER, serverSlot } from '../records/server.js';
import { monthsBefore, monthsStored, TITLE_DAYS, type Title, titlesSlot } from '../records/titles.js';
import type { Rankings } from './rankings.js';

/**
 * Stores each month's champions, because a title lasts a year and the results behind it only two months. Last month's
 * titles follow the results: a deletion or a hiding can pass one to the runner-up. Older titles are never worked out again.
 */
export class Titles {
  /** The refreshes that are running or done, so that a server's Dailies do not each add up a month. */
  private readonly refreshes = new LRUCache<string, Promise<void>>({ max: 2000 });

  constructor(
    private readonly store: Store,
    private readonly rankings: Rankings,
    private readonly games: readonly Game[],
    private readonly world: World,
  ) {}

  /** Brings a server's stored titles up to date. It costs one read if they are already. */
  async refresh(server: string): Promise<void> {
    const today = this.today();
    const { revision } = (await this.store.getUntracked(serverSlot(server))) ?? NEW_SERVER;
    const [last = 0, earlier = 0] = monthsBefore(today, 2);
    const key = `${server} ${last} ${revision}`;
    const work = async () => {
      const stored = await this.store.getUntracked(titlesSlot(server, last));
      if (stored?.revision !== revision) await this.crown(server, last, revision);
      // If nobody opened a Daily for all of last month, the month before it has not been crowned yet.
      if (earlier > today - DAYS_KEPT && !(await this.store.getUntracked(titlesSlot(server, earlier))))
        await this.crown(server, earlier, revision);
    };
    const refresh = this.refreshes.get(key) ?? work();
    this.refreshes.set(key, refresh);
    await refresh.catch((error) => {
      this.refreshes.delete(key);
      throw error;
    });
  }

  /** Removes a deleted player's titles in a server. `lastDay` is that of their last result there before the deletion. */
  async withdraw(server: string, user: string, lastDay: Day): Promise<void> {
    for (const month of monthsStored(this.today()).filter((first) => first <= lastDay)) {
      await this.store.transact(async (tx) => {
        const slot = titlesSlot(server, month);
        const found = await tx.get(slot);
        const titles = found?.titles.filter((title) => title.user !== user) ?? [];
        if (found && titles.length < found.titles.length)
          tx.set(slot, { ...found, titles }, this.lifeOf(month));
      });
    }
    await this.refresh(server);
  }

  private async crown(server: string, month: Day, revision: number): Promise<void> {
    const titles: Title[] = [];
    let wasPlayed = false;
    for (const { id: game } of this.games) {
      const { champions, players } = await this.rankings.month(game, server, month);
      titles.push(
        ...champions.map(({ user, name, username, points }) => ({ game, user, name, username, points })),
      );
      wasPlayed ||= players > 0;
    }
    await this.store.transact(async (tx) => {
      const slot = titlesSlot(server, month);
      // If the results have changed meanwhile, whatever changed them refreshes the titles again.
      const isCurrent = (await loadServer(tx, server)).revision === revision;
      if (((await tx.get(slot)) || wasPlayed) && isCurrent)
        tx.set(slot, { revision, titles }, this.lifeOf(month));
    });
  }

  private lifeOf(month: Day): number {
    return Math.max(1, month + TITLE_DAYS - this.today()) * DAY_MS;
  }

  private today(): Day {
    return this.world.calendar.dayOf(this.world.now());
  }
}
