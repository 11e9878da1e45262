import type Keyv from 'keyv';
import type { Backend } from './backend.js';
import { type Envelope, seal } from './envelope.js';
import { failed, UnreadableRecord } from './errors.js';
import type { Slot } from './record.js';

const RECORDS_REMEMBERED = 500;

/**
 * One try at reading and then writing. A record that this process wrote last is taken from memory, as a guess:
 * `commit` checks every guess against the store, so another process's write is never missed.
 */
export class Transaction {
  /** The text that each key was read as. */
  private readonly seen = new Map<string, string | undefined>();
  private readonly guessed = new Set<string>();
  private readonly writes = new Map<string, Envelope | undefined>();

  constructor(
    private readonly keyv: Keyv,
    private readonly remembered: Map<string, Envelope>,
  ) {}

  /** The record must not be changed in place. */
  async get<T>({ key, parse }: Slot<T>): Promise<T | undefined> {
    if (this.writes.has(key)) return this.writes.get(key)?.value as T | undefined;
    const guess = this.remembered.get(key);
    const envelope = guess ?? (await this.fetch(key));
    if (!this.seen.has(key)) this.seen.set(key, envelope?.text);
    if (guess) {
      this.guessed.add(key);
      return guess.value as T;
    }
    if (!envelope) return undefined;
    if (envelope.value === undefined) throw new UnreadableRecord(key, 'damaged', 'it is not a Keyv entry');
    return parse(envelope.value);
  }

  /** Replaces a record that this transaction has read, for `lifeMs` or for ever. `undefined` deletes it. */
  set<T>({ key }: Slot<T>, value: T | undefined, lifeMs?: number): void {
    if (!this.seen.has(key)) throw new Error(`${key} was written without being read`);
    const expires = lifeMs === undefined ? undefined : Date.now() + lifeMs;
    this.writes.set(key, value === undefined ? undefined : seal(value, expires));
  }

  /** Resolves to false, with nothing written, if a guess was wrong or a written key has changed. */
  async commit(backend: Backend): Promise<boolean> {
    let committed = false;
    try {
      for (const key of this.guessed) {
        if (!this.writes.has(key) && (await this.fetch(key))?.text !== this.seen.get(key)) return false;
      }
      const swaps = [...this.writes].map(([key, next]) => ({
        key,
        expected: this.seen.get(key),
        next: next?.text,
        expires: next?.expires,
      }));
      committed = swaps.length === 0 || (await backend.swap(swaps).catch(failed));
      return committed;
    } finally {
      if (committed) this.remember();
      else for (const key of this.guessed) this.remembered.delete(key);
    }
  }

  private remember(): void {
    const { remembered } = this;
    for (const [key, envelope] of this.writes) {
      if (envelope && envelope.expires === undefined) remembered.set(key, envelope);
      else remembered.delete(key);
    }
    if (remembered.size > RECORDS_REMEMBERED) remembered.clear();
  }

  private fetch(key: string): Promise<Envelope | undefined> {
    return this.keyv.getRaw(key).catch(failed) as Promise<Envelope | undefined>;
  }
}
