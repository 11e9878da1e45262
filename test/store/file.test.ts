import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, test } from 'vitest';
import { connectStore } from '../../src/cli/connect-store.js';
import { range } from '../../src/core/grid.js';
import { Upkeep } from '../../src/ops/upkeep.js';
import { copyFile } from '../../src/store/sqlite/copies.js';
import { createLog } from '../../src/util/log.js';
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

const write = (store, key, next = '1') => store.backend.swap([{ key, expected: undefined, next }]);

describe.skipIf(process.platform === 'win32')('while the store is open', () => {
  test.each(['', 'games.sqlite', 'games.sqlite-wal', 'games.sqlite-shm'])(
    'data/%s is removed: no write is confirmed, and what was held can be saved',
    async (name) => {
      const { store, folder, kinds } = await open();
      await put(store, 'before', 1);
      rmSync(join(folder, name), { recursive: true });
      await expect(write(store, 'unsure')).rejects.toMatchObject({ mayHaveWritten: true });
      await expect(write(store, 'refused')).rejects.toThrow('removed or replaced');
      await expect(store.backend.adapter.get('unsure')).rejects.toThrow('removed or replaced');
      await store.backend.file.writer.call('rescue', join(folder, 'saved'));
      expect([kinds(), keysIn(join(folder, 'saved'))]).toEqual([['lost'], ['before', 'unsure']]);
    },
  );

  test('a file that is moved away is left whole, and so is one moved into its place', async () => {
    const { path, store, kinds } = await open();
    copyFile(path, `${path}.backup`);
    await put(store, 'ours', 1);
    renameSync(path, `${path}.moved`);
    renameSync(`${path}.backup`, path);
    await expect.poll(kinds).toEqual(['lost']);
    await store.close();
    // SQLite in this process still knows the moved file by its old name.
    copyFileSync(`${path}.moved`, `${path}.copy`);
    await (await open(path)).store.probe();
    expect([keysIn(path), keysIn(`${path}.copy`)]).toEqual([[], ['ours']]);
  });

  test('an empty log whose inode changes is no loss', async () => {
    const { path, store, kinds } = await open();
    writeFileSync(`${path}.empty`, '');
    renameSync(`${path}.empty`, `${path}-wal`);
    await store.backend.file.tend();
    expect(kinds()).toEqual([]);
  });

  test.each([
    ['a backup', (path, copy) => copyFile(path, copy)],
    ['an older copy', (_, copy) => writeOldStore(copy)],
  ])('%s that is copied over it stops writes, and is not mixed with the log', async (_, make) => {
    const { path, store, kinds } = await open();
    make(path, `${path}.copy`);
    await put(store, 'ours', 1);
    copyFileSync(`${path}.copy`, path);
    await expect(write(store, 'later')).rejects.toThrow('overwritten');
    await store.close();
    expect(kinds()).toEqual(['lost']);
    expect(readFileSync(path).equals(readFileSync(`${path}.copy`))).toBe(true);
    await expect(connectStore({ kind: 'sqlite', path })).rejects.toThrow('games.sqlite-wal belongs');
  });

  test('a link to a file elsewhere is a store like any other', async () => {
    const folder = tempFolder();
    await fillStore(join(folder, 'real'), 1);
    symlinkSync(join(folder, 'real'), join(folder, 'link'));
    await put((await open(join(folder, 'link'))).store, 'more', 1);
    expect(keysIn(join(folder, 'real'))).toEqual(['k0', 'more']);
  });
});

test('a file that an earlier release stamped as written back takes writes', async () => {
  const path = join(tempFolder(), 'games.sqlite');
  writeOldStore(path);
  const database = new DatabaseSync(path);
  database.exec('PRAGMA application_id = -1');
  database.close();
  await put((await open(path)).store, 'more', 1);
  expect(keysIn(path)).toEqual(['kept', 'more']);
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
  await store.backend.upgrade(3);
  expect([await store.read(slotAt('kept')), await store.backend.format()]).toEqual([1, 3]);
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

test('deleted rows leave no piece on the pages that they were moved from, even after a kill', async () => {
  const { path, store, folder } = await open();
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
  const killed = join(tempFolder(), 'games.sqlite');
  cpSync(folder, dirname(killed), { recursive: true });
  await store.close();
  expect(bytesOf(path).match(/secret\d+/g)).toBeNull();

  const { backend } = (await open(killed)).store;
  expect(bytesOf(killed)).toMatch(/secret\d/);
  const upkeep = new Upkeep(backend, backend.file, {
    log: createLog('silent'),
    backupDays: 0,
    format: 0,
    now: Date.now,
  });
  await upkeep.start();
  await upkeep.stop();
  expect(bytesOf(killed).match(/secret\d+/g)).toBeNull();
});
