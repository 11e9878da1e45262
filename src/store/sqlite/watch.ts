import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { type Connection, inTransaction, readPragma } from './connection.js';

/** Offsets in SQLite's header, and the value that the first has in WAL mode. */
const FILE_FORMAT = 18;
const APPLICATION_ID = 68;
const WAL = 2;
/** Keeps a count of seconds within 31 bits. */
const STAMP_EPOCH = Date.UTC(2025, 0);

/** Tells whether the files at a path are still those that were opened. SQLite would write on regardless. */
export class Watch {
  private readonly files: readonly { readonly path: string; readonly inode?: bigint }[];
  private readonly descriptor: number;
  private lastStamp = 0;

  constructor(private readonly path: string) {
    this.files = [path, `${path}-wal`, `${path}-shm`].map((path) => ({ path, inode: inodeOf(path) }));
    this.descriptor = openSync(path, 'r');
  }

  /** Looks at the main file only, which is cheap enough for every commit. */
  isInPlace(): boolean {
    return inodeOf(this.path) === this.files[0]?.inode;
  }

  areAllInPlace(): boolean {
    return this.files.every(({ path, inode }) => inodeOf(path) === inode);
  }

  /** Copying over a file keeps its inode. But a backup is not in WAL mode, and an older copy has a lower stamp. */
  isOverwritten(): boolean {
    const header = Buffer.alloc(APPLICATION_ID + 4);
    readSync(this.descriptor, header, 0, header.length, 0);
    const stamp = header.readInt32BE(APPLICATION_ID);
    if (header[FILE_FORMAT] !== WAL || stamp < this.lastStamp) return true;
    this.lastStamp = stamp;
    return false;
  }

  /** Close the connections first: closing any descriptor of a file drops all of this process's locks on it. */
  close(): void {
    closeSync(this.descriptor);
  }
}

/** Writes the time in the header. The stamp never falls, whichever process sets it and whatever the clock does. */
export function stamp(connection: Connection): void {
  inTransaction(connection, () => {
    const now = Math.floor((Date.now() - STAMP_EPOCH) / 1000);
    if (now > readPragma(connection, 'application_id')) connection.exec(`PRAGMA application_id = ${now}`);
  });
}

function inodeOf(path: string): bigint | undefined {
  try {
    return statSync(path, { bigint: true }).ino;
  } catch {
    return undefined;
  }
}
