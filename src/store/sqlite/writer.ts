import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../util/fatal.js';
import { type Connection, connectWriter, forgetPages, readPragma } from './connection.js';
import { shareStore } from './lock.js';
import { writeBack } from './rescue.js';
import { Scrubber } from './scrubber.js';
import { Watch } from './watch.js';
import { type Job, type Outcome, Writes } from './writes.js';

const REMOVED = 'The store’s file was removed or replaced while in use';
const OVERWRITTEN = 'The store’s file was overwritten while in use';

export type Notice =
  | { readonly kind: 'rescued'; readonly kept?: string }
  | { readonly kind: 'removed' | 'overwritten'; readonly problem: string };

interface OpenFile {
  readonly lock: Connection;
  readonly connection: Connection;
  readonly writes: Writes;
  readonly watch: Watch;
  readonly scrubber: Scrubber;
}

/** The one connection that writes, and the care of its file. It lives in the worker thread. */
export class Writer {
  private file: OpenFile;
  /** Why writes are refused. */
  private problem?: string;

  constructor(private readonly path: string) {
    this.file = open(path);
    this.tend();
  }

  commit(group: readonly Job[]): Outcome[] {
    const outcomes = this.writable().writes.commit(group);
    this.file.scrubber.noteDeletions(group);
    if (this.file.watch.isInPlace()) return outcomes;
    // These writes will last only if the rescue works.
    this.problem = REMOVED;
    return outcomes.map((outcome) =>
      outcome === true ? { failure: REMOVED, mayHaveWritten: true } : outcome,
    );
  }

  sweep(now: number): void {
    this.writable().connection.prepare('DELETE FROM keyv WHERE expires <= ? OR key IS NULL').run(now);
  }

  clear(): void {
    this.writable().connection.exec('DELETE FROM keyv');
  }

  upgrade(format: number): void {
    const { connection } = this.writable();
    const found = readPragma(connection, 'user_version');
    connection.exec(`PRAGMA user_version = ${format}`);
    // Releases that recorded no format also left deleted rows readable in free space.
    if (found === 0) connection.exec('VACUUM');
    this.file.scrubber.scrub();
  }

  /** To be called every second or so. */
  tend(): Notice | undefined {
    const { watch } = this.file;
    if (!watch.areAllInPlace()) return this.rescue();
    if (this.problem) forgetPages(this.file.connection);
    this.problem = watch.isOverwritten() ? OVERWRITTEN : undefined;
    if (this.problem) return { kind: 'overwritten', problem: this.problem };
    this.file.scrubber.scrubIfDue();
    return undefined;
  }

  close(): void {
    if (!this.problem) this.file.scrubber.scrub({ compactAnySize: true });
    close(this.file);
  }

  private writable(): OpenFile {
    if (this.problem) throw new Error(this.problem);
    this.file.scrubber.noteWrite();
    return this.file;
  }

  private rescue(): Notice {
    const old = this.file;
    try {
      const kept = writeBack(old.connection, this.path);
      this.file = open(this.path);
      this.problem = undefined;
      close(old);
      return { kind: 'rescued', kept };
    } catch (error) {
      this.problem = `${REMOVED}, and could not be written back: ${messageOf(error)}`;
      return { kind: 'removed', problem: this.problem };
    }
  }
}

function open(path: string): OpenFile {
  mkdirSync(dirname(path), { recursive: true });
  // The lock comes first, or a restore could replace the file just after it was opened.
  const lock = shareStore(path);
  let connection: Connection | undefined;
  try {
    connection = connectWriter(path);
    return {
      lock,
      connection,
      writes: new Writes(connection),
      watch: new Watch(path),
      scrubber: new Scrubber(connection),
    };
  } catch (error) {
    connection?.close();
    lock.close();
    throw error;
  }
}

function close({ connection, watch, lock }: OpenFile): void {
  connection.close();
  watch.close();
  lock.close();
}
