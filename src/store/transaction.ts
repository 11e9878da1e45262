import type Keyv from 'keyv';
import type { LRUCache } from 'lru-cache';
import type { Backend } from './backend.js';
import { StoreDamage } from './damage.js';
import { type Envelope, seal } from './envelope.js';
import { failed } from './errors.js';
import type { Slot } from './record.js';
import type { Swap } from './swap.js';

/** One key, as this transaction found it and as it would leave it. */
interface Held {
  readonly text: string | undefined;
  readonly expires?: number;
  /** Whether `text` came from memory, and so has yet to be checked against the store. */
  readonly guessed: boolean;
  value: unknown;
  written?: { readonly lifeMs?: number };
}

/** A change to a record that many transactions make at once. */
export interface Amendment<T = unknown> {
  readonly slot: Slot<T>;
  readonly lifeMs?: number;
  change(current: T | undefined): T;
}

/**
 * One try at reading and then writing. A record that this process used in its last write is taken from memory, as a guess:
 * `commit` checks every guess against the store, so another process's write is never missed.
 */
export class Transaction {
  readonly amendments: Amendment[] = [];
  private readonly held = new Map<string, Held>();

  constructor(
    private readonly keyv: Keyv,
    private readonly remembered: LRUCache<string, Envelope>,
  ) {}

  /** The record must not be changed in place. The writes are made only if nobody has changed it meanwhile. */
  async get<T>(slot: Slot<T>): Promise<T | undefined> {
    const { key } = slot;
    if (this.held.has(key)) return this.current(slot);
    const remembered = this.remembered.get(key);
    const guess = (remembered?.expires ?? Infinity) > Date.now() ? remembered : undefined;
    const envelope = guess ?? (await this.fetch(key));
    const value = guess ? guess.value : envelope && slot.parse(envelope.value);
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
    const envelope = await this.fetch(slot.key).catch((error) => passOver(slot, error));
    return envelope && slot.parse(envelope.value);
  }

  /** Replaces a record that has been read, for `lifeMs` or for ever. `undefined` deletes it. */
  set<T>({ key }: Slot<T>, value: T | undefined, lifeMs?: number): void {
    Object.assign(this.heldAt(key), { value, written: { lifeMs } });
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
    for (const { held } of [this, ...others]) {
      for (const [key, { text, value, written, expires: found }] of held) {
        const expires = written?.lifeMs === undefined ? undefined : Date.now() + written.lifeMs;
        const next = written && value !== undefined ? seal(value, expires) : undefined;
        const unchanged =
          text !== undefined && value !== undefined ? { text, value, expires: found } : undefined;
        outcome.set(key, written ? next : unchanged);
        writes ||= written !== undefined;
        swaps.push({ key, expected: text, next: written ? next?.text : text, expires });
      }
    }

    let committed = false;
    try {
      committed = await (writes ? backend.swap(swaps).catch(failed) : this.guessedRight(backend));
      return committed;
    } finally {
      if (!committed) for (const { key } of swaps) this.remembered.delete(key);
      else if (writes) for (const [key, envelope] of outcome) this.remembered.set(key, envelope);
    }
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
    return this.keyv.getRaw(key).catch(failed) as Promise<Envelope | undefined>;
  }
}

/** Throws the error again, unless it is damage and the slot can do without its record. */
export function passOver(slot: Slot<unknown>, error: unknown): undefined {
  if (!(error instanceof StoreDamage) || !slot.passOver) throw error;
  slot.passOver(error);
}
