import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from './codes.js';
import { type Connection, connectWriter } from './connection.js';
import { copyFile } from './copies.js';
import { shareStore } from './lock.js';
import { Scrubber } from './scrubber.js';
import { type Loss, Watch } from './watch.js';
import { type Job, type Outcome, Writes } from './writes.js';

export const refusal = (loss: Loss): string => `The store’s file was ${loss} while in use`;

/** The one connection that writes, and the care of its file. It lives in the worker thread. */
export class Writer {
  private readonly lock: Connection;
  private readonly connection: Connection;
  private readonly writes: Writes;
  private readonly watch: Watch;
  private readonly scrubber: Scrubber;
  /** Once set, every write is refused. */
  private loss?: Loss;

  /** If this throws, ending the thread closes what it had opened. */
  constructor(path: string) {
    mkdirSync(dirname(path), { recursive: true });
    // The lock comes first, or a restore could replace the file just after it was opened.
    this.lock = shareStore(path);
    this.connection = connectWriter(path);
    this.writes = new Writes(this.connection);
    this.watch = new Watch(path);
    this.scrubber = new Scrubber(this.connection, path);
    this.tend();
  }

  commit(group: readonly Job[]): Outcome[] {
    this.beginWrite();
    this.scrubber.checkForDeletions(group);
    const outcomes = this.writes.commit(group);
    const loss = this.look();
    return loss ? group.map(() => ({ failure: refusal(loss), mayHaveWritten: true })) : outcomes;
  }

  sweep(now: number): void {
    this.beginWrite();
    this.connection.prepare('DELETE FROM keyv WHERE expires <= ? OR key IS NULL').run(now);
  }

  clear(): void {
    this.beginWrite();
    this.connection.exec('DELETE FROM keyv');
  }

  upgrade(format: number): void {
    this.beginWrite();
    // Earlier releases could leave deleted rows readable.
    this.scrubber.oweCompaction();
    this.connection.exec(`PRAGMA user_version = ${format}`);
    this.wipe();
  }

  wipe(): void {
    if (!this.look()) this.scrubber.catchUp();
  }

  /** To be called every second or so. */
  tend(): Loss | undefined {
    if (!this.look()) this.scrubber.scrubIfDue();
    return this.loss;
  }

  /** Saves a copy of a store whose file was deleted while in use. The open connection can still read it. */
  rescue(target: string): void {
    copyFile(this.connection, target);
  }

  close(): void {
    if (!this.look()) this.scrubber.scrub({ compactAnySize: true });
    this.connection.close();
    this.watch.close();
    this.lock.close();
  }

  private beginWrite(): void {
    if (this.loss) throw new Error(refusal(this.loss));
    this.scrubber.markWritten();
  }

  private look(): Loss | undefined {
    if (this.loss) return this.loss;
    this.loss = this.watch.look();
    // Move the log's contents into the file, wherever that now is. A log left behind would be applied to any file that
    // took its place.
    if (this.loss === 'removed or replaced')
      attempt(() => this.connection.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
    return this.loss;
  }
}
