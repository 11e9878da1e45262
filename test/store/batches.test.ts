import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { range } from '../../src/core/grid.js';
import { put, slotAt, storeForTest } from '../support/stores.js';
import { tempFolder } from '../support/temp.js';

async function openTwo() {
  const address = { kind: 'sqlite', path: join(tempFolder(), 'games.sqlite') };
  return [await storeForTest(address), await storeForTest(address)];
}

/** Adds one to a key of its own, and one to the total. */
const count = (store, key) =>
  store.transact(async (tx) => {
    tx.set(slotAt(key), ((await tx.get(slotAt(key))) ?? 0) + 1);
    tx.amend({ slot: slotAt('total'), change: (total = 0) => total + 1 });
  });

test('a crowd that amends one record shares a few writes', async () => {
  const [store] = await openTwo();
  const swaps = vi.spyOn(store.backend, 'swap');
  await Promise.all(range(600).map((index) => count(store, `own ${index}`)));
  expect(await store.read(slotAt('total'))).toBe(600);
  expect(swaps.mock.calls.length).toBeLessThan(10);
});

test('no amendment is lost or doubled, with shared keys, stale guesses and a second process', async () => {
  const stores = await openTwo();
  await put(stores[0], 'own 0', 0);
  await put(stores[1], 'own 0', 100);
  await Promise.all(range(120).map((index) => count(stores[index % 2], `own ${index % 15}`)));
  const values = await Promise.all(['total', 'own 0', 'own 14'].map((key) => stores[0].read(slotAt(key))));
  expect(values).toEqual([120, 108, 8]);
});
