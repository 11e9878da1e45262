import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { attempt } from './codes.js';
import { BUSY_TIMEOUT_MS, type Connection, readPragma } from './connection.js';
import { stamp } from './watch.js';
import type { Job } from './writes.js';

const SCRUB_EVERY_MS = 30_000;
/** Writes wait while a scrub does, so it soon gives way to a long read, such as a snapshot. */
const LOCK_WAIT_MS = 10;
/** 20 MB. Compacting a larger store would hold up presses noticeably. */
const QUICK_PAGES = 5000;

/**
 * Removes the two traces of deleted data that `secure_delete` leaves: old pages in the write-ahead log, and pieces of
 * rows on pages that SQLite had moved them from. Only compacting the whole file removes those.
 */
export class Scrubber {
  /** A process that was killed leaves its log behind. */
  private written = true;
  private deleted = false;
  private scrubbedAt = -Infinity;
  /** An empty file that exists while a compaction is still to be done, so that the next start knows after a crash. */
  private readonly reminder: string;

  constructor(
    private readonly connection: Connection,
    path: string,
  ) {
    this.reminder = `${path}-unwiped`;
  }

  markWritten(): void {
    this.written = true;
  }

  /** Records that expire, such as the health check's, are not worth compacting for. */
  checkForDeletions(group: readonly Job[]): void {
    if (
      group.some((job) =>
        job.some(({ expected, next, expires }) => expected !== undefined && next === undefined && !expires),
      )
    )
      this.oweCompaction();
  }

  oweCompaction(): void {
    this.deleted = true;
    attempt(() => writeFileSync(this.reminder, ''));
  }

  /** Does any compaction that is pending, however large the store. Call it only before play starts. */
  catchUp(): void {
    this.deleted ||= existsSync(this.reminder);
    if (this.deleted) this.scrub({ compactAnySize: true });
  }

  scrubIfDue(): void {
    if (this.written && performance.now() - this.scrubbedAt > SCRUB_EVERY_MS) this.scrub();
  }

  /**
   * Errors are ignored here. What a full disk, damage or another process prevents is done by a later scrub, and commits
   * report such faults.
   */
  scrub({ compactAnySize = false } = {}): void {
    const { connection } = this;
    connection.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
    attempt(() => {
      if (!this.deleted || (!compactAnySize && readPragma(connection, 'page_count') > QUICK_PAGES)) return;
      connection.exec('VACUUM');
      this.deleted = false;
      rmSync(this.reminder);
    });
    attempt(() => stamp(connection));
    attempt(() => {
      this.written = connection.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get().busy !== 0;
    });
    connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    this.scrubbedAt = performance.now();
  }
}
