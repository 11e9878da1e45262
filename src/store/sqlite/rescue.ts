import { type Connection, inTransaction, readPragma } from './connection.js';
import { install, withCopy } from './copies.js';

/** Replaces the stamp of a removed file once it has been written back, for other processes that have it open. */
const WRITTEN_BACK = -1;

/**
 * A connection can still read its file after the file is removed, so this copies it back to `path`. Of several
 * processes, only the first does. Returns the new name of any store that had taken its place.
 */
export function writeBack(connection: Connection, path: string): string | undefined {
  const isDone = () => readPragma(connection, 'application_id') === WRITTEN_BACK;
  if (isDone()) return undefined;
  return withCopy(connection, path, (copy) =>
    inTransaction(connection, () => {
      if (isDone()) return undefined;
      connection.exec(`PRAGMA application_id = ${WRITTEN_BACK}`);
      return install(copy, path);
    }),
  );
}
