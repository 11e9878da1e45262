import type { Backend } from '../store/backend.js';
import { isCorrupt } from '../store/sqlite/codes.js';
import type { FileNews, StoreFile } from '../store/sqlite/file.js';
import { runInNewThread } from '../store/sqlite/thread.js';
import { Fatal, messageOf } from '../util/fatal.js';
import type { Log } from '../util/log.js';
import { recordDeletions } from './deletions.js';
import { type SnapshotKind, Snapshots } from './snapshots.js';

const ROUND_EVERY_MS = 3_600_000;
const RESCUE_EVERY_MS = 10_000;

export interface UpkeepSettings {
  readonly log: Log;
  readonly backupDays: number;
  /** The format that this release writes. */
  readonly format: number;
  /** Discord's time, which names the snapshots and decides which are old. */
  now(): number;
}

/** Looks after a SQLite store while the bot runs: checks it, takes snapshots, and logs what befalls it. */
export class Upkeep {
  private readonly snapshots: Snapshots;
  private timer?: NodeJS.Timeout;
  private isRescued = false;
  private rounds = Promise.resolve();

  constructor(
    private readonly backend: Backend,
    private readonly file: StoreFile,
    private readonly settings: UpkeepSettings,
  ) {
    this.snapshots = new Snapshots(file.path);
  }

  /** Resolves once the store may be written to in the new format. The first round goes on behind it. May throw `Fatal`. */
  async start(): Promise<void> {
    const { file, settings } = this;
    file.on('news', (news) => this.report(news));
    if (file.damage) this.report({ kind: 'damaged', problem: file.damage });
    if ((await this.backend.format()) < settings.format) {
      await this.snapshot('upgrade', this.settings.now()).catch((error) => {
        throw new Fatal(
          `The store was not upgraded, because no snapshot could be saved to go back to: ${messageOf(error)}`,
          isCorrupt(error)
            ? `${this.snapshots.advice()} BACKUP_DAYS=0 upgrades it as it is.`
            : 'Check the free space and permissions of backups/ beside the store. Or copy the store’s folder elsewhere and start once with BACKUP_DAYS=0, which removes the snapshots.',
        );
      });
      await this.backend.upgrade(settings.format).catch((error) => {
        throw new Fatal(`The store was not upgraded: ${messageOf(error)}`, 'Check its folder’s free space.');
      });
    }
    await file.writer.call('wipe');
    this.round(this.settings.now());
    this.timer ??= setInterval(() => this.round(this.settings.now()), ROUND_EVERY_MS).unref();
  }

  /** Never rejects. Rounds run one at a time. */
  round(now: number): Promise<void> {
    this.rounds = this.rounds
      .then(() => this.file.tend())
      .then(() => (this.file.loss ? this.rescue() : this.takeDaily(now)))
      .catch((error) =>
        this.settings.log.warn(`Could not save the snapshot, or remove old ones: ${messageOf(error)}`),
      );
    return this.rounds;
  }

  /** Waits for a snapshot in hand, which would otherwise leave a partial file, and tries once more to save a lost store. */
  async stop(): Promise<void> {
    await this.file.tend();
    if (this.file.loss) this.round(this.settings.now());
    clearInterval(this.timer);
    await this.rounds;
  }

  /** Unless the disk is full, old snapshots go only once a new one is sound: they are all that can mend a damaged or lost store. */
  private async takeDaily(now: number): Promise<void> {
    const { file, snapshots } = this;
    await file.check();
    if (file.damage || (await this.isEmpty())) return;
    snapshots.removePartials(now);
    if (!snapshots.hasDaily(now)) {
      this.makeRoom(now, 1);
      await this.snapshot('daily', now);
    }
    snapshots.prune(now, this.settings.backupDays);
    snapshots.pruneSpares(now);
    // One copy's worth to compact the store, and one for it to grow.
    this.makeRoom(now, 2);
  }

  private makeRoom(now: number, copies: number): void {
    for (const path of this.snapshots.makeRoom(now, copies))
      this.settings.log.warn(
        `Removed ${path} early, to leave room for play. Add disk space, or lower BACKUP_DAYS`,
      );
  }

  private async rescue(): Promise<void> {
    if (this.isRescued || this.file.loss === 'overwritten') return;
    const { log } = this.settings;
    const target = this.snapshots.pathFor('rescued', this.settings.now());
    try {
      await this.file.writer.call('rescue', target);
      this.isRescued = true;
      log.error(`Every answered move has been saved. ${this.snapshots.advice(target)}`);
    } catch (error) {
      log.error(
        `Could not save ${target}: ${messageOf(error)}. Make that possible before you stop the bot: it may hold the only copy`,
      );
    }
  }

  /** An empty store gets none, so that the newest snapshot of a lost store is still one worth restoring. */
  private async snapshot(kind: SnapshotKind, now: number): Promise<void> {
    if (this.settings.backupDays === 0 || (await this.isEmpty())) return;
    this.snapshots.requireRoom();
    const target = this.snapshots.pathFor(kind, now);
    await runInNewThread('copyFile', this.file.path, target);
    await recordDeletions(this.snapshots.deletions);
    this.settings.log.info(`Saved a snapshot of the store: ${target}`);
  }

  /** A store that is too damaged to say is not empty. */
  private isEmpty(): Promise<boolean> {
    return this.backend.isEmpty().catch(() => false);
  }

  private report(news: FileNews): void {
    const { log } = this.settings;
    const { path, loss } = this.file;
    if (news.kind === 'mended') log.info(`The store ${path} is sound again`);
    else if (news.kind === 'lost') {
      const advice = loss === 'overwritten' ? `. ${this.snapshots.advice()}` : '';
      log.error(`The store ${path} was ${loss} while in use. Moves are refused${advice}`);
      this.round(this.settings.now());
      clearInterval(this.timer);
      this.timer = setInterval(() => this.round(this.settings.now()), RESCUE_EVERY_MS).unref();
    } else {
      log.error(
        `The store ${path} is damaged: ${news.problem}. Players whose records are sound can still play. ${this.snapshots.advice()}`,
      );
    }
  }
}
