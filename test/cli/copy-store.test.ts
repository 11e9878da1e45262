import { copyFileSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { findDifference, recordsOf } from '../../src/store/copy.js';
import { copyFile } from '../../src/store/sqlite/copies.js';
import { winDaily } from '../support/play.js';
import { launch } from '../support/process.js';
import { relayTo } from '../support/relay.js';
import { hasRedis, put, redisForTest, storeForTest } from '../support/stores.js';
import { rowsIn, startTable } from '../support/table.js';
import { tempFolder } from '../support/temp.js';

const copy = (folder, ...urls) => launch(folder, {}, ['copy-store', ...urls]).exited;

test.runIf(hasRedis)(
  'SQLite to Redis and back keeps every byte and expiry, and refuses a target with data',
  async () => {
    const table = await startTable();
    await winDaily(table, table.player);
    await table.store.backend.swap(
      range(10_500).map((index) => ({
        key: `player:${index}`,
        expected: undefined,
        next: `damaged ${index}`,
      })),
    );
    const redis = await redisForTest();
    const folder = tempFolder();

    expect(await copy(folder, `sqlite://${table.path}`, redis.url)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/so far.*Copied 10507 .*match/s),
    });
    expect(await redis.command('INFO', 'keyspace')).toMatch('keys=10507,expires=3');
    expect((await copy(folder, redis.url, 'sqlite://back.sqlite')).status).toBe(0);
    expect(rowsIn(join(folder, 'back.sqlite'))).toEqual(rowsIn(table.path));

    for (const urls of [
      [redis.url, 'sqlite://back.sqlite'],
      ['sqlite://back.sqlite', redis.url],
    ]) {
      expect(await copy(folder, ...urls)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching('already holds data'),
      });
    }
  },
);

test.each([
  ['stopped', ['']],
  ['killed', ['', '-wal']],
])('the store of a %s bot is copied whole, and left as it was', async (how, suffixes) => {
  const path = join(tempFolder(), 'games.sqlite');
  const store = await storeForTest({ kind: 'sqlite', path });
  await put(store, 'a', 1);
  if (how === 'stopped') await store.close();
  const [source, folder] = [tempFolder(), tempFolder()];
  for (const suffix of suffixes) copyFileSync(path + suffix, join(source, `bot #1.sqlite${suffix}`));
  symlinkSync(join(source, 'bot #1.sqlite'), join(folder, 'link.sqlite'));
  // Any reader of a write-ahead log builds its index, the -shm, which holds no data.
  const files = () =>
    readdirSync(source)
      .filter((name) => how === 'stopped' || !name.endsWith('-shm'))
      .map((name) => [name, readFileSync(join(source, name), 'base64')]);
  const before = files();

  expect((await copy(folder, 'sqlite://link.sqlite', 'sqlite://new.sqlite')).stdout).toMatch(
    /Copied 1 .*match/s,
  );
  expect((await copy(folder, 'sqlite://link.sqlite', 'sqlite://./link.sqlite')).stderr).toMatch('same store');
  expect(files()).toEqual(before);
});

test.runIf(hasRedis)('a page that takes over two seconds at 20 Mbit/s is copied', async () => {
  const path = join(tempFolder(), 'games.sqlite');
  const store = await storeForTest({ kind: 'sqlite', path });
  await Promise.all(range(60).map((day) => put(store, `day:${day}`, 'x'.repeat(100_000))));
  const { url } = await relayTo(await redisForTest(), 20e6);
  expect(await copy(tempFolder(), `sqlite://${path}`, url)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Copied 60 .*match/s),
  });
});

test.each([
  [['sqlite://typo.sqlite', 'sqlite://new.sqlite'], 'no store at typo.sqlite'],
  [['games.sqlite', 'sqlite://new.sqlite'], 'FROM is not the address'],
  [['sqlite://a.sqlite'], 'takes 2 arguments'],
])('%j is refused, and creates nothing', async (urls, cause) => {
  const folder = tempFolder();
  expect(await copy(folder, ...urls)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  expect(readdirSync(folder)).toEqual([]);
});

test('the check finds a missing, extra or altered record', async () => {
  const open = () => storeForTest({ kind: 'sqlite', path: join(tempFolder(), 'games.sqlite') });
  const [one, other] = [await open(), await open()];
  const differ = (...stores) => findDifference(...stores.map(recordsOf));
  await put(one, 'a', 1);
  expect([await differ(one, other), await differ(other, one)]).toEqual(['a', 'a']);
  await put(other, 'a', 2);
  expect(await differ(one, other)).toBe('a');
  await put(other, 'a', 1);
  expect(await differ(one, other)).toBeUndefined();
});

test('a backup beside another file’s -wal is refused, not mixed with it', async () => {
  const [path, folder] = [join(tempFolder(), 'games.sqlite'), tempFolder()];
  const store = await storeForTest({ kind: 'sqlite', path });
  copyFile(path, join(folder, 'backup.sqlite'));
  await put(store, 'a', 1);
  copyFileSync(`${path}-wal`, join(folder, 'backup.sqlite-wal'));
  expect(await copy(folder, 'sqlite://backup.sqlite', 'sqlite://new.sqlite')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching('-wal belongs to'),
  });
});
