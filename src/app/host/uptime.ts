import { randomBytes } from 'node:crypto';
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
  /** The last day on which any process was connected. */
  lastDay: z.int(),
  /** The first and last day of each stretch in which none was. */
  down: z.array(z.tuple([z.int(), z.int()])),
});

const SLOT = recordAt(`${OWN_KEYS}uptime`, 1, record);
const STRETCHES_KEPT = 100;

/** Records the days on which the bot was never connected, so that they end no streak. */
export class Uptime {
  downDays: DownDays = [];
  /** Differs after every restart. */
  readonly processId: string = randomBytes(4).toString('hex');
  private recordedDay?: Day;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly world: World,
    private readonly log: Log,
  ) {}

  /** Call this when the bot has connected. Any whole day since the last heartbeat was a down day. */
  connected(): void {
    this.write(true);
  }

  /** Call this while the bot is connected. Resolves once `downDays` is up to date, and never rejects. */
  heartbeat(): Promise<void> {
    if (this.recordedDay !== undefined && this.recordedDay !== this.today()) this.write(false);
    return this.writing;
  }

  private write(wasAway: boolean): void {
    const today = this.today();
    this.recordedDay = today;
    const write = async () => {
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
        const next = { lastDay: today, down };
        if (!isDeepStrictEqual(found, next)) tx.set(SLOT, next);
        return down;
      });
    };
    this.writing = this.writing.then(write).catch((err) => {
      this.log.warn({ err }, 'Could not record that the bot is running');
      setTimeout(() => this.write(wasAway), MINUTE_MS).unref();
    });
  }

  private today(): Day {
    return this.world.calendar.dayOf(this.world.now());
  }
}
