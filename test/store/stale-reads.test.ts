import { join } from 'node:path';
import { expect, test } from 'vitest';
import { put, slotAt, storeForTest } from '../support/stores.js';
import { tempFolder } from '../support/temp.js';

const openOne = () => storeForTest({ kind: 'sqlite', path: join(tempFolder(), 'games.sqlite') });

test('a record that has expired is gone for the process that wrote it, before any sweep', async () => {
  const store = await openOne();
  await put(store, 'count', 5, 60_000);
  store.clock.observeDate(store.clock.now() + 61_000, performance.now());
  const slot = slotAt('count');
  await store.transact(async (tx) => tx.set(slot, ((await tx.get(slot)) ?? 0) + 1));
  expect(await store.read(slot)).toBe(1);
});

test('a transaction sees the write of one that amends the same record just before it', async () => {
  const store = await openOne();
  const [flag, log] = [slotAt('flag'), slotAt('log')];
  const note = (name, work = () => {}) =>
    store.transact(async (tx) => {
      const seen = (await tx.get(flag)) ?? 'down';
      work(tx);
      tx.amend({ slot: log, change: (lines = []) => [...lines, `${name} saw ${seen}`] });
    });
  // The first is committed alone, and the other two wait for the next batch together.
  await Promise.all([note('first'), note('raiser', (tx) => tx.set(flag, 'up')), note('last')]);
  expect(await store.read(log)).toEqual(['first saw down', 'raiser saw down', 'last saw up']);
});
