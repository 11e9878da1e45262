import type { KeyvStoreAdapter } from 'keyv';

/** One conditional write. `undefined` stands for a key that is absent. */
export interface Swap {
  readonly key: string;
  readonly expected: string | undefined;
  readonly next: string | undefined;
  /** When the back end may drop the key, in milliseconds since 1970. */
  readonly expires?: number;
}

/** A Keyv adapter, plus the compare-and-set that Keyv lacks. */
export interface Backend {
  readonly adapter: KeyvStoreAdapter;
  /**
   * Makes all of the writes or none, and resolves once they are durable: to false if any key no longer held
   * what was expected.
   */
  swap(swaps: readonly Swap[]): Promise<boolean>;
  /** Drops what has expired by then. Back ends that do so by themselves have none. */
  sweep?(now: number): Promise<unknown>;
  close(): Promise<void>;
}
