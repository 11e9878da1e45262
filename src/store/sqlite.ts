import { EventEmitter } from 'node:events';
import { readFileSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { KeyvStoreAdapter } from 'keyv';
import { messageOf } from '../util/fatal.js';
import type { Backend, StoredRow } from './backend.js';
import { StoreDamage } from './damage.js';
import { StoreFailure } from './errors.js';
import { isCorrupt } from './sqlite/codes.js';
import { StoreFile } from './sqlite/file.js';
import { Groups } from './sqlite/groups.js';
import { refusal } from './sqlite/writer.js';
import type { Job, Outcome } from './sqlite/writes.js';
import type { Swap } from './swap.js';

const SWEEP_EVERY_MS = 60_000;
const PAGE_LENGTH = 500;

/** Opens or creates the file. */
export async function openSqlite(path: string): Promise<Backend> {
  return new SqliteBackend(await StoreFile.open(resolve(path)));
}

/** Reads are synchronous: in WAL mode they wait for no writer. Writes go to a worker thread, a group at a time. */
class SqliteBackend extends EventEmitter implements Backend, KeyvStoreAdapter {
  readonly opts = {};
  readonly adapter = this;
  private readonly groups = new Groups<Job, Outcome>((group) => this.file.writer.call('commit', group));
  private closing?: Promise<void>;
  // A sweep that fails is made up for by the next.
  private readonly sweeper = setInterval(
    () => this.sweep(Date.now()).catch(() => {}),
    SWEEP_EVERY_MS,
  ).unref();

  constructor(readonly file: StoreFile) {
    super();
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    return this.read(key) as Value | undefined;
  }

  async set(key: string, next: string, ttl?: number): Promise<boolean> {
    const expires = ttl ? Date.now() + ttl : undefined;
    return (await this.swap([{ key, expected: this.read(key), next, expires }])) || this.set(key, next, ttl);
  }

  /** Keyv deletes what it finds expired, so a record that is written meanwhile is left alone. */
  async delete(key: string): Promise<boolean> {
    const expected = this.read(key);
    return expected !== undefined && this.swap([{ key, expected, next: undefined }]);
  }

  clear(): Promise<void> {
    return this.file.writer.call('clear');
  }

  async swap(swaps: readonly Swap[]): Promise<boolean> {
    const outcome = await this.groups.add(swaps);
    if (typeof outcome === 'boolean') return outcome;
    await this.file.tend();
    if (outcome.corrupt)
      throw this.damageAt(
        swaps.map(({ key }) => key),
        outcome.failure,
      );
    throw new StoreFailure(outcome.failure, outcome.mayHaveWritten);
  }

  async *rows(): AsyncIterable<readonly StoredRow[]> {
    const page = `SELECT key, value AS text FROM keyv WHERE key > ? ORDER BY key LIMIT ${PAGE_LENGTH}`;
    for (let after: string | undefined = ''; after !== undefined; ) {
      const rows: StoredRow[] = this.file.reader.prepare(page).all(after);
      yield rows;
      after = rows.at(-1)?.key;
    }
  }

  async isEmpty(): Promise<boolean> {
    return this.file.reader.prepare('SELECT 1 FROM keyv LIMIT 1').get() === undefined;
  }

  async risks(): Promise<string[]> {
    const { path } = this.file;
    if (!isMountPoint(path)) return [];
    return [
      `${path} is mounted by itself, so the latest moves, in ${path}-wal, go with the container. Stop the bot, and mount the folder instead.`,
    ];
  }

  sweep(now: number): Promise<void> {
    return this.file.writer.call('sweep', now);
  }

  close(): Promise<void> {
    clearInterval(this.sweeper);
    this.closing ??= this.groups.drain().then(() => this.file.close());
    return this.closing;
  }

  private read(key: string): string | undefined {
    if (this.file.loss) throw new Error(refusal(this.file.loss));
    try {
      return this.file.lookUp(key);
    } catch (error) {
      throw isCorrupt(error) ? this.damageAt([key], messageOf(error)) : error;
    }
  }

  private damageAt(keys: readonly string[], problem: string): StoreDamage {
    this.file.noteDamage(problem);
    return new StoreDamage(keys, problem);
  }
}

/** Only Linux lists its mounts. The fifth field is the place, with spaces and the like in octal. */
function isMountPoint(path: string): boolean {
  try {
    const place = realpathSync(path).replace(
      /[ \t\n\\]/g,
      (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, '0')}`,
    );
    return readFileSync('/proc/self/mountinfo', 'utf8')
      .split('\n')
      .some((line) => line.split(' ')[4] === place);
  } catch {
    return false;
  }
}
