import { basename, dirname, join } from 'node:path';
import { type Deletions, joinDeletions, markOf, readDeletions } from '../ops/deletions.js';
import { deletionsBeside, Snapshots } from '../ops/snapshots.js';
import { openStore } from '../store/open.js';
import type { Store } from '../store/store.js';
import { Clock } from '../util/clock.js';
import { eraserOf } from './erasing.js';
import type { Settings } from './settings.js';
import { newerFormat } from './store-checks.js';

// What `restore` and `copy-store` share: a backup must not bring back the players who were deleted after it was made.

export const SETTINGS_GO_BACK =
  'Servers’ settings are as they were then, so anyone whom a moderator has hidden since is shown again.';

/** The deletions in the file beside a backup. Backups that were kept elsewhere may have taken that file with them. */
export function deletionsBrought(backup: string, storePath: string): Deletions | undefined {
  const files = [
    join(dirname(backup), basename(new Snapshots(storePath).deletions)),
    deletionsBeside(backup),
  ];
  return joinDeletions(files.map((file) => (file ? readDeletions(file) : undefined)));
}

/** Deletes those players from a working copy of a backup. Resolves to a sentence that says how many there were. */
export async function leaveOut(
  deletions: Deletions,
  copy: string,
  settings: Pick<Settings, 'revealBoards' | 'timeZone'>,
  clock: Clock = new Clock(),
): Promise<string> {
  const store = await openStore({ kind: 'sqlite', path: copy }, clock);
  try {
    const tooNew = newerFormat(await store.backend.format());
    if (tooNew) throw tooNew;
    const forget = eraserOf(store, settings);
    let count = 0;
    for (const user of deletions.size > 0 ? await everyoneIn(store) : []) {
      const deletedAt = deletions.get(markOf(user));
      if (deletedAt !== undefined && (await forget(user, deletedAt))) count++;
    }
    return `Players left out, because they deleted their data after it was made: ${count}`;
  } finally {
    await store.close();
  }
}

export function noDeletionsAt(file: string): string {
  return `There is no file of deletions at ${file}, so anyone who deleted their data after it was made is back.`;
}

/** The id of everyone who has a record of their own. */
async function everyoneIn({ backend }: Store): Promise<Set<string>> {
  const users = new Set<string>();
  for await (const rows of backend.rows())
    for (const { key } of rows)
      for (const user of /(?<=^(?:player|duellist:\w+|career:\w+):)\d+$/.exec(key) ?? []) users.add(user);
  return users;
}
