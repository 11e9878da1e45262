import type { Backend } from '../store/backend.js';
import type { FileNews, StoreFile } from '../store/sqlite/file.js';
import { runApart } from '../store/sqlite/thread.js';
import { messageOf } from '../util/fatal.js';
import type { Log } from '../util/log.js';
import { type SnapshotKind, Snapshots } from './snapshots.js';

const ROUND_EVERY_MS = 3_600_000;

export interface UpkeepSettings {
  readonly log: Log;
  readonly backupDays: number;
  /** The format that this release writes. */
  readonly format: number;
}

/** Looks after a SQLite store while the bot runs: checks it, takes snapshots, and logs what befalls it. */
export class Upkeep {
  private readonly snapshots: Snapshots;
  private timer?: NodeJS.Timeout;
  private rounds = Promise.resolve();

  constructor(
    private readonly backend: Backend,
    private readonly file: StoreFile,
    private readonly settings: UpkeepSettings,
  ) {
    this.snapshots = new Snapshots(file.path);
  }

  /** Resolves once the store may be written to in the new format. The first round goes on behind it. */
  async start(): Promise<void> {
    const { file, settings } = this;
    await this.introduce();
    file.on('news', (news) => this.report(news));
    if (file.damage) this.report({ kind: 'damaged', problem: file.damage });
    if (file.format() < settings.format) {
      await this.snapshot('upgrade', Date.now());
      await file.upgrade(settings.format).catch((error) => this.warn('Could not compact the store', error));
    }
    this.round(Date.now());
    this.timer = setInterval(() => this.round(Date.now()), ROUND_EVERY_MS).unref();
  }

  /** Never rejects. While the store is damaged, its snapshots are all that can mend it, so none is added or pruned. */
  round(now: number): Promise<void> {
    this.rounds = this.rounds
      .then(async () => {
        await this.file.check();
        if (this.file.damage) return;
        if (!this.snapshots.hasDaily(now)) await this.snapshot('daily', now);
        this.snapshots.prune(now, this.settings.backupDays);
      })
      .catch((error) => this.warn('Could not remove old snapshots', error));
    return this.rounds;
  }

  /** Waits for a snapshot in hand, which would otherwise leave a partial file. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.rounds;
  }

  private async introduce(): Promise<void> {
    const { log } = this.settings;
    const { path, isNew } = this.file;
    if (!(await this.isEmpty())) return log.info(`The store is ${path}`);
    const state = `The store is ${path}. It ${isNew ? 'is new' : 'was empty'}`;
    if (this.snapshots.newest()) log.warn(`${state}, but has held games before. ${this.snapshots.advice()}`);
    else
      log.info(
        `${state}. If you expected saved games, check STORE_URL and that its folder outlives a restart`,
      );
  }

  /** An empty store gets none, so that the newest snapshot of a lost store is still one worth restoring. */
  private async snapshot(kind: SnapshotKind, now: number): Promise<void> {
    if (this.settings.backupDays === 0 || (await this.isEmpty())) return;
    const target = this.snapshots.pathFor(kind, now);
    await runApart('copyFile', this.file.path, target).then(
      () => this.settings.log.info(`Saved a snapshot of the store: ${target}`),
      (error) => this.warn(`Could not save the snapshot ${target}`, error),
    );
  }

  /** A store that is too damaged to say is not empty. */
  private isEmpty(): Promise<boolean> {
    return this.backend.isEmpty().catch(() => false);
  }

  private report(news: FileNews): void {
    const { log } = this.settings;
    const { path } = this.file;
    if (news.kind === 'mended') log.info(`The store ${path} is sound again`);
    else if (news.kind === 'rescued') {
      const kept = news.kept ? `. What was in its place is now ${news.kept}` : '';
      log.warn(
        `The store ${path} was removed or replaced while in use. It has been written back, with no move lost${kept}`,
      );
    } else if (news.kind === 'removed') {
      log.error(
        `${news.problem}. Moves are refused. Make ${path} writable, and do not stop the bot: it holds the only copy`,
      );
    } else if (news.kind === 'overwritten') {
      log.error(`${news.problem}: ${path}. Moves are refused. ${this.snapshots.advice()}`);
    } else {
      log.error(
        `The store ${path} is damaged: ${news.problem}. Players whose records are sound can still play. ${this.snapshots.advice()}`,
      );
    }
  }

  private warn(what: string, error: unknown): void {
    this.settings.log.warn(`${what}: ${messageOf(error)}`);
  }
}
