import { z } from 'zod';
import { DAY_MS } from '../core/days.js';
import type { DayControl } from '../playground/protocol.js';
import type { Store } from '../store/store.js';

/** It is kept with the demo's games, whose Dailies would otherwise lie in the future after a restart. */
const SKIPPED = {
  key: 'playground:days',
  parse: (stored: unknown): number => z.int().catch(0).parse(stored),
};

/** A clock that the playground can put forward, a day at a time. */
export async function demoClock(store: Store): Promise<DayControl & { now(): number }> {
  let days = (await store.read(SKIPPED)) ?? 0;
  return {
    now: () => Date.now() + days * DAY_MS,
    daysSkipped: () => days,
    async skip() {
      days++;
      await store.transact(async (tx) => {
        await tx.get(SKIPPED);
        tx.set(SKIPPED, days);
      });
    },
  };
}
