import type Keyv from 'keyv';
import type { LRUCache } from 'lru-cache';
import type { Clock } from '../util/clock.js';
import type { Backend } from './backend.js';
import { StoreDamage } from './damage.js';
import { type Envelope, seal } from './envelope.js';
import { failed, UnreadableRecord } from './errors.js';
import type { Slot } from './record.js';
import type { Swap } from './swap.js';

/** One key, as this transaction found it and as it would leave it. */
interface Held {
  readonly text: string | undefined;
  readonly expires?: number;
  /** Whether `text` came from memory, and so has yet to be checked against the store. */
  readonly guessed: boolean;
  value: unknown;
  written?: { readonly lifeMs?: number; readonly isFinal?: boolean };
  /** The text that `commit` tried to leave there. */
  left?: string;
}

/** A change to a record that many transactions make at once. */
export interface Amendment<T = unknown> {
  readonly slot: Slot<T>;
  readonly lifeMs?: number;
  change(current: T | undefined): T;
}

/** What a transaction needs of its store. */
export interface Source {
  readonly keyv: Keyv;
  readonly clock: Clock;
  readonly remembered: LRUCache<string, Envelope>;
  /** Hears of each damaged record that is passed over. */
  onDamage(damage: Error): void;
}

/** A transaction, to someone who may not write. */
export type Reading = Pick<Transaction, 'get' | 'glance' | 'current'>;

/**
 * One try at reading and then writing. A record that this process used in its last write is taken from memory, as a guess:
 * `commit` checks every guess against the store, so another process's write is never missed.
 */
export class Transaction {
  readonly amendments: Amendment[] = [];
  private readonly held = new Map<string, Held>();

  /** `mayGuess` is for one that will be committed. */
  constructor(
    private readonly source: Source,
    private mayGuess: boolean,
  ) {}

  get hasWrites(): boolean {
    for (const { written } of this.held.values()) if (written) return true;
    return this.amendments.length > 0;
  }

  /** The record must not be changed in place. The writes are made only if nobody has changed it meanwhile. */
  async get<T>(slot: Slot<T>): Promise<T | undefined> {
    const { key } = slot;
    if (this.held.has(key)) return this.current(slot);
    const remembered = this.mayGuess ? this.source.remembered.get(key) : undefined;
    const guess = remembered && !this.hasExpired(remembered) ? remembered : undefined;
    const envelope = guess ?? (await this.fetch(key));
    const value = guess ? guess.value : this.open(slot, envelope);
    // Two reads of one key can overlap. The first to finish stands.
    if (!this.held.has(key))
      this.held.set(key, {
        text: envelope?.text,
        expires: envelope?.expires,
        guessed: guess !== undefined,
        value,
      });
    return this.current(slot);
  }

  /** A record that has been read already, with this transaction's own changes. */
  current<T>({ key }: Slot<T>): T | undefined {
    return this.heldAt(key).value as T | undefined;
  }

  /** Reads a record that is only shown. The writes do not depend on it, so its changes cause no retry. */
  async glance<T>(slot: Slot<T>): Promise<T | undefined> {
    if (this.held.has(slot.key)) return this.current(slot);
    return this.open(slot, await this.fetch(slot.key).catch((error) => this.passOver(slot, error)));
  }

  deletes({ key }: Slot<unknown>): boolean {
    const { written, value } = this.heldAt(key);
    return written !== undefined && value === undefined;
  }

  /** Replaces a record that has been read, for `lifeMs` or for ever. `undefined` deletes it. */
  set<T>({ key, isFinal }: Slot<T>, value: T | undefined, lifeMs?: number): void {
    Object.assign(this.heldAt(key), { value, written: { lifeMs, isFinal } });
  }

  /**
   * Changes a record that this transaction has not read, together with its other writes. Transactions that amend
   * one record at the same time share one write of it, where `get` and `set` would make all but one run again.
   */
  amend<T>(amendment: Amendment<T>): void {
    this.amendments.push(amendment);
  }

  /** The keys that it has read, and whether it writes each. */
  keys(): [key: string, writes: boolean][] {
    return [...this.held].map(([key, { written }]) => [key, written !== undefined]);
  }

  /**
   * Makes its writes and those of `others` in one swap, but no amendments. Resolves to false, with nothing written,
   * if a key that was read has changed.
   */
  async commit(backend: Backend, others: readonly Transaction[] = []): Promise<boolean> {
    const swaps: Swap[] = [];
    const outcome = new Map<string, Envelope | undefined>();
    let writes = false;
    for (const transaction of [this, ...others]) {
      transaction.mayGuess = false;
      for (const [key, held] of transaction.held) {
        const { text, value, written, expires: found } = held;
        const expires = written?.lifeMs === undefined ? undefined : this.source.clock.now() + written.lifeMs;
        const next = written && value !== undefined ? seal(value, expires) : undefined;
        const unchanged =
          text !== undefined && value !== undefined ? { text, value, expires: found } : undefined;
        outcome.set(key, written ? next : unchanged);
        writes ||= written !== undefined;
        held.left = written ? next?.text : text;
        swaps.push({ key, expected: text, next: held.left, expires });
      }
    }

    let committed = false;
    try {
      committed = await (writes ? backend.swap(swaps).catch(failed) : this.guessedRight(backend));
      return committed;
    } finally {
      const { remembered } = this.source;
      if (!committed) for (const { key } of swaps) remembered.delete(key);
      else if (writes) for (const [key, envelope] of outcome) remembered.set(key, envelope);
    }
  }

  /** The swaps that take its commit back, if every record that it read is still as it left it. Amendments stay. */
  reversal(): Swap[] {
    return [...this.held]
      .filter(([, { written }]) => !written?.isFinal)
      .map(([key, { left, text, expires }]) => ({ key, expected: left, next: text, expires }));
  }

  /** Throws the error again, unless it is damage and the slot can do without its record. */
  passOver(slot: Slot<unknown>, error: unknown): undefined {
    const isDamage =
      error instanceof StoreDamage || (error instanceof UnreadableRecord && error.why === 'damaged');
    if (!isDamage || !slot.salvage) throw error;
    this.source.onDamage(error);
  }

  private open<T>(slot: Slot<T>, envelope?: Envelope): T | undefined {
    try {
      return envelope && !this.hasExpired(envelope) ? slot.parse(envelope.value) : undefined;
    } catch (error) {
      return this.passOver(slot, error) ?? slot.salvage?.(envelope?.value);
    }
  }

  /** A record that has expired reads as absent, although it stays in the store until the next sweep. */
  private hasExpired({ expires }: Envelope): boolean {
    return expires !== undefined && expires <= (this.source.clock.confirmed() ?? -Infinity);
  }

  /** It compares the stored text, which spares parsing it. */
  private async guessedRight({ adapter }: Backend): Promise<boolean> {
    for (const [key, { guessed, text }] of this.held) {
      if (guessed && (await adapter.get<string>(key).catch(failed)) !== text) return false;
    }
    return true;
  }

  private heldAt(key: string): Held {
    const held = this.held.get(key);
    if (!held) throw new Error(`${key} was used without being read`);
    return held;
  }

  private fetch(key: string): Promise<Envelope | undefined> {
    const reading = this.source.keyv.getRaw(key) as Promise<{ envelope?: Envelope } | undefined>;
    return reading.then((found) => found?.envelope, failed);
  }
}
