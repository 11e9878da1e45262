import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Snapshots } from '../ops/snapshots.js';
import { isBusy, isCorrupt } from '../store/sqlite/codes.js';
import { checkFile, copyFile, install, withCopy } from '../store/sqlite/copies.js';
import { ownStore } from '../store/sqlite/lock.js';
import { Fatal, messageOf } from '../util/fatal.js';
import { refuseStrayLog } from './connect-store.js';
import { loadVariables } from './env-file.js';
import { readSettings } from './settings.js';

const CHECK_FOLDER = 'Check the folder’s permissions and free space.';

/** Copies the store to a new file. It only reads, so it is safe beside a running bot. */
export function backup(file?: string): void {
  const path = storePath('Stop the bot and run grid-games copy-store redis://HOST sqlite://FILE.');
  if (!existsSync(path))
    throw new Fatal(`There is no store at ${path}.`, 'Run this in the bot’s folder, or set STORE_URL.');
  refuseStrayLog(path);
  const snapshots = new Snapshots(path);
  const target = file ? resolve(file) : snapshots.pathFor('manual', Date.now());
  if (existsSync(target))
    throw new Fatal(`${target} already exists, and was left as it is.`, 'Give the name of a new file.');
  try {
    copyFile(path, target);
  } catch (error) {
    throw new Fatal(
      `Could not back up ${path}: ${messageOf(error)}`,
      isCorrupt(error) ? snapshots.advice() : CHECK_FOLDER,
    );
  }
  console.log(`Saved a backup of ${path} as ${target}`);
}

/** Puts a backup in the store's place, and keeps what was there. */
export function restore(file: string): void {
  const path = storePath(
    'Stop the bot and run grid-games copy-store sqlite://FILE redis://HOST, into an empty database.',
  );
  const source = resolve(file);
  checkBackup(source, path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    const lock = ownStore(path);
    try {
      const kept = withCopy(source, path, (copy) => install(copy, path));
      console.log(`Restored ${path} from ${source}`);
      if (kept) console.log(`The store that it replaced is now ${kept}`);
    } finally {
      lock.close();
    }
  } catch (error) {
    throw isBusy(error)
      ? new Fatal(`${path} is in use, so nothing was restored.`, 'Stop the bot, and try again.')
      : new Fatal(`Could not restore ${path}: ${messageOf(error)}`, CHECK_FOLDER);
  }
}

function checkBackup(source: string, path: string): void {
  const newest = new Snapshots(path).newest();
  const cure = `Nothing was changed. Name a backup or a snapshot${newest ? `. The newest is ${newest}` : '.'}`;
  if (source === path) throw new Fatal(`${source} is the store itself.`, cure);
  // A name that is not a file is not repeated: it could be an address with a password.
  if (!existsSync(source) || !statSync(source).isFile()) throw new Fatal('There is no such file.', cure);
  refuseStrayLog(source);
  try {
    checkFile(source);
  } catch (error) {
    throw new Fatal(`${source} is not a sound store: ${messageOf(error)}`, cure);
  }
}

function storePath(onRedis: string): string {
  const { store } = readSettings(loadVariables());
  if (store.kind === 'redis')
    throw new Fatal('This command is for SQLite, and STORE_URL names Redis.', onRedis);
  return resolve(store.path);
}
