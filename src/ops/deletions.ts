import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { appendFile, mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { OWN_KEYS } from '../store/backend.js';
import { openEnvelope } from '../store/envelope.js';
import { recordAt } from '../store/record.js';
import type { Store } from '../store/store.js';

// The file of deletions has a line for each: a hash of the player's id, and the time. It lies beside the snapshots, so
// that it outlasts the store, and a restore can leave those players out. On Redis each deletion has a key instead.

const KEYS = `${OWN_KEYS}deleted:`;
const deletion = z.object({ at: z.number() });

/** When each player last deleted their data, by `markOf` their id. */
export type Deletions = ReadonlyMap<string, number>;

export function markOf(user: string): string {
  return createHash('sha256').update(`deleted ${user}`).digest('hex');
}

/** Resolves once they are on disk. With none, it only creates the file, so that its loss can be told later. */
export async function recordDeletions(path: string, deletions: Deletions = new Map()): Promise<void> {
  // Each line starts with its break, so that one cut short by a crash cannot spoil the next.
  const lines = [...deletions].map(([mark, at]) => `\n${mark} ${new Date(at).toISOString()}`);
  await mkdir(dirname(path), { recursive: true });
  await appendFile(path, lines.join(''), { flush: true });
}

/** Nothing, if there is no such file. */
export function readDeletions(path: string): Deletions | undefined {
  if (!existsSync(path)) return undefined;
  const deletions = new Map<string, number>();
  for (const [, mark = '', time = ''] of readFileSync(path, 'utf8').matchAll(/([\da-f]{64}) (\S+Z)/g))
    deletions.set(mark, Math.max(Date.parse(time), deletions.get(mark) ?? 0));
  return deletions;
}

export function recordDeletionIn(store: Store, mark: string, at: number): Promise<void> {
  const slot = recordAt(KEYS + mark, 1, deletion);
  return store.transact(async (tx) => {
    tx.set(slot, { at: Math.max(at, (await tx.get(slot))?.at ?? at) });
  });
}

/** The deletions that `recordDeletionIn` has put in this store. */
export async function deletionsIn({ backend }: Store): Promise<Deletions> {
  const deletions = new Map<string, number>();
  for await (const rows of backend.rows()) {
    for (const { key, text } of rows) {
      const at = key.startsWith(KEYS) ? deletion.safeParse(openEnvelope(text).value).data?.at : undefined;
      if (at !== undefined) deletions.set(key.slice(KEYS.length), at);
    }
  }
  return deletions;
}

/** Joins several records of deletions. Nothing, if none of them was found. */
export function joinDeletions(records: readonly (Deletions | undefined)[]): Deletions | undefined {
  const found = records.filter((record) => record !== undefined);
  const oldestFirst = found.flatMap((record) => [...record]).sort(([, one], [, other]) => one - other);
  return found.length > 0 ? new Map(oldestFirst) : undefined;
}
