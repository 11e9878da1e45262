import { EventEmitter } from 'node:events';
import { resolve } from 'node:path';
import type { KeyvStoreAdapter } from 'keyv';
import type { Clock } from '../util/clock.js';
import { messageOf } from '../util/fatal.js';
import { type Backend, OWN_KEYS } from './backend.js';
import { StoreDamage } from './damage.js';
import { StoreFailure } from './errors.js';
import { isCorrupt } from './sqlite/codes.js';
import { pagesIn, readPragma } from './sqlite/connection.js';
import { StoreFile } from './sqlite/file.js';
import { Groups } from './sqlite/groups.js';
import { refusal } from './sqlite/writer.js';
import type { Job, Outcome } from './sqlite/writes.js';
import type { StoredRow, Swap } from './swap.js';

/** Opens or creates the file. */
export async function openSqlite(path: string, clock: Clock): Promise<Backend> {
  return new SqliteBackend(await StoreFile.open(resolve(path)), clock);
}

/** Reads are synchronous: in WAL mode they wait for no writer. Writes go to a worker thread, a group at a time. */
class SqliteBackend extends EventEmitter implements Backend, KeyvStoreAdapter {
  readonly opts = {};
  readonly adapter = this;
  private readonly groups = new Groups<Job, Outcome>((group) => this.file.writer.call('commit', group));
  private closing?: Promise<void>;

  constructor(
    readonly file: StoreFile,
    private readonly clock: Clock,
  ) {
    super();
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    return this.read(key) as Value | undefined;
  }

  async set(key: string, next: string, ttl?: number): Promise<boolean> {
    const expires = ttl ? this.clock.now() + ttl : undefined;
    return (await this.swap([{ key, expected: this.read(key), next, expires }])) || this.set(key, next, ttl);
  }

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

  rows(): AsyncIterable<readonly StoredRow[]> {
    return pagesIn(this.file.reader);
  }

  async isEmpty(): Promise<boolean> {
    return (
      this.file.reader.prepare('SELECT 1 FROM keyv WHERE key NOT GLOB ?').get(`${OWN_KEYS}*`) === undefined
    );
  }

  async format(): Promise<number> {
    return readPragma(this.file.reader, 'user_version');
  }

  upgrade(format: number): Promise<void> {
    return this.file.writer.call('upgrade', format);
  }

  sweep(now: number): Promise<void> {
    return this.file.writer.call('sweep', now);
  }

  close(): Promise<void> {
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
    this.file.reportDamage(problem);
    return new StoreDamage(keys, problem);
  }
}
