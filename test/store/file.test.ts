import { copyFileSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { copyFile } from '../../src/store/sqlite/copies.js';
import { bytesOf, fillStore } from '../support/pages.js';
import { put, slotAt, storeForTest } from '../support/stores.js';
import { rowsIn } from '../support/table.js';
import { tempFolder } from '../support/temp.js';

async function open(path = join(tempFolder(), 'data', 'games.sqlite')) {
  const store = await storeForTest({ kind: 'sqlite', path });
  const news = [];
  store.backend.file.on('news', (item) => news.push(item));
  return { path, store, news, folder: dirname(path), kinds: () => news.map(({ kind }) => kind) };
}

const keysIn = (path) => rowsIn(path).map(({ key }) => key);

describe.skipIf(process.platform === 'win32')('while the store is open', () => {
  test.each(['', 'games.sqlite', 'games.sqlite-wal'])(
    'data/%s is removed, and it is written back',
    async (name) => {
      const { path, store, folder, kinds } = await open();
      await put(store, 'before', 1);
      rmSync(join(folder, name), { recursive: true });
      await expect.poll(kinds).toEqual(['rescued']);
      await put(store, 'later', 2);
      expect([keysIn(path), await store.read(slotAt('later'))]).toEqual([['before', 'later'], 2]);
    },
  );

  test('two connections that write through a removal end on one file, with every write', async () => {
    const { path, store, folder } = await open();
    const other = (await open(path)).store;
    rmSync(folder, { recursive: true });
    await Promise.all([put(store, 'a', 1), put(other, 'b', 1)]);
    expect(keysIn(path)).toEqual(['a', 'b']);
    expect(readdirSync(folder).join()).not.toMatch(/replaced|partial/);
  });

  test('a file that is moved into its place is kept aside', async () => {
    const { path, store, news } = await open();
    await fillStore(`${path}.other`, 1);
    renameSync(`${path}.other`, path);
    await put(store, 'ours', 1);
    expect(keysIn(path)).toEqual(['ours']);
    expect(bytesOf(news[0].kept)).toMatch('<0>');
  });

  test('writes are refused until it can be written back', async () => {
    const { path, store, folder, kinds } = await open();
    await put(store, 'before', 1);
    rmSync(folder, { recursive: true });
    writeFileSync(folder, '');
    await expect.poll(kinds).toEqual(['removed']);
    await expect(store.probe()).rejects.toThrow('could not be written back');
    rmSync(folder);
    await expect.poll(kinds).toEqual(['removed', 'rescued']);
    expect(keysIn(path)).toEqual(['before']);
  });

  test.each([
    ['a backup', (path, copy) => copyFile(path, copy)],
    ['an older copy', (_, copy) => writeOldStore(copy)],
  ])('writes are refused once %s is copied over it', async (_, make) => {
    const { path, store, kinds } = await open();
    make(path, `${path}.copy`);
    await store.backend.file.tend();
    copyFileSync(`${path}.copy`, path);
    await expect.poll(kinds).toEqual(['overwritten']);
    await expect(store.probe()).rejects.toThrow('overwritten');
  });
});

/** As the first release left it: no format, and deleted rows still in its free pages. */
function writeOldStore(path) {
  mkdirSync(dirname(path), { recursive: true });
  const database = new DatabaseSync(path);
  database.exec(`
    PRAGMA journal_mode = WAL;
    CREATE TABLE keyv (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires INTEGER);
    CREATE INDEX keyv_expires ON keyv (expires) WHERE expires IS NOT NULL;
    INSERT INTO keyv VALUES ('kept', '{"value":1}', NULL), ('gone', '${'secret'.repeat(3000)}', NULL);
    DELETE FROM keyv WHERE key = 'gone'`);
  database.close();
}

test('a store from the first release opens whole, and its upgrade wipes what it had deleted', async () => {
  const path = join(tempFolder(), 'games.sqlite');
  writeOldStore(path);
  expect(bytesOf(path)).toMatch('secret');
  const { store } = await open(path);
  await store.backend.file.upgrade(3);
  expect([await store.read(slotAt('kept')), store.backend.file.format()]).toEqual([1, 3]);
  expect(bytesOf(path)).not.toMatch('secret');
});

test('what was overwritten is gone from the bytes at close, though another connection stays open', async () => {
  const { path, store } = await open();
  await open(path);
  await put(store, 'a', 'secret'.repeat(3000));
  await put(store, 'a', 1);
  expect(bytesOf(path)).toMatch('secret');
  await store.close();
  expect(bytesOf(path)).not.toMatch('secret');
});

test('deleted rows leave no piece on the pages that they were moved from', async () => {
  const { path, store } = await open();
  const texts = [];
  const write = (index, next) => {
    const expected = texts[index];
    texts[index] = next;
    return store.backend.swap([{ key: `${index % 2 ? 'kept' : 'secret'}${index}`, expected, next }]);
  };
  for (const round of range(8))
    await Promise.all(
      range(2000).map((index) =>
        write(index, '.'.repeat(100 + ((index * index + round * index * 37) % 500))),
      ),
    );
  await Promise.all(range(1000).map((index) => write(2 * index, undefined)));
  await store.close();
  expect(bytesOf(path).match(/secret\d+/g)).toBeNull();
});
