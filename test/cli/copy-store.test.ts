import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { findDifference } from '../../src/store/copy.js';
import { winDaily } from '../support/play.js';
import { launch } from '../support/process.js';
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
      stdout: expect.stringMatching(/so far.*Copied 10504 .*match/s),
    });
    expect(await redis.command('INFO', 'keyspace')).toMatch('keys=10504,expires=2');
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
  await put(one, 'a', 1);
  expect([await findDifference(one, other), await findDifference(other, one)]).toEqual(['a', 'a']);
  await put(other, 'a', 2);
  expect(await findDifference(one, other)).toBe('a');
  await put(other, 'a', 1);
  expect(await findDifference(one, other)).toBeUndefined();
});
