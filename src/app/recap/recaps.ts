import { LRUCache } from 'lru-cache';
import { DATES_APART, type Day, isMonday } from '../../core/days.js';
import type { Translate } from '../../core/phrase.js';
import type { Store } from '../../store/store.js';
import type { Services } from '../context.js';
import { despiteDamage } from '../damage.js';
import type { Rankings } from '../leaderboard/rankings.js';
import { DAYS_RANKED, NEW_SERVER, type Server, serverSlot } from '../leaderboard/records.js';
import { Standings } from '../leaderboard/standings.js';
import { extended, type Streak } from '../player/streak.js';
import type { Origin } from '../request.js';
import type { Screen } from '../screen.js';
import { recapScreen } from './screens.js';

/** Decides who brings each server its recap. It needs no scheduler: the day's first Daily does. */
export class Recaps {
  /** The day that this process last dealt with for each server, so that a crowd does not race for one record. */
  private readonly handled = new LRUCache<string, Day>({ max: 10_000 });

  constructor(
    private readonly store: Store,
    private readonly rankings: Rankings,
    private readonly services: Services,
  ) {}

  mayBeDue({ server, installed }: Origin, today: Day): boolean {
    return Boolean(server && installed && this.handled.get(server) !== today);
  }

  /**
   * The recap to post, if this request is the day's first. The claim is stored before the recap is sent, so a kill
   * can lose one but never repeat it. It never rejects: the Daily that it comes with matters more.
   */
  async claim(origin: Origin, today: Day, asText: boolean, t: Translate): Promise<Screen | undefined> {
    const { server } = origin;
    if (!server || !this.mayBeDue(origin, today)) return undefined;
    this.handled.set(server, today);
    try {
      const { recaps, streak } = (await this.openDay(server, today)) ?? {};
      if (!recaps || streak?.lastDay !== today - 1) return undefined;
      const tables = this.services.games.map(async (game) => ({
        game,
        yesterday: await this.addUp(game.id, server, today - 1, today),
        week: isMonday(today) ? await this.addUp(game.id, server, today - 7, today) : undefined,
      }));
      return recapScreen(today - 1, await Promise.all(tables), streak.length, asText, t);
    } catch (err) {
      this.handled.delete(server);
      this.services.log.warn({ err }, 'Could not prepare a recap');
      return undefined;
    }
  }

  /** Leaves the recap to the next Daily, because Discord did not take it. */
  async release({ server }: Origin, today: Day): Promise<void> {
    if (!server) return;
    const slot = despiteDamage(serverSlot(server), this.services.log);
    await this.store.transact(async (tx) => {
      const before = await tx.get(slot);
      if (before?.openedDay === today) tx.set(slot, { ...before, openedDay: undefined });
    });
    this.handled.delete(server);
  }

  private async addUp(game: string, server: string, from: Day, until: Day): Promise<Standings> {
    const standings = Standings.of();
    for (let day = from; day < until; day++) standings.add(await this.rankings.entries(game, server, day));
    return standings;
  }

  /** Resolves to the server's record, unless the day had been opened already. */
  private openDay(server: string, today: Day): Promise<Server | undefined> {
    const slot = despiteDamage(serverSlot(server), this.services.log);
    return this.store.transact(async (tx) => {
      const before = (await tx.get(slot)) ?? NEW_SERVER;
      const { openedDay = -Infinity } = before;
      if (openedDay >= today && openedDay <= today + DATES_APART) return undefined;
      const after = {
        ...before,
        openedDay: today,
        streak: await this.streakUpTo(today - 1, server, before.streak),
      };
      tx.set(slot, after);
      return after;
    });
  }

  /** Catches the streak up from the results, so that finishing a Daily never has to write the server's record. */
  private async streakUpTo(last: Day, server: string, known?: Streak): Promise<Streak | undefined> {
    const { games, world } = this.services;
    let streak = known && known.lastDay <= last + DATES_APART ? known : undefined;
    for (let day = Math.max((streak?.lastDay ?? 0) + 1, last - DAYS_RANKED + 1); day <= last; day++) {
      const tables = await Promise.all(games.map(({ id }) => this.rankings.entries(id, server, day)));
      if (tables.some((entries) => entries.length > 0))
        streak = extended(streak, day, world.calendar.timeZone);
    }
    return streak;
  }
}
