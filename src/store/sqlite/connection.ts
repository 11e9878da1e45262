import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';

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

export function lookUpIn(connection: Connection): (key: string) => string | undefined {
  const select = connection.prepare('SELECT value FROM keyv WHERE key = ?');
  return (key) => select.get(key)?.value;
}
