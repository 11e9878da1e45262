import { setImmediate } from 'node:timers/promises';
import { OWN_KEYS } from '../../store/backend.js';
import { openEnvelope } from '../../store/envelope.js';
import { markAt, versionOf } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import type { World } from '../host/world.js';
import { COMPLETE_FROM, lifeOf, resultsSlot } from '../records/results.js';

const DAYS_ONCE_KEPT = 30;

const DONE = markAt(`${OWN_KEYS}results-lengthened`);

/**
 * Earlier releases kept results for only 30 days. This extends those that are left to the present 62, once for each
 * store. It also records which days are complete, so that no champion is crowned on half a month.
 */
export async function lengthenResults(store: Store, world: World): Promise<void> {
  if (await store.read(DONE)) return;
  for await (const rows of store.backend.rows()) {
    for (const { key, text } of rows) {
      const [kind, game = '', server = '', day] = key.split(':');
      if (kind !== 'results') continue;
      await store.transact(async (tx) => {
        const slot = resultsSlot(game, server, Number(day));
        const results = await tx.get(slot);
        const hadShortLife = (versionOf(openEnvelope(text).value) ?? 0) < 3;
        if (hadShortLife && !(await tx.get(COMPLETE_FROM)))
          tx.set(COMPLETE_FROM, { day: world.calendar.dayOf(world.now()) - DAYS_ONCE_KEPT + 1 });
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
