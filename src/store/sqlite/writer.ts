import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Connection, connectWriter } from './connection.js';
import { type Job, type Outcome, Writes } from './writes.js';

/** The one connection that writes. It lives in the worker thread. */
export class Writer {
  private readonly connection: Connection;
  private readonly writes: Writes;

  constructor(path: string) {
    mkdirSync(dirname(path), { recursive: true });
    this.connection = connectWriter(path);
    this.writes = new Writes(this.connection);
  }

  commit(group: readonly Job[]): Outcome[] {
    return this.writes.commit(group);
  }

  sweep(now: number): void {
    this.connection.prepare('DELETE FROM keyv WHERE expires <= ?').run(now);
  }

  clear(): void {
    this.connection.exec('DELETE FROM keyv');
  }

  close(): void {
    this.connection.close();
  }
}
