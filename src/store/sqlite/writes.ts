import { messageOf } from '../../util/fatal.js';
import type { Swap } from '../swap.js';
import { isCorrupt } from './codes.js';
import { type Connection, forgetPages, inTransaction, lookUpIn } from './connection.js';

/** Swaps that are made together or not at all. */
export type Job = readonly Swap[];

/** Whether the job's keys held what was expected, or why it failed. */
export type Outcome =
  boolean | { readonly failure: string; readonly corrupt?: boolean; readonly mayHaveWritten?: boolean };

const SQL = {
  replace: 'UPDATE keyv SET value = ?, expires = ? WHERE key = ? AND value = ?',
  put: `INSERT INTO keyv VALUES (?, ?, ?)
    ON CONFLICT (key) DO UPDATE SET value = excluded.value, expires = excluded.expires`,
  remove: 'DELETE FROM keyv WHERE key = ?',
  vacate: `UPDATE keyv SET key = NULL, value = '', expires = NULL WHERE key = ?`,
  putFirst:
    'INSERT INTO keyv (rowid, key, value, expires) VALUES ((SELECT min(rowid) FROM keyv) - 1, ?, ?, ?)',
};

/**
 * A row that grows or goes makes SQLite rearrange the pages on either side, so one damaged page would stop its
 * neighbours too. A job that meets damage therefore blanks its rows where they are, which touches no other page, and
 * writes them anew at the table's end or, failing that, at its start. The sweep removes the blanks.
 */
const DETOURS = ['put', 'putFirst'] as const;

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
   * When one job fails, the others are made again without it: a savepoint for each
   * would cost every press, and SQLite ends the whole transaction on some errors anyway.
   */
  commit(group: readonly Job[]): Outcome[] {
    const failures = new Map<Job, Outcome>();
    const detours = new Map<Job, number>();
    for (;;) {
      let current: Job | undefined;
      try {
        return inTransaction(this.connection, () =>
          group.map((job) => {
            current = job;
            const outcome = failures.get(job) ?? this.apply(job, DETOURS[detours.get(job) ?? -1]);
            current = undefined;
            return outcome;
          }),
        );
      } catch (error) {
        const corrupt = isCorrupt(error);
        if (corrupt) forgetPages(this.connection);
        if (!current) return group.map(() => ({ failure: messageOf(error), corrupt }));
        const detour = (detours.get(current) ?? -1) + 1;
        if (corrupt && detour < DETOURS.length) detours.set(current, detour);
        else failures.set(current, { failure: messageOf(error), corrupt });
      }
    }
  }

  private apply(job: Job, detour?: (typeof DETOURS)[number]): boolean {
    if (!detour && job.length === 1 && job.every((swap) => this.replace(swap))) return true;
    if (job.some(({ key, expected }) => this.lookUp(key) !== expected)) return false;
    for (const { key, expected, next, expires = null } of job) {
      if (next === expected) continue;
      if (detour) this.sql.vacate.run(key);
      if (next === undefined) this.sql.remove.run(key);
      else this.sql[detour ?? 'put'].run(key, next, expires);
    }
    return true;
  }

  /** Most presses replace one record, and one statement can both compare and write it. */
  private replace({ key, expected, next, expires }: Swap): boolean {
    if (expected === undefined || next === undefined || next === expected) return false;
    return this.sql.replace.run(next, expires ?? null, key, expected).changes > 0;
  }
}
