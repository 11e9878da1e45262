import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { timeInName } from '../store/sqlite/copies.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(daily|upgrade|manual)\.sqlite(\..*partial.*)?$/;

/** The owner's own backups are `manual`, and are never pruned. */
export type SnapshotKind = 'daily' | 'upgrade' | 'manual';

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

  constructor(storePath: string) {
    this.folder = resolve(dirname(storePath), 'backups');
    this.prefix = `${basename(storePath, '.sqlite')}-`;
  }

  pathFor(kind: SnapshotKind, time: number): string {
    return join(this.folder, `${this.prefix}${timeInName(time)}-${kind}.sqlite`);
  }

  /** Days are in UTC. */
  hasDaily(now: number): boolean {
    const dayOf = (time: number) => Math.floor(time / DAY_MS);
    return this.list().some(
      ({ kind, time, partial }) => kind === 'daily' && !partial && dayOf(time) === dayOf(now),
    );
  }

  newest(): string | undefined {
    return this.list().findLast(({ partial }) => !partial)?.path;
  }

  /** What to tell the owner of a store that is corrupt or lost. */
  advice(): string {
    const newest = this.newest();
    return newest
      ? `The newest snapshot is ${newest}. Stop the bot and run grid-games restore (in a clone: node index.js restore) with that file.`
      : `There is no snapshot in ${this.folder}. Stop the bot, then run grid-games restore with a backup, or move the store away to start afresh.`;
  }

  prune(now: number, days: number): void {
    for (const { path, time, kind, partial } of this.list()) {
      const life = partial ? HOUR_MS : kind === 'manual' ? Infinity : days * DAY_MS;
      if (now - time >= life) rmSync(path, { force: true });
    }
  }

  /** Oldest first. A folder that cannot be read has none. */
  private list(): Snapshot[] {
    let names: string[];
    try {
      names = readdirSync(this.folder).sort();
    } catch {
      return [];
    }
    return names.flatMap((name) => {
      const match = name.startsWith(this.prefix) && NAME.exec(name.slice(this.prefix.length));
      if (!match) return [];
      const [, hour, minute, second, kind = '', partial] = match;
      const time = Date.parse(`${hour}:${minute}:${second}Z`);
      return [{ path: join(this.folder, name), time, kind, partial: partial !== undefined }];
    });
  }
}
