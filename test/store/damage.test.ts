import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { fillStore, pageWith, textFor } from '../support/pages.js';
import { put, slotAt, storeForTest } from '../support/stores.js';
import { tempFolder } from '../support/temp.js';

async function spoiltAt(index) {
  const path = join(tempFolder(), 'games.sqlite');
  await fillStore(path);
  const page = pageWith(path, `<${index}>`);
  page.spoil();
  return { page, store: await storeForTest({ kind: 'sqlite', path }) };
}

test('a failed read names its key, is not retried, and never gives way to another key’s row', async () => {
  const { store, page } = await spoiltAt(50);
  let tries = 0;
  const read = store.transact((transaction) => {
    tries++;
    return transaction.get(slotAt('k50'));
  });
  await expect(read).rejects.toMatchObject({
    name: 'StoreFailure',
    message: expect.stringMatching('at k50'),
  });
  expect(tries).toBe(1);
  expect(await store.read(slotAt('k7'))).toMatch('<7>');
  await expect(store.read(slotAt('k50'))).rejects.toThrow('damaged');

  page.mend();
  for (const index of [8, 50, 9]) expect(await store.read(slotAt(`k${index}`))).toMatch(`<${index}>`);
});

test.each([0, 50, 99])(
  'with the page of k%i spoilt, all other rows can grow, go and be added',
  async (at) => {
    const { store, page } = await spoiltAt(at);
    const { backend } = store;
    const nextOf = (index) => (index % 3 ? textFor(index, 3000) : undefined);
    const change = (index) =>
      backend.swap([{ key: `k${index}`, expected: textFor(index), next: nextOf(index) }]);
    const outcomes = await Promise.all(range(100).map((index) => change(index).catch(({ name }) => name)));
    expect(outcomes).toEqual(range(100).map((index) => (page.holds(`<${index}>`) ? 'StoreFailure' : true)));
    await put(store, 'newcomer', 1);
    expect(backend.file.damage).toMatch('malformed');

    page.mend();
    await expect.poll(() => backend.file.damage).toBeUndefined();
    for (const index of range(100)) if (outcomes[index] !== true) expect(await change(index)).toBe(true);
    expect(await Promise.all(range(100).map((index) => backend.adapter.get(`k${index}`)))).toEqual(
      range(100).map(nextOf),
    );
    await backend.sweep(Date.now());
    expect(backend.file.reader.prepare('SELECT * FROM keyv WHERE key IS NULL').all()).toEqual([]);
  },
);

test('a stale page that holds someone else’s row is damage, not an answer', async () => {
  const path = join(tempFolder(), 'games.sqlite');
  await fillStore(path);
  const stale = pageWith(path, '<50>');
  const database = new DatabaseSync(path);
  database.exec(`UPDATE keyv SET key = 'new' WHERE key = 'k50'; PRAGMA wal_checkpoint(TRUNCATE)`);
  database.close();
  stale.mend();
  const store = await storeForTest({ kind: 'sqlite', path });
  await expect(store.read(slotAt('new'))).rejects.toThrow('damaged at new');
});

test('a record that is not text can still be replaced', async () => {
  const path = join(tempFolder(), 'games.sqlite');
  const { backend } = await storeForTest({ kind: 'sqlite', path });
  const database = new DatabaseSync(path);
  database.exec(`INSERT INTO keyv VALUES ('a', x'ff41fe', NULL)`);
  database.close();
  expect(await backend.swap([{ key: 'a', expected: await backend.adapter.get('a'), next: '{}' }])).toBe(true);
});
