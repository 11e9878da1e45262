import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { attempt } from './codes.js';
import { type Connection, inTransaction, readPragma } from './connection.js';

/** Offsets in SQLite's header, and the value that the first has in WAL mode. */
const FILE_FORMAT = 18;
const APPLICATION_ID = 68;
const WAL = 2;
/** A stamp counts seconds from here, in 31 bits. */
const STAMP_EPOCH = Date.UTC(2025, 0);
/** A host's clock that is past this many seconds is ignored, so that the stamp always has room to rise. */
const LATEST_STAMP = 2 ** 30;

export type Loss = 'removed or replaced' | 'overwritten';

/** Tells whether the files at a path are still those that were opened. SQLite would write on regardless. */
export class Watch {
  private readonly main: number;
  private readonly files: readonly (readonly [path: string, descriptor: number])[];
  private readonly real: string;
  private lastStamp = -Infinity;

  constructor(path: string) {
    this.real = realpathSync(path);
    this.main = openSync(path, 'r');
    const logs = [`${this.real}-wal`, `${this.real}-shm`];
    this.files = [[path, this.main], ...logs.map((log) => [log, openSync(log, 'r')] as const)];
  }

  /**
   * Checks the files, cheaply enough for every commit. It also copies the file's stamp to a side file, for
   * `hasStrayLog`.
   */
  look(): Loss | undefined {
    const stamp = stampIn(this.main);
    if (stamp === undefined || stamp < this.lastStamp) return 'overwritten';
    if (!this.files.every((file) => isInPlace(...file))) return 'removed or replaced';
    if (stamp > this.lastStamp) attempt(() => writeFileSync(`${this.real}-stamp`, String(stamp)));
    this.lastStamp = stamp;
    return undefined;
  }

  /** Close the connections first: closing any descriptor of a file drops all of this process's locks on it. */
  close(): void {
    for (const [, descriptor] of this.files) closeSync(descriptor);
    if (!existsSync(`${this.real}-wal`)) attempt(() => rmSync(`${this.real}-stamp`));
  }
}

/** Whether the `-wal` beside a file that this process has not opened was written for another. SQLite would mix them. */
export function hasStrayLog(path: string): boolean {
  if (!existsSync(path)) return false;
  const real = realpathSync(path);
  if (!statSync(`${real}-wal`, { throwIfNoEntry: false })?.size) return false;
  const noted = existsSync(`${real}-stamp`) ? readFileSync(`${real}-stamp`, 'utf8') : '';
  const stamp = stampAt(path);
  return stamp === undefined || stamp < Number.parseInt(noted, 10);
}

/** Whether a file that this process has not opened is a copy which no bot has ever run on. */
export function isBackup(path: string): boolean {
  return stampAt(path) === undefined;
}

function stampAt(path: string): number | undefined {
  const descriptor = openSync(path, 'r');
  const stamp = stampIn(descriptor);
  closeSync(descriptor);
  return stamp;
}

/**
 * Writes a stamp into the file's header, by which an older copy can be recognised. It is based on the time, but always
 * rises, whatever the clock does.
 */
export function stamp(connection: Connection): void {
  inTransaction(connection, () => {
    const seconds = Math.floor((Date.now() - STAMP_EPOCH) / 1000);
    const now = seconds < LATEST_STAMP ? seconds : 0;
    connection.exec(`PRAGMA application_id = ${Math.max(now, readPragma(connection, 'application_id') + 1)}`);
  });
}

/** A file that is not in WAL mode, such as a backup, has none. */
function stampIn(descriptor: number): number | undefined {
  const header = Buffer.alloc(APPLICATION_ID + 4);
  readSync(descriptor, header, 0, header.length, 0);
  return header[FILE_FORMAT] === WAL ? header.readInt32BE(APPLICATION_ID) : undefined;
}

/**
 * Whether the path still leads to the open file. An empty file passes in any case: it holds nothing, and on some
 * volumes has no steady inode.
 */
function isInPlace(path: string, descriptor: number): boolean {
  const held = fstatSync(descriptor, { bigint: true });
  try {
    return statSync(path, { bigint: true }).ino === held.ino || held.size === 0n;
  } catch {
    return false;
  }
}
