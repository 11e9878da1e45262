import { statSync } from 'node:fs';
import { lastTimeIn } from '../store/last-time.js';
import { textIn } from '../store/sqlite/copies.js';
import { type ReadOnlyFile, readSqlite } from '../store/sqlite/read-only.js';

// Quick looks at a file that may be a store. They change no record, and never throw: opening it for play says what is wrong.

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** One that is too damaged to say may hold some. */
export function holdsPlayers(path: string): boolean {
  return isFile(path) && (peekAt(path, (file) => file.hasKeyLike('player:*')) ?? statSync(path).size > 0);
}

/** The last time that Discord gave to the bot that used this store. */
export function lastTimeAt(path: string): Promise<number | undefined> {
  return lastTimeIn({ get: (key) => textIn(path, key) });
}

/** Nothing, if the file cannot be read. */
export function peekAt<T>(path: string, look: (file: ReadOnlyFile) => T): T | undefined {
  let file: ReadOnlyFile | undefined;
  try {
    file = readSqlite(path);
    return look(file);
  } catch {
    return undefined;
  } finally {
    void file?.close();
  }
}
