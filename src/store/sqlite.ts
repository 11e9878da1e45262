import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { KeyvStoreAdapter } from 'keyv';
import Database from 'libsql';
import AsyncDatabase from 'libsql/promise';
import type { Backend, StoredRow, Swap } from './backend.js';

const BUSY_TIMEOUT_MS = 1000;
const SWEEP_EVERY_MS = 60_000;
const PAGE_LENGTH = 500;

const SCHEMA = `
  PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS};
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires INTEGER);
  CREATE INDEX IF NOT EXISTS keyv_expires ON keyv (expires) WHERE expires IS NOT NULL;`;

const SQL = {
  read: 'SELECT value FROM keyv WHERE key = ?',
  put: 'INSERT INTO keyv VALUES (?1, ?2, ?3) ON CONFLICT (key) DO UPDATE SET value = ?2, expires = ?3',
  remove: 'DELETE FROM keyv WHERE key = ?',
  clear: 'DELETE FROM keyv',
  sweep: 'DELETE FROM keyv WHERE expires <= ?',
};

type Statement = Database.Statement<unknown[]>;
type Statements = Record<keyof typeof SQL, Statement>;

interface Job {
  run(statements: Statements): boolean;
  resolve(outcome: boolean): void;
  reject(error: unknown): void;
}

/** Opens or creates the file. This is the only code that knows the driver. */
export async function openSqlite(path: string): Promise<Backend> {
  mkdirSync(dirname(path), { recursive: true });
  const writer = new AsyncDatabase(path, {});
  await writer.exec(SCHEMA);
  return new SqliteBackend(new Database(path), writer);
}

/**
 * Reads are synchronous: in WAL mode they wait for no writer. Waiting for the lock and syncing to disk happen
 * off the event loop, and the writes that arrive meanwhile share the next commit.
 */
class SqliteBackend extends EventEmitter implements Backend, KeyvStoreAdapter {
  readonly opts = {};
  readonly adapter = this;
  private readonly select: Statement;
  private statements?: Statements;
  private waiting: Job[] = [];
  private committing?: Promise<void>;
  // A sweep that fails is made up for by the next.
  private readonly sweeper = setInterval(
    () => this.sweep(Date.now()).catch(() => {}),
    SWEEP_EVERY_MS,
  ).unref();

  constructor(
    private readonly reader: Database.Database,
    private readonly writer: AsyncDatabase,
  ) {
    super();
    this.select = reader.prepare(SQL.read);
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    return textOf(this.select, key) as Value | undefined;
  }

  set(key: string, value: string, ttl?: number): Promise<boolean> {
    return this.write(({ put }) => put.run([key, value, ttl ? Date.now() + ttl : null]).changes > 0);
  }

  delete(key: string): Promise<boolean> {
    return this.write(({ remove }) => remove.run([key]).changes > 0);
  }

  async clear(): Promise<void> {
    await this.write(({ clear }) => clear.run([]).changes > 0);
  }

  swap(swaps: readonly Swap[]): Promise<boolean> {
    return this.write(({ read, put, remove }) => {
      if (swaps.some(({ key, expected }) => textOf(read, key) !== expected)) return false;
      for (const { key, expected, next, expires } of swaps) {
        if (next === expected) continue;
        if (next === undefined) remove.run([key]);
        else put.run([key, next, expires ?? null]);
      }
      return true;
    });
  }

  async *rows(): AsyncIterable<readonly StoredRow[]> {
    const page = this.reader.prepare(
      `SELECT key, value AS text FROM keyv WHERE key > ? ORDER BY key LIMIT ${PAGE_LENGTH}`,
    );
    for (let after: string | undefined = ''; after !== undefined; ) {
      const rows = page.all([after]) as StoredRow[];
      yield rows;
      after = rows.at(-1)?.key;
    }
  }

  async isEmpty(): Promise<boolean> {
    return this.reader.prepare('SELECT 1 FROM keyv LIMIT 1').all([]).length === 0;
  }

  async risks(): Promise<string[]> {
    return [];
  }

  sweep(now: number): Promise<boolean> {
    return this.write(({ sweep }) => sweep.run([now]).changes > 0);
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await this.committing;
    // Leaves everything in the main file. If that fails, the write-ahead log still has it.
    await this.writer.exec('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => {});
    this.reader.close();
    this.writer.close();
  }

  private write(run: Job['run']): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ run, resolve, reject });
      this.committing ??= this.commitAll();
    });
  }

  private async commitAll(): Promise<void> {
    do await this.commitGroup();
    while (this.waiting.length > 0);
    this.committing = undefined;
  }

  private async commitGroup(): Promise<void> {
    let group: Job[] | undefined;
    try {
      // After a prepared statement meets SQLITE_BUSY, libsql reports later writes as done and never commits
      // them. Taking the lock through exec keeps prepared statements from ever meeting it.
      await this.writer.exec('BEGIN IMMEDIATE');
      this.statements ??= await this.prepare();
      const { statements } = this;
      group = this.waiting.splice(0);
      const outcomes = group.map((job) => job.run(statements));
      await this.writer.exec('COMMIT');
      for (const [index, job] of group.entries()) job.resolve(outcomes[index] === true);
    } catch (error) {
      // A statement that has failed is not trusted again. SQLite may have rolled back by itself already.
      this.statements = undefined;
      await this.writer.exec('ROLLBACK').catch(() => {});
      for (const job of group ?? this.waiting.splice(0)) job.reject(error);
    }
  }

  private async prepare(): Promise<Statements> {
    const prepared = Object.entries(SQL).map(async ([name, sql]) => [name, await this.writer.prepare(sql)]);
    return Object.fromEntries(await Promise.all(prepared));
  }
}

function textOf(select: Statement, key: string): string | undefined {
  return (select.get([key]) as { value: string } | undefined)?.value;
}
