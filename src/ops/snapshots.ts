import { existsSync, readdirSync, renameSync, rmSync, statfsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { realPathOf, timeInName } from '../store/sqlite/copies.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const FAR_MS = 100_000 * DAY_MS;
const MB = 2 ** 20;
/** What moves need: the write-ahead log grows to 4 MB. */
const PLAY_BYTES = 8 * MB;
const TIME = /(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z/;
const NAME = new RegExp(`^${TIME.source}-(daily|upgrade|manual|rescued)\\.sqlite(\\..*partial.*)?$`);

/** How long a rescued or replaced store is kept, in case its owner picked the wrong one. */
export const SPARE_DAYS = 30;

/** Those that are `manual` are the owner's, and are never pruned. */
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
  readonly folder: string;
  /** The file of deletions, which `restore` reads. */
  readonly deletions: string;
  private readonly prefix: string;

  constructor(private readonly storePath: string) {
    this.folder = resolve(dirname(storePath), 'backups');
    this.prefix = `${basename(storePath, '.sqlite')}-`;
    this.deletions = join(this.folder, `${this.prefix}deletions.txt`);
  }

  /** Copies of a store that is at rest all have its last time, so a name that is taken gives way to the next second's. */
  pathFor(kind: SnapshotKind, time: number): string {
    const path = join(this.folder, `${this.prefix}${timeInName(time)}-${kind}.sqlite`);
    return existsSync(path) ? this.pathFor(kind, time + 1000) : path;
  }

  /** Days are in UTC. */
  hasDaily(now: number): boolean {
    return this.list(now).some(
      ({ kind, time, partial }) => kind === 'daily' && !partial && dayOf(time) === dayOf(now),
    );
  }

  /**
   * This is asked when the store is lost, and its time with it. So the host's clock has to tell which are dated in
   * the future, and it is allowed to be a month behind.
   */
  newest(): string | undefined {
    return this.list(Date.now() + 30 * DAY_MS).findLast(({ partial }) => !partial)?.path;
  }

  count(kind: SnapshotKind): number {
    return this.list().filter((one) => one.kind === kind && !one.partial).length;
  }

  /** The files that the bot has made of this store, finished or not. */
  files(): string[] {
    return [...this.list().map(({ path }) => path), ...this.replaced(), this.deletions];
  }

  /** The stores that `restore` has put aside, with their side files. */
  replaced(): string[] {
    const real = realPathOf(this.storePath);
    return namesIn(dirname(real))
      .filter((name) => name.startsWith(`${basename(real)}.replaced-`) && TIME.test(name))
      .map((name) => join(dirname(real), name));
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

  /** They hold players who have since deleted their data. Call this only while the store is sound. */
  pruneSpares(now: number): void {
    const rescued = this.list(now).flatMap(({ kind, path }) => (kind === 'rescued' ? [path] : []));
    for (const path of [...rescued, ...this.replaced()]) {
      const time = timeIn(basename(path));
      if (now - time >= SPARE_DAYS * DAY_MS) rmSync(path, { force: true });
      // `restore` runs without Discord, and may have dated it years ahead. Its days then start now.
      else if (time > now + DAY_MS)
        renameSync(path, join(dirname(path), basename(path).replace(timeInName(time), timeInName(now))));
    }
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

  /** Oldest first. Given the time, one that is dated after it came from a wrong clock, and counts as oldest. */
  private list(now = Infinity): Snapshot[] {
    return namesIn(this.folder)
      .flatMap((name) => {
        const match = name.startsWith(this.prefix) && NAME.exec(name.slice(this.prefix.length));
        if (!match) return [];
        const [kind = '', partial] = match.slice(4);
        const named = timeIn(name);
        const time = named > now + DAY_MS ? named - FAR_MS : named;
        return [{ path: join(this.folder, name), time, kind, partial: partial !== undefined }];
      })
      .sort((one, other) => one.time - other.time);
  }
}

/** A folder that cannot be read has none. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** The last time in a name: a store may itself be named after one. */
function timeIn(name: string): number {
  const [, hour, minute, second] = [...name.matchAll(new RegExp(TIME, 'g'))].at(-1) ?? [];
  return Date.parse(`${hour}:${minute}:${second}Z`);
}

/** The file of deletions that lies beside a snapshot, going by the name of the store that it was taken of. */
export function deletionsBeside(snapshot: string): string | undefined {
  const prefix = basename(snapshot).split(TIME)[0] ?? '';
  return NAME.test(basename(snapshot).slice(prefix.length))
    ? join(dirname(snapshot), `${prefix}deletions.txt`)
    : undefined;
}
