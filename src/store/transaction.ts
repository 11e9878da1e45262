import { randomUUID } from 'node:crypto';
import type Keyv from 'keyv';
import type { LRUCache } from 'lru-cache';
import type { Clock } from '../util/clock.js';
import type { Backend } from './backend.js';
import { StoreDamage } from './damage.js';
import { type Envelope, openEnvelope, seal } from './envelope.js';
import { failed, UnreadableRecord } from './errors.js';
import { type Slot, versionOf } from './record.js';
import type { Swap } from './swap.js';

/** One key, as this transaction found it and as it would leave it. */
interface Held {
  readonly text: string | undefined;
  readonly expires?: number;
  /** Whether `text` came from memory, and so has yet to be checked against the store. */
  readonly guessed: boolean;
  value: unknown;
  written?: { readonly slot: Slot<unknown>; readonly expires?: number };
  /** Set by `blockRollback`. */
  nonce?: string;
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
  readonly keepsVersions: boolean;
  readonly remembered: LRUCache<string, Envelope>;
  /** Hears of each damaged record that is passed over. */
  onDamage(damage: Error): void;
}

/** The read-only part of a transaction. */
export type Reading = Pick<Transaction, 'get' | 'getUntracked' | 'current'>;

/**
 * One attempt at a transaction: it reads records, collects writes, and commits them only if nothing that it read has
 * changed.
 *
 * To save a read, a record that this process used in its last write is taken from a cache. That is only a guess.
 * `commit` checks it against the store, so another process's write is never missed.
 */
export class Transaction {
  readonly amendments: Amendment[] = [];
  private readonly held = new Map<string, Held>();

  /** Set `mayGuess` only if it will be committed, since nothing else checks the guesses. */
  constructor(
    private readonly source: Source,
    private mayGuess: boolean,
  ) {}

  get hasWrites(): boolean {
    for (const { written } of this.held.values()) if (written) return true;
    return this.amendments.length > 0;
  }

  /**
   * Reads a record, and tracks it: the commit fails if anyone changes it meanwhile. Do not change the result in place.
   */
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

  /**
   * Reads a record without tracking it, so a change to it does not make the transaction run again. Use it for what is
   * only shown.
   */
  async getUntracked<T>(slot: Slot<T>): Promise<T | undefined> {
    if (this.held.has(slot.key)) return this.current(slot);
    return this.open(slot, await this.fetch(slot.key).catch((error) => this.passOver(slot, error)));
  }

  deletes({ key }: Slot<unknown>): boolean {
    const { written, value } = this.heldAt(key);
    return written !== undefined && value === undefined;
  }

  /** Replaces a record that has been read, for `lifeMs` or for ever. `undefined` deletes it. */
  set<T>(slot: Slot<T>, value: T | undefined, lifeMs?: number): void {
    const expires = lifeMs === undefined ? undefined : this.source.clock.now() + lifeMs;
    Object.assign(this.heldAt(slot.key), { value, written: { slot, expires } });
  }

  /**
   * Stops any earlier transaction that wrote this record from being rolled back. A rollback needs the record to be
   * exactly as that transaction left it, so this writes it again with a nonce. The record must have been read.
   */
  blockRollback(slot: Slot<unknown>): void {
    const held = this.heldAt(slot.key);
    held.nonce = randomUUID();
    held.written ??= { slot, expires: held.expires };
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
        const expires = written?.expires;
        const next = this.envelopeFor(held);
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

  /**
   * The swaps that roll back its commit. They succeed only if every record that it read is still as it left it.
   * Amendments are not rolled back.
   */
  rollbackSwaps(): Swap[] {
    return [...this.held]
      .filter(([, { written }]) => !written?.slot.isFinal)
      .map(([key, { left, text, expires }]) => ({ key, expected: left, next: text, expires }));
  }

  /** Throws the error again, unless it is damage and the slot can do without its record. */
  passOver(slot: Slot<unknown>, error: unknown): undefined {
    const isDamage =
      error instanceof StoreDamage || (error instanceof UnreadableRecord && error.why === 'damaged');
    if (!isDamage || !slot.salvage) throw error;
    this.source.onDamage(error);
  }

  /** What a write leaves under its key. Its `value` is the record itself, so that it can be reused without parsing. */
  private envelopeFor({ written, value, text = '', nonce }: Held): Envelope | undefined {
    if (!written || value === undefined) return undefined;
    // A record that is new gets version 1 in that case, which every release can read.
    const version = this.source.keepsVersions ? (versionOf(openEnvelope(text).value) ?? 1) : undefined;
    return { ...seal(written.slot.toStored(value, version), written.expires, nonce), value };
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

  /** For a transaction with no writes: checks that each record taken from the cache is still what the store holds. */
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
