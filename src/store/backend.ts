import type { KeyvStoreAdapter } from 'keyv';
import type { StoreFile } from './sqlite/file.js';
import type { Swap } from './swap.js';

export interface StoredRow {
  readonly key: string;
  readonly text: string;
}

/** A Keyv adapter, plus the compare-and-set that Keyv lacks. */
export interface Backend {
  readonly adapter: KeyvStoreAdapter;
  /** Only a back end that is one file has this. */
  readonly file?: StoreFile;
  /**
   * Makes all of the writes or none, and resolves once they are durable: to false if any key no longer held
   * what was expected. A rejection means that none was made, unless it is a `StoreFailure` that says otherwise.
   */
  swap(swaps: readonly Swap[]): Promise<boolean>;
  /** Everything stored, a page at a time. A row may come twice. Only `copy-store` scans. */
  rows(): AsyncIterable<readonly StoredRow[]>;
  isEmpty(): Promise<boolean>;
  /** Ways in which the store is set up to lose games, each with its cure. */
  risks(): Promise<string[]>;
  /** What a set-up that is good enough can still lose. */
  remarks?(): Promise<string[]>;
  /** Drops what has expired by then. Back ends that do so by themselves have none. */
  sweep?(now: number): Promise<unknown>;
  close(): Promise<void>;
}
