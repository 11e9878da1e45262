import { existsSync, readdirSync, rmSync, statfsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { timeInName } from '../store/sqlite/copies.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const FAR_MS = 100_000 * DAY_MS;
const MB = 2 ** 20;
/** What moves need: the write-ahead log grows to 4 MB. */
const PLAY_BYTES = 8 * MB;
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(daily|upgrade|manual|rescued)\.sqlite(\..*partial.*)?$/;

/** Those that are `manual` or `rescued` are the owner's, and are never pruned. */
export type SnapshotKind = 'daily' | 'upgrade' | 'manual' | 'rescued';

const dayOf = (time: number) => Math.floor(time / DAY_MS);

interface Snapshot {
  readonly path: string;
  readonly time: number;
  readonly kind: string;
  /** Still being written, or left by a process that was killed. */
  readonly partial: boolean;
}

/** The copies of one store in `backups/` beside it. Their names hold their times, which survive being copied. */
export class Snapshots {
  private readonly folder: string;
  private readonly prefix: string;

  constructor(private readonly storePath: string) {
    this.folder = resolve(dirname(storePath), 'backups');
    this.prefix = `${basename(storePath, '.sqlite')}-`;
  }

  pathFor(kind: SnapshotKind, time: number): string {
    return join(this.folder, `${this.prefix}${timeInName(time)}-${kind}.sqlite`);
  }

  /** Days are in UTC. */
  hasDaily(now: number): boolean {
    return this.list(now).some(
      ({ kind, time, partial }) => kind === 'daily' && !partial && dayOf(time) === dayOf(now),
    );
  }

  newest(): string | undefined {
    return this.list(Date.now()).findLast(({ partial }) => !partial)?.path;
  }

  /** What to tell the owner of a store that is corrupt or lost. */
  advice(newest: string | undefined = this.newest()): string {
    return newest
      ? `The newest snapshot is ${newest}. Stop the bot and run grid-games restore (in a clone: node index.js restore) with that file.`
      : `There is no snapshot in ${this.folder}. Stop the bot, then run grid-games restore with a backup, or move the store away to start afresh.`;
  }

  /** Throws unless the disk can take one more and still have room for play. */
  requireRoom(): void {
    const lacking = this.lackingFor(1);
    if (lacking > 0)
      throw new Error(`the disk needs ${Math.ceil(lacking / MB)} MB more, to leave room for play`);
  }

  removePartials(now: number): void {
    for (const { path, time, partial } of this.list(now))
      if (partial && now - time >= HOUR_MS) rmSync(path, { force: true });
  }

  /** Keeps the newest `count` dailies, and any upgrade's since the day of the first. */
  prune(now: number, count: number): void {
    const all = this.automatic(now);
    const first = count === 0 ? Infinity : all.filter(({ kind }) => kind === 'daily').at(-count)?.time;
    for (const { path, time } of all)
      if (first !== undefined && dayOf(time) < dayOf(first)) rmSync(path, { force: true });
  }

  /** Removes the oldest, but none of the latest day's, until there is room for play and for `copies`. Returns them. */
  makeRoom(now: number, copies: number): string[] {
    const all = this.automatic(now);
    const removed = [];
    for (const { path, time } of all) {
      if (dayOf(time) === dayOf(all.at(-1)?.time ?? time) || this.lackingFor(copies) <= 0) break;
      rmSync(path, { force: true });
      removed.push(path);
    }
    return removed;
  }

  private lackingFor(copies: number): number {
    const { bavail, bsize, blocks } = statfsSync(existsSync(this.folder) ? this.folder : this.storePath);
    // Some file systems report no size at all.
    return blocks === 0 ? 0 : copies * statSync(this.storePath).size + PLAY_BYTES - bavail * bsize;
  }

  private automatic(now: number): Snapshot[] {
    return this.list(now).filter(({ kind, partial }) => !partial && (kind === 'daily' || kind === 'upgrade'));
  }

  /** Oldest first. A time in the future came from a wrong clock, and counts as oldest. An unreadable folder has none. */
  private list(now: number): Snapshot[] {
    let names: string[];
    try {
      names = readdirSync(this.folder).sort();
    } catch {
      return [];
    }
    return names
      .flatMap((name) => {
        const match = name.startsWith(this.prefix) && NAME.exec(name.slice(this.prefix.length));
        if (!match) return [];
        const [, hour, minute, second, kind = '', partial] = match;
        const named = Date.parse(`${hour}:${minute}:${second}Z`);
        const time = named > now + DAY_MS ? named - FAR_MS : named;
        return [{ path: join(this.folder, name), time, kind, partial: partial !== undefined }];
      })
      .sort((one, other) => one.time - other.time);
  }
}
