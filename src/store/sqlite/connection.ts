import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import type { StoredRow } from '../swap.js';
import { corruption } from './codes.js';

export type Connection = DatabaseSyncInstance;

export const BUSY_TIMEOUT_MS = 1000;

const SET_UP = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires INTEGER);
  CREATE INDEX IF NOT EXISTS keyv_expires ON keyv (expires) WHERE expires IS NOT NULL;`;

/** This is the only code that names the driver. Unless `readOnly`, it creates the file. */
export function connect(path: string, { readOnly = false } = {}): Connection {
  return new DatabaseSync(path, { readOnly, timeout: BUSY_TIMEOUT_MS });
}

export function connectWriter(path: string): Connection {
  const connection = connect(path);
  try {
    connection.exec(SET_UP);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/**
 * The key is read from the row as well as from the index, and the two are compared. In a damaged file the index can
 * point at another player's row.
 */
const LOOK_UP = `
  SELECT found.key, CAST(found.value AS TEXT) AS value
  FROM keyv AS entry LEFT JOIN keyv AS found ON found.rowid = entry.rowid WHERE entry.key = ?`;

export function lookUpIn(connection: Connection): (key: string) => string | undefined {
  const select = connection.prepare(LOOK_UP);
  return (key) => {
    const row: { key: unknown; value: string } | undefined = select.get(key);
    if (row && row.key !== key) throw corruption('the index does not match the table');
    return row?.value;
  };
}

/** Every row in the order of their keys, a page at a time. */
export async function* pagesIn(connection: Connection): AsyncIterable<readonly StoredRow[]> {
  const page = connection.prepare('SELECT key, value AS text FROM keyv WHERE key > ? ORDER BY key LIMIT 500');
  for (let after: string | undefined = ''; after !== undefined; ) {
    const rows: StoredRow[] = page.all(after);
    yield rows;
    after = rows.at(-1)?.key;
  }
}

export function readPragma(
  connection: Connection,
  name: 'user_version' | 'application_id' | 'page_count',
): number {
  return connection.prepare(`PRAGMA ${name}`).get()[name];
}

/** Empties the page cache, where a damaged page would outlast its repair. */
export function forgetPages(connection: Connection): void {
  connection.exec('PRAGMA shrink_memory');
}

/** Holds the write lock while `work` runs, and commits unless it throws. */
export function inTransaction<T>(connection: Connection, work: () => T): T {
  connection.exec('BEGIN IMMEDIATE');
  try {
    const outcome = work();
    connection.exec('COMMIT');
    return outcome;
  } finally {
    if (connection.isTransaction) connection.exec('ROLLBACK');
  }
}
