import type { Backend } from './backend.js';
import type { Transaction } from './transaction.js';

/** Keeps one swap to a size that holds up nobody else. */
const LARGEST_BATCH = 250;

interface Member {
  readonly transaction: Transaction;
  resolve(committed: boolean): void;
  reject(error: unknown): void;
}

/**
 * Lets transactions that amend the same record commit together. Their own writes and all of their amendments go in one
 * swap. Those that arrive meanwhile form the next batch.
 */
export class Batches {
  /** By the key that their first amendment changes. */
  private readonly waiting = new Map<string, Member[]>();

  constructor(
    private readonly backend: Backend,
    private readonly begin: () => Transaction,
  ) {}

  /** Settles as the transaction's own `commit` would. */
  commit(transaction: Transaction): Promise<boolean> {
    const key = transaction.amendments[0]?.slot.key;
    if (key === undefined) return transaction.commit(this.backend);
    return new Promise((resolve, reject) => {
      const member = { transaction, resolve, reject };
      const queue = this.waiting.get(key);
      if (queue) queue.push(member);
      else void this.drain(key, [member]);
    });
  }

  private async drain(key: string, queue: Member[]): Promise<void> {
    this.waiting.set(key, queue);
    while (queue.length > 0) await this.commitBatch(queue.splice(0, countIndependent(queue)));
    this.waiting.delete(key);
  }

  /**
   * Commits a batch. If the swap fails it does not say whose key had changed, so the batch is halved until that
   * transaction is alone.
   */
  private async commitBatch(batch: readonly Member[]): Promise<void> {
    try {
      const shared = this.begin();
      const transactions = batch.map(({ transaction }) => transaction);
      for (const { slot, change, lifeMs } of transactions.flatMap(({ amendments }) => amendments)) {
        await shared.get(slot).then(
          (current) => shared.set(slot, change(current), lifeMs),
          (error) => shared.passOver(slot, error),
        );
      }
      const committed = await shared.commit(this.backend, transactions);
      if (committed || batch.length === 1) {
        for (const { resolve } of batch) resolve(committed);
        return;
      }
    } catch (error) {
      for (const { reject } of batch) reject(error);
      return;
    }
    await this.commitBatch(batch.slice(0, batch.length >> 1));
    await this.commitBatch(batch.slice(batch.length >> 1));
  }
}

/**
 * How many transactions at the front of the queue can share one swap. It stops at the first that uses a key which an
 * earlier one writes, or writes a key which an earlier one has read.
 */
function countIndependent(queue: readonly Member[]): number {
  const isWritten = new Map<string, boolean>();
  for (const [index, { transaction }] of queue.entries()) {
    const keys = transaction.keys();
    const clashes = keys.some(([key, writes]) => isWritten.has(key) && (writes || isWritten.get(key)));
    if (clashes || index === LARGEST_BATCH) return index;
    for (const [key, writes] of keys) isWritten.set(key, writes);
  }
  return queue.length;
}
