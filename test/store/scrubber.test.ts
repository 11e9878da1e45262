import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Writer } from '../../src/store/sqlite/writer.js';
import { bytesOf } from '../support/pages.js';
import { tempFolder } from '../support/temp.js';

test('a deleted record leaves the bytes within a minute, with the store still open', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const path = join(tempFolder(), 'games.sqlite');
  const writer = new Writer(path);
  onTestFinished(() => writer.close());
  writer.commit([[{ key: 'a', expected: undefined, next: 'secret' }]]);
  writer.commit([[{ key: 'a', expected: 'secret', next: undefined }]]);
  expect(bytesOf(path)).toMatch('secret');
  vi.advanceTimersByTime(60_000);
  writer.tend();
  expect(bytesOf(path)).not.toMatch('secret');
});
