import { existsSync } from 'node:fs';
import { isBusy } from './codes.js';
import { type Connection, connect } from './connection.js';
import { hasStrayLog } from './watch.js';

// The lock is SQLite's own, on an empty file beside the store. The system releases it however its holder ends, and
// it works while the store is too damaged to open. Closing the connection releases it too.

const SHARE = 'BEGIN; SELECT 1 FROM sqlite_schema';
const OWN = 'PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE';

/** Takes the shared lock, which every process holds while it has the store open. */
export function shareStore(path: string): Connection {
  return hold(`${path}.lock`, SHARE);
}

/** Keeps every other process out, or throws an error that `isBusy`. */
export function ownStore(path: string): Connection {
  const lock = hold(`${path}.lock`, OWN);
  try {
    // Older releases and other programs lock only the store itself. Opening it would apply a stray log.
    if (existsSync(path) && !hasStrayLog(path)) hold(path, OWN).close();
  } catch (error) {
    if (!isBusy(error)) return lock;
    lock.close();
    throw error;
  }
  return lock;
}

function hold(path: string, sql: string): Connection {
  const connection = connect(path);
  try {
    connection.exec(sql);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}
