import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { messageOf } from '../../util/fatal.js';
import { isCorrupt } from './codes.js';
import { type Connection, connect, forgetPages, lookUpIn } from './connection.js';
import { runInNewThread, Thread } from './thread.js';
import type { Loss } from './watch.js';

const TEND_EVERY_MS = 1000;
/** Damage is looked at again after this long, or after ten times as long as the last look took. */
const RECHECK_MS = 2000;

export type FileNews =
  | { readonly kind: 'lost' }
  | { readonly kind: 'damaged'; readonly problem: string }
  | { readonly kind: 'mended' };

/** An open SQLite file as the main thread sees it: a connection for reads, a thread for writes, and its health. */
export class StoreFile extends EventEmitter<{ news: [FileNews] }> {
  /** What is known to be corrupt. The rest of the store goes on working. */
  damage?: string;
  /** What became of the file, if it is no longer the one that was opened. That lasts until it is closed. */
  loss?: Loss;
  readonly reader: Connection;
  readonly lookUp: (key: string) => string | undefined;
  private tending?: Promise<void>;
  private checking?: Promise<void>;
  private recheckAt = 0;
  private readonly timer: NodeJS.Timeout;

  private constructor(
    readonly path: string,
    readonly isNew: boolean,
    readonly writer: Thread,
  ) {
    super();
    this.reader = connect(path, { readOnly: true });
    this.lookUp = lookUpIn(this.reader);
    this.timer = setInterval(() => {
      this.tend();
      if (this.damage && !this.loss && performance.now() > this.recheckAt) this.check();
    }, TEND_EVERY_MS).unref();
  }

  /** `path` must be absolute. */
  static async open(path: string): Promise<StoreFile> {
    const isNew = !existsSync(path);
    const writer = new Thread();
    try {
      await writer.call('open', path);
      return new StoreFile(path, isNew, writer);
    } catch (error) {
      await writer.stop();
      throw error;
    }
  }

  /** Reads the whole file in another thread, and brings `damage` up to date. Never rejects. */
  check(): Promise<void> {
    const start = performance.now();
    this.checking ??= runInNewThread('checkFile', this.path)
      .then(
        () => {
          if (this.damage) this.emit('news', { kind: 'mended' });
          this.damage = undefined;
        },
        (error) => {
          if (isCorrupt(error)) this.reportDamage(messageOf(error));
        },
      )
      .finally(() => {
        this.checking = undefined;
        this.recheckAt = performance.now() + Math.max(RECHECK_MS, 10 * (performance.now() - start));
      });
    return this.checking;
  }

  reportDamage(problem: string): void {
    forgetPages(this.reader);
    if (this.damage || this.loss) return;
    this.damage = problem;
    this.emit('news', { kind: 'damaged', problem });
  }

  /** Has the writer look after the file, and passes on what it found. Never rejects. */
  tend(): Promise<void> {
    this.tending ??= this.writer
      .call('tend')
      .then((loss) => {
        if (!loss || this.loss) return;
        this.loss = loss;
        this.emit('news', { kind: 'lost' });
      })
      .catch(() => {})
      .finally(() => {
        this.tending = undefined;
      });
    return this.tending;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([this.tending, this.checking]);
    await this.tend();
    // The last connection to close applies the log to the file, unless it only reads.
    if (!this.loss) this.reader.close();
    await this.writer.call('close').finally(() => this.writer.stop());
    if (this.loss) this.reader.close();
  }
}
