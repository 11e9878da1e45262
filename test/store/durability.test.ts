import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connectWriter } from '../../src/store/sqlite/connection.js';
import { tempFolder } from '../support/temp.js';

const FULL = 2;

// Killing a process leaves the system's cache intact, so no kill can show a missing sync. This asks SQLite instead.
test('the connection that writes syncs every commit to disk', () => {
  const connection = connectWriter(join(tempFolder(), 'games.sqlite'));
  onTestFinished(() => void connection.close());
  const pragma = (name) => connection.prepare(`PRAGMA ${name}`).get()[name];
  expect(['journal_mode', 'synchronous', 'fullfsync'].map(pragma)).toEqual(['wal', FULL, 1]);
});
