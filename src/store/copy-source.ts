import { existsSync, realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { StoredRow } from './backend.js';
import type { Records } from './copy.js';
import { connect, lookUpIn } from './sqlite/connection.js';

const PAGE = 'SELECT key, value AS text FROM keyv WHERE key > ? ORDER BY key LIMIT 500';

/** Reads a SQLite store without writing to it, which opening it as a `Store` would do. */
export function readSqlite(path: string): Records {
  const file = realpathSync(path);
  // Even a read-only connection would leave a new -wal and -shm behind, and so need a folder that it can write to.
  const name = existsSync(`${file}-wal`) ? file : `${pathToFileURL(file)}?immutable=1`;
  const connection = connect(name, { readOnly: true });
  const page = connection.prepare(PAGE);
  const lookUp = lookUpIn(connection);
  return {
    async *rows() {
      for (let after: string | undefined = ''; after !== undefined; ) {
        const rows: StoredRow[] = page.all(after);
        yield rows;
        after = rows.at(-1)?.key;
      }
    },
    get: async (key) => lookUp(key),
    close: async () => connection.close(),
  };
}
