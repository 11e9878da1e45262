import type { KeyvStoreAdapter } from 'keyv';
import type { Fatal } from '../util/fatal.js';
import type { StoreFile } from './sqlite/file.js';
import type { StoredRow, Swap } from './swap.js';

/** The prefix of keys that hold the bot's records about itself. A store with no other key counts as empty. */
export const OWN_KEYS = 'bot:';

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
  /**
   * Yields every record, a page at a time, for copies and upgrades. A row may come twice. It scans the whole store, so
   * never call it while handling a press.
   */
  rows(): AsyncIterable<readonly StoredRow[]>;
  isEmpty(): Promise<boolean>;
  /** The highest format that the store has been used with, or 0 if none is recorded. */
  format(): Promise<number>;
  upgrade(format: number): Promise<void>;
  /** For a server: how it is set up to lose games, by its own account. */
  risk?(): Promise<Fatal | undefined>;
  /** For a server: the smaller losses that it allows, and the risks that it would not answer questions about. */
  remarks?(): Promise<string[]>;
  /** Drops what has expired by then. Back ends that do so by themselves have none. */
  sweep?(now: number): Promise<unknown>;
  close(): Promise<void>;
}
