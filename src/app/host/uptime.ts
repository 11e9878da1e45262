import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Day, DownDays } from '../../core/days.js';
import { MINUTE_MS } from '../../core/days.js';
import { OWN_KEYS } from '../../store/backend.js';
import { recordAt } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import type { Log } from '../../util/log.js';
import type { World } from './world.js';

const record = z.object({
  version: z.literal(1),
  /** The last day on which any process was connected. */
  lastDay: z.int(),
  /** The first and last day of each stretch in which none was. */
  down: z.array(z.tuple([z.int(), z.int()])),
});

const SLOT = recordAt(`${OWN_KEYS}uptime`, 1, record);
const STRETCHES_KEPT = 100;

/** Notes the days on which the bot was never connected, so that they end no streak. */
export class Uptime {
  downDays: DownDays = [];
  private notedDay?: Day;
  private noting: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly world: World,
    private readonly log: Log,
  ) {}

  /** Says that the bot has just connected, so that it was down on any day since the last note. */
  connected(): void {
    this.write(true);
  }

  /** Says that the bot is still connected. Resolves once `downDays` is up to date, and never rejects. */
  note(): Promise<void> {
    if (this.notedDay !== undefined && this.notedDay !== this.today()) this.write(false);
    return this.noting;
  }

  private write(wasAway: boolean): void {
    const today = this.today();
    this.notedDay = today;
    const writing = async () => {
      this.downDays = await this.store.transact(async (tx) => {
        const found = await tx.get(SLOT);
        const { lastDay = today, down: stored = [] } = found ?? {};
        // A store may hold down days that have yet to come, from a host whose clock was ahead.
        const down = stored
          .slice(-STRETCHES_KEPT)
          .flatMap(([first, last]): [Day, Day][] =>
            first < today ? [[first, Math.min(last, today - 1)]] : [],
          );
        if (wasAway && today - lastDay > 1) down.push([lastDay + 1, today - 1]);
        const next = { version: 1 as const, lastDay: today, down };
        if (!isDeepStrictEqual(found, next)) tx.set(SLOT, next);
        return down;
      });
    };
    this.noting = this.noting.then(writing).catch((err) => {
      this.log.warn({ err }, 'Could not note that the bot is running');
      setTimeout(() => this.write(wasAway), MINUTE_MS).unref();
    });
  }

  private today(): Day {
    return this.world.calendar.dayOf(this.world.now());
  }
}
