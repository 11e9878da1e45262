import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { recordDeletions } from '../ops/deletions.js';
import { keepPrivate } from '../ops/private-files.js';
import { Snapshots } from '../ops/snapshots.js';
import { isCorrupt } from '../store/sqlite/codes.js';
import { copyFile } from '../store/sqlite/copies.js';
import { Fatal, messageOf } from '../util/fatal.js';
import { refuseStrayLog } from './connect-store.js';
import { loadVariables } from './env-file.js';
import { lastTimeAt } from './peek.js';
import { readSettings, type Settings } from './settings.js';

export const CHECK_FOLDER = 'Check the folder’s permissions and free space.';

/** Copies the store to a new file. It only reads, so it is safe beside a running bot. */
export async function backup(file?: string): Promise<void> {
  const path = filePath(
    readSettings(loadVariables()),
    'Stop the bot and run grid-games copy-store redis://HOST sqlite://FILE.',
  );
  requireStore(path);
  refuseStrayLog(path);
  const snapshots = new Snapshots(path);
  const target = file ? resolve(file) : snapshots.pathFor('manual', (await lastTimeAt(path)) ?? Date.now());
  if (existsSync(target))
    throw new Fatal(`${target} already exists, and was left as it is.`, 'Give the name of a new file.');
  keepPrivate(path, target);
  try {
    copyFile(path, target);
  } catch (error) {
    throw new Fatal(
      `Could not back up ${path}: ${messageOf(error)}`,
      isCorrupt(error) ? snapshots.advice() : CHECK_FOLDER,
    );
  }
  // The store's own disk may be full, which is when a backup to another is wanted most.
  await recordDeletions(snapshots.deletions).catch(() => {});
  console.log(`Saved a backup of ${path} as ${target}`);
}

export function requireStore(path: string): void {
  if (!existsSync(path))
    throw new Fatal(
      `There is no store at ${resolve(path)}.`,
      'Run this in the bot’s folder, or set STORE_URL.',
    );
}

export function filePath({ store }: Settings, onRedis: string): string {
  if (store.kind === 'redis')
    throw new Fatal('This command is for SQLite, and STORE_URL names Redis.', onRedis);
  return resolve(store.path);
}
