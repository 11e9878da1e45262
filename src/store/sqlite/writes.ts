import { messageOf } from '../../util/fatal.js';
import type { Swap } from '../backend.js';
import { type Connection, lookUpIn } from './connection.js';

/** Swaps that are made together or not at all. */
export type Job = readonly Swap[];
/** Whether the job's keys held what was expected, or why it failed. */
export type Outcome = boolean | { readonly failure: string };

const SQL = {
  begin: 'BEGIN IMMEDIATE',
  commit: 'COMMIT',
  replace: 'UPDATE keyv SET value = ?, expires = ? WHERE key = ? AND value = ?',
  put: `INSERT INTO keyv VALUES (?, ?, ?)
    ON CONFLICT (key) DO UPDATE SET value = excluded.value, expires = excluded.expires`,
  remove: 'DELETE FROM keyv WHERE key = ?',
};

type Statements = Record<keyof typeof SQL, ReturnType<Connection['prepare']>>;

/** Makes a group of jobs in one transaction, so that they share one sync to disk. */
export class Writes {
  private readonly sql: Statements;
  private readonly lookUp: (key: string) => string | undefined;

  constructor(private readonly connection: Connection) {
    const prepared = Object.entries(SQL).map(([name, sql]) => [name, connection.prepare(sql)]);
    this.sql = Object.fromEntries(prepared);
    this.lookUp = lookUpIn(connection);
  }

  /**
   * Throws if nothing could be committed. When one job fails, the others are made again without it: a savepoint
   * for each would cost every press, and SQLite ends the whole transaction on some errors anyway.
   */
  commit(group: readonly Job[]): Outcome[] {
    const failures = new Map<Job, Outcome>();
    for (;;) {
      let current: Job | undefined;
      try {
        this.sql.begin.run();
        const outcomes = group.map((job) => {
          current = job;
          return failures.get(job) ?? this.apply(job);
        });
        current = undefined;
        this.sql.commit.run();
        return outcomes;
      } catch (error) {
        if (this.connection.isTransaction) this.connection.exec('ROLLBACK');
        if (!current) throw error;
        failures.set(current, { failure: messageOf(error) });
      }
    }
  }

  private apply(job: Job): boolean {
    if (job.length === 1 && job.every((swap) => this.replace(swap))) return true;
    if (job.some(({ key, expected }) => this.lookUp(key) !== expected)) return false;
    for (const { key, expected, next, expires = null } of job) {
      if (next === expected) continue;
      if (next === undefined) this.sql.remove.run(key);
      else this.sql.put.run(key, next, expires);
    }
    return true;
  }

  /** Most presses replace one record, and one statement can both compare and write it. */
  private replace({ key, expected, next, expires }: Swap): boolean {
    if (expected === undefined || next === undefined || next === expected) return false;
    return this.sql.replace.run(next, expires ?? null, key, expected).changes > 0;
  }
}
