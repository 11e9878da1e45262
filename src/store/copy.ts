import { OWN_KEYS } from './backend.js';
import { openEnvelope } from './envelope.js';
import { lastTimeIn } from './last-time.js';
import type { Store } from './store.js';
import type { StoredRow } from './swap.js';

/** A store, as far as copying and comparing need to read it. */
export interface Records {
  readonly expiresByItself?: boolean;
  rows(): AsyncIterable<readonly StoredRow[]>;
  get(key: string): Promise<unknown>;
  close(): Promise<void>;
}

export function recordsOf({ backend }: Store): Records {
  return {
    expiresByItself: !backend.sweep,
    rows: () => backend.rows(),
    get: (key) => backend.adapter.get(key),
    close: () => backend.close(),
  };
}

/** Copies every live record as it is, readable or not, into an empty store, and returns how many. */
export async function copyRecords(
  from: Records,
  to: Store,
  progress: (copied: number) => void,
): Promise<number> {
  // An empty store may still hold a bot's records about itself, if one was started on it.
  for await (const notes of to.backend.rows())
    for (const { key, text } of notes.filter((row) => row.key.startsWith(OWN_KEYS)))
      await to.backend.swap([{ key, expected: text, next: undefined }]);
  const isLive = await livenessIn(from);
  to.clock.resumeFrom(await lastTimeIn(from));
  let copied = 0;
  for await (const rows of from.rows()) {
    const writes = rows
      .filter(isLive)
      .map(({ key, text }) =>
        to.backend.swap([{ key, expected: undefined, next: text, expires: openEnvelope(text).expires }]),
      );
    copied += (await Promise.all(writes)).filter(Boolean).length;
    progress(copied);
  }
  return copied;
}

/** The key of a record on which a store and its copy differ, byte for byte. */
export async function findDifference(source: Records, copy: Records): Promise<string | undefined> {
  const isLive = await livenessIn(source);
  for (const [one, other] of [
    [source, copy],
    [copy, source],
  ] as const) {
    for await (const rows of one.rows()) {
      const texts = await Promise.all(rows.map(({ key }) => other.get(key)));
      // Redis drops a record by itself when its time is up, which may be at any moment of the copy.
      const mayHaveExpired = (row: StoredRow, index: number) =>
        texts[index] === undefined && other.expiresByItself && openEnvelope(row.text).expires !== undefined;
      const unmatched = rows.find(
        (row, index) => row.text !== texts[index] && isLive(row) && !mayHaveExpired(row, index),
      );
      if (unmatched) return unmatched.key;
    }
  }
  return undefined;
}

/** A copy is made without Discord, so only what had expired by the store's own last time is left behind. */
async function livenessIn(source: Records): Promise<(row: StoredRow) => boolean> {
  const lastTime = (await lastTimeIn(source)) ?? -Infinity;
  return ({ text }) => (openEnvelope(text).expires ?? Infinity) > lastTime;
}
