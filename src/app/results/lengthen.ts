import { setImmediate } from 'node:timers/promises';
import { OWN_KEYS } from '../../store/backend.js';
import { markAt } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import type { World } from '../host/world.js';
import { lifeOf, resultsSlot } from '../records/results.js';

const DONE = markAt(`${OWN_KEYS}results-lengthened`);

/**
 * Earlier releases kept results for only 30 days. This extends those that are left to the present 62, once for each
 * store.
 */
export async function lengthenResults(store: Store, world: World): Promise<void> {
  if (await store.read(DONE)) return;
  for await (const rows of store.backend.rows()) {
    for (const { key } of rows) {
      const [kind, game = '', server = '', day] = key.split(':');
      if (kind !== 'results') continue;
      await store.transact(async (tx) => {
        const slot = resultsSlot(game, server, Number(day));
        const results = await tx.get(slot);
        if (results) tx.set(slot, results, lifeOf(world.calendar, world.now(), Number(day)));
      });
    }
    await setImmediate();
  }
  await store.transact(async (tx) => {
    await tx.get(DONE);
    tx.set(DONE, {});
  });
}
