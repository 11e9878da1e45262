import { z } from 'zod';
import { DAY_MS } from '../core/days.js';
import type { DayControl } from '../playground/protocol.js';
import type { StandIn } from '../stand-in/stand-in.js';
import type { Store } from '../store/store.js';

/** It is kept with the demo's games, whose Dailies would otherwise lie in the future after a restart. */
const SKIPPED = {
  key: 'playground:days',
  toStored: (days: number) => days,
  parse: (stored: unknown): number => z.int().catch(0).parse(stored),
};

/** Lets the playground put the stand-in's time forward, a day at a time. The bot follows, as it would follow Discord. */
export async function demoClock(store: Store, discord: StandIn): Promise<DayControl> {
  let days = (await store.read(SKIPPED)) ?? 0;
  discord.aheadMs = days * DAY_MS;
  return {
    daysSkipped: () => days,
    async skip() {
      discord.aheadMs = ++days * DAY_MS;
      await store.transact(async (tx) => {
        await tx.get(SKIPPED);
        tx.set(SKIPPED, days);
      });
    },
  };
}
