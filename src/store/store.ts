import { setTimeout as sleep } from 'node:timers/promises';
import Keyv, { type DeserializedData } from 'keyv';
import type { Backend, Swap } from './backend.js';
import { StoreFailure, UnreadableRecord } from './errors.js';

/** How long a transaction keeps trying while the store fails, and how long it rests between tries. */
const PATIENCE_MS = 3000;
const RETRY_MS = 100;

/** A key, and how to check what is found there. `parse` throws `UnreadableRecord`. */
export interface Slot<T> {
  readonly key: string;
  parse(stored: unknown): T;
}

/** Keyv's envelope, with the text it was read from: that is what a later write compares against. */
type Envelope = DeserializedData<unknown> & { readonly text?: string };

export class Store {
  private readonly keyv: Keyv;

  constructor(readonly backend: Backend) {
    this.keyv = new Keyv({
      store: backend.adapter,
      namespace: 'grid-games',
      useKeyPrefix: false,
      // Without this, a failed read would look like a new player.
      throwOnErrors: true,
      deserialize: openEnvelope as <Value>(text: string) => DeserializedData<Value>,
    });
  }

  /**
   * Runs `work`, then makes its writes together, provided that nobody changed those keys since it read them.
   * Otherwise it runs again, so `work` must have no other effect.
   */
  async transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const deadline = performance.now() + PATIENCE_MS;
    for (;;) {
      try {
        const transaction = new Transaction(this.keyv);
        const outcome = await work(transaction);
        const { swaps } = transaction;
        if (swaps.length === 0 || (await this.backend.swap(swaps).catch(failed))) return outcome;
        // A conflict means that someone else got through, so trying again at once makes progress.
      } catch (error) {
        if (!(error instanceof StoreFailure) || performance.now() > deadline) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  read<T>(slot: Slot<T>): Promise<T | undefined> {
    return this.transact((transaction) => transaction.get(slot));
  }

  close(): Promise<void> {
    return this.backend.close();
  }
}

export class Transaction {
  private readonly seen = new Map<string, string | undefined>();
  private readonly writes = new Map<string, Swap>();

  constructor(private readonly keyv: Keyv) {}

  async get<T>(slot: Slot<T>): Promise<T | undefined> {
    const written = this.writes.get(slot.key);
    const envelope = written ? openEnvelope(written.next) : await this.fetch(slot.key);
    if (envelope?.text === undefined) return undefined;
    if (envelope.value === undefined)
      throw new UnreadableRecord(slot.key, 'damaged', 'it is not a Keyv entry');
    return slot.parse(envelope.value);
  }

  /** Replaces a record that this transaction has read, for `lifeMs` or for ever. `undefined` deletes it. */
  set<T>({ key }: Slot<T>, value: T | undefined, lifeMs?: number): void {
    if (!this.seen.has(key)) throw new Error(`${key} was written without being read`);
    const expires = lifeMs === undefined ? undefined : Date.now() + lifeMs;
    const next = value === undefined ? undefined : JSON.stringify({ value, expires });
    this.writes.set(key, { key, expected: this.seen.get(key), next, expires });
  }

  get swaps(): Swap[] {
    return [...this.writes.values()];
  }

  private async fetch(key: string): Promise<Envelope | undefined> {
    const envelope = (await this.keyv.getRaw(key).catch(failed)) as Envelope | undefined;
    if (!this.seen.has(key)) this.seen.set(key, envelope?.text);
    return envelope;
  }
}

function openEnvelope(text: string | undefined): Envelope {
  try {
    const { value, expires } = JSON.parse(text ?? '{}');
    return { value, expires: typeof expires === 'number' ? expires : undefined, text };
  } catch {
    return { value: undefined, text };
  }
}

function failed(cause: unknown): never {
  throw new StoreFailure(cause);
}
