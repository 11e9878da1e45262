import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Keyv from 'keyv';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../util/clock.js';
import { type Backend, OWN_KEYS } from './backend.js';
import { Batches } from './batches.js';
import { StoreDamage } from './damage.js';
import { type Envelope, openEnvelope, seal } from './envelope.js';
import { failed, StoreFailure } from './errors.js';
import { LAST_TIME } from './last-time.js';
import type { Slot } from './record.js';
import { type Reading, type Source, Transaction } from './transaction.js';

/** How long a transaction keeps trying while the store fails, and how long it rests between tries. */
const RETRY_FOR_MS = 3000;
const RETRY_GAP_MS = 100;
/**
 * A conflict means that another transaction has committed, so retries normally end soon. This many in a row means a
 * bug.
 */
const MAX_CONFLICTS = 1000;
const PROBE_LIFE_MS = 60_000;
const RECORDS_REMEMBERED = 500;
/** The longest record that is cached, in characters. A large server's results are longer, and are not cached. */
const LONGEST_REMEMBERED = 32_000;

export interface StoreOptions {
  /**
   * Has each rewritten record keep the version that it was stored with. A store that is being restored may be on its
   * way back to an older release, which refuses a higher version but skips fields that it does not know.
   */
  readonly keepsVersions?: boolean;
}

/** Typed records and transactions, on top of a back end that only stores text. */
export class Store implements Source {
  readonly keepsVersions: boolean;
  onDamage: Source['onDamage'] = () => {};
  readonly keyv: Keyv;
  readonly remembered: Source['remembered'] = new LRUCache<string, Envelope>({
    max: RECORDS_REMEMBERED,
    maxEntrySize: LONGEST_REMEMBERED,
    sizeCalculation: ({ text }) => text.length,
  });

  private readonly batches: Batches;

  constructor(
    readonly backend: Backend,
    readonly clock: Clock,
    { keepsVersions = false }: StoreOptions = {},
  ) {
    this.keepsVersions = keepsVersions;
    this.batches = new Batches(backend, () => this.begin());
    this.keyv = new Keyv({
      store: backend.adapter,
      namespace: 'grid-games',
      useKeyPrefix: false,
      // Reads go through `getRaw`, which lets errors through either way. Keyv's other methods need this to.
      throwOnErrors: true,
      // Keyv deletes a record on reading it if the host's clock is past its `expires`. So that is kept out of its sight.
      deserialize<Value>(text: string) {
        const envelope = openEnvelope(text);
        return { value: envelope.value as Value, envelope };
      },
    });
  }

  /**
   * Runs `work`, then makes its writes together, provided that nobody has changed any key that it read.
   * Otherwise it runs again, so `work` must have no other effect. It also runs again after a write whose reply
   * was lost, so it must recognise its own earlier write.
   */
  async transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const deadline = performance.now() + RETRY_FOR_MS;
    let mayHaveWritten = false;
    for (let conflicts = 0; ; ) {
      try {
        const transaction = this.begin();
        const outcome = await work(transaction);
        if (await this.batches.commit(transaction)) return outcome;
        if (++conflicts > MAX_CONFLICTS) failed('A record keeps changing');
      } catch (error) {
        if (!(error instanceof StoreFailure)) throw error;
        if (error instanceof StoreDamage) throw mayHaveWritten ? new StoreFailure(error, true) : error;
        mayHaveWritten ||= error.mayHaveWritten;
        if (performance.now() > deadline) throw new StoreFailure(error.cause, mayHaveWritten);
        await sleep(RETRY_GAP_MS);
      }
    }
  }

  /** Stores Discord's time, and drops the records that have expired by then. Until Discord is heard, it does nothing. */
  async keepTime(): Promise<void> {
    const at = this.clock.confirmed();
    if (at === undefined) return;
    await this.transact(async (tx) => {
      await tx.get(LAST_TIME);
      tx.set(LAST_TIME, { at });
    });
    await this.backend.sweep?.(at);
  }

  /** Rejects unless the store takes a write. */
  async probe(): Promise<void> {
    const key = `${OWN_KEYS}probe:${randomUUID()}`;
    const { text, expires } = seal(true, this.clock.now() + PROBE_LIFE_MS);
    await this.backend.swap([{ key, expected: undefined, next: text, expires }]);
    await this.backend.swap([{ key, expected: text, next: undefined, expires }]);
  }

  /** Rolls back a committed transaction. If any record that it read has changed since, nothing is rolled back. */
  async rollBack(transaction: Transaction): Promise<void> {
    const swaps = transaction.rollbackSwaps();
    await this.backend.swap(swaps).finally(() => {
      for (const { key } of swaps) this.remembered.delete(key);
    });
  }

  /** Reads the store as it stands, with no second try. */
  reading(): Reading {
    return new Transaction(this, false);
  }

  read<T>(slot: Slot<T>): Promise<T | undefined> {
    return this.transact((transaction) => transaction.get(slot));
  }

  getUntracked<T>(slot: Slot<T>): Promise<T | undefined> {
    return this.transact((transaction) => transaction.getUntracked(slot));
  }

  /** Deletes a record without parsing it, whatever it holds. */
  async discard({ key }: Slot<unknown>): Promise<void> {
    for (let text = await this.backend.adapter.get<string>(key); typeof text === 'string'; ) {
      if (await this.backend.swap([{ key, expected: text, next: undefined }])) return;
      text = await this.backend.adapter.get<string>(key);
    }
  }

  close(): Promise<void> {
    return this.backend.close();
  }

  private begin(): Transaction {
    return new Transaction(this, true);
  }
}
