import { EventEmitter } from 'node:events';
import { resolve } from 'node:path';
import type { KeyvStoreAdapter } from 'keyv';
import type { Backend, StoredRow, Swap } from './backend.js';
import { type Connection, connect, lookUpIn } from './sqlite/connection.js';
import { Groups } from './sqlite/groups.js';
import { Thread } from './sqlite/thread.js';
import type { Job, Outcome } from './sqlite/writes.js';

const SWEEP_EVERY_MS = 60_000;
const PAGE_LENGTH = 500;

/** Opens or creates the file. */
export async function openSqlite(path: string): Promise<Backend> {
  const thread = new Thread();
  try {
    await thread.call('open', resolve(path));
    return new SqliteBackend(connect(resolve(path), { readOnly: true }), thread);
  } catch (error) {
    await thread.stop();
    throw error;
  }
}

/** Reads are synchronous: in WAL mode they wait for no writer. Writes go to a worker thread, a group at a time. */
class SqliteBackend extends EventEmitter implements Backend, KeyvStoreAdapter {
  readonly opts = {};
  readonly adapter = this;
  private readonly lookUp: (key: string) => string | undefined;
  private readonly groups = new Groups<Job, Outcome>((group) => this.thread.call('commit', group));
  private closing?: Promise<void>;
  // A sweep that fails is made up for by the next.
  private readonly sweeper = setInterval(
    () => this.sweep(Date.now()).catch(() => {}),
    SWEEP_EVERY_MS,
  ).unref();

  constructor(
    private readonly reader: Connection,
    private readonly thread: Thread,
  ) {
    super();
    this.lookUp = lookUpIn(reader);
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    return this.lookUp(key) as Value | undefined;
  }

  async set(key: string, next: string, ttl?: number): Promise<boolean> {
    const expires = ttl ? Date.now() + ttl : undefined;
    return (
      (await this.swap([{ key, expected: this.lookUp(key), next, expires }])) || this.set(key, next, ttl)
    );
  }

  /** Keyv deletes what it finds expired, so a record that is written meanwhile is left alone. */
  async delete(key: string): Promise<boolean> {
    const expected = this.lookUp(key);
    return expected !== undefined && this.swap([{ key, expected, next: undefined }]);
  }

  clear(): Promise<void> {
    return this.thread.call('clear');
  }

  async swap(swaps: readonly Swap[]): Promise<boolean> {
    const outcome = await this.groups.add(swaps);
    if (typeof outcome === 'boolean') return outcome;
    throw new Error(outcome?.failure);
  }

  async *rows(): AsyncIterable<readonly StoredRow[]> {
    const page = this.reader.prepare(
      `SELECT key, value AS text FROM keyv WHERE key > ? ORDER BY key LIMIT ${PAGE_LENGTH}`,
    );
    for (let after: string | undefined = ''; after !== undefined; ) {
      const rows: StoredRow[] = page.all(after);
      yield rows;
      after = rows.at(-1)?.key;
    }
  }

  async isEmpty(): Promise<boolean> {
    return this.reader.prepare('SELECT 1 FROM keyv LIMIT 1').get() === undefined;
  }

  async risks(): Promise<string[]> {
    return [];
  }

  sweep(now: number): Promise<void> {
    return this.thread.call('sweep', now);
  }

  close(): Promise<void> {
    this.closing ??= this.shutDown();
    return this.closing;
  }

  private async shutDown(): Promise<void> {
    clearInterval(this.sweeper);
    await this.groups.drain();
    // The last connection to close folds the write-ahead log into the main file, and only the writer can.
    this.reader.close();
    await this.thread.call('close').finally(() => this.thread.stop());
  }
}
