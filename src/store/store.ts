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
/** Each conflict is someone else's progress, so this many means a fault. */
const MAX_CONFLICTS = 1000;
const PROBE_LIFE_MS = 60_000;
const RECORDS_REMEMBERED = 500;
/** In characters. It leaves out a large server's results. */
const LONGEST_REMEMBERED = 32_000;

export class Store implements Source {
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
  ) {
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
      tx.set(LAST_TIME, { version: 1, at });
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

  /** Takes back a transaction's writes, unless anything that it read has changed since. */
  async revert(transaction: Transaction): Promise<void> {
    const swaps = transaction.reversal();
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

  glance<T>(slot: Slot<T>): Promise<T | undefined> {
    return this.transact((transaction) => transaction.glance(slot));
  }

  /** Whether a record's stored text holds this text. It spares parsing a large record only to search it. */
  async mentions(slot: Slot<unknown>, text: string): Promise<boolean> {
    const stored = await this.backend.adapter
      .get<string>(slot.key)
      .catch((error) => this.begin().passOver(slot, error));
    return typeof stored === 'string' && stored.includes(text);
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
