import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import Keyv from 'keyv';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../src/store/sqlite.js';
import { tempFolder } from '../support/temp.js';

async function open() {
  const path = join(tempFolder(), 'new', 'folder', 'games.sqlite');
  const backend = await openSqlite(path);
  const rival = new DatabaseSync(path);
  onTestFinished(async () => {
    rival.close();
    await backend.close();
  });
  return { backend, rival };
}

test('writes after SQLITE_BUSY are really committed', async () => {
  const { backend, rival } = await open();
  rival.exec('BEGIN IMMEDIATE');
  await expect(backend.swap([{ key: 'a', expected: undefined, next: 'lost' }])).rejects.toThrow('locked');
  rival.exec('ROLLBACK');
  expect(await backend.swap([{ key: 'a', expected: undefined, next: 'kept' }])).toBe(true);
  expect(rival.prepare('SELECT value FROM keyv').all()).toEqual([{ value: 'kept' }]);
});

test('it is a working Keyv adapter', async () => {
  const keyv = new Keyv({ store: (await open()).backend.adapter, throwOnErrors: true });
  await keyv.set('a', { b: 1 });
  await keyv.set('c', 2);
  expect(await keyv.get('a')).toEqual({ b: 1 });
  expect(await keyv.delete('a')).toBe(true);
  await keyv.clear();
  expect(await keyv.get(['a', 'c'])).toEqual([undefined, undefined]);
});
