import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Deletions, readDeletions, recordDeletions } from '../ops/deletions.js';
import { keepPrivate } from '../ops/private-files.js';
import { Snapshots, SPARE_DAYS } from '../ops/snapshots.js';
import { isBusy } from '../store/sqlite/codes.js';
import { checkFile, copyFile, install, realPathOf } from '../store/sqlite/copies.js';
import { ownStore } from '../store/sqlite/lock.js';
import { hasStrayLog } from '../store/sqlite/watch.js';
import { Clock } from '../util/clock.js';
import { Fatal, messageOf } from '../util/fatal.js';
import { CHECK_FOLDER, filePath } from './backup.js';
import { refuseStrayLog } from './connect-store.js';
import { loadVariables } from './env-file.js';
import { deletionsBrought, leaveOut, noDeletionsAt, SETTINGS_GO_BACK } from './leave-out.js';
import { lastTimeAt } from './peek.js';
import { readSettings } from './settings.js';

/** Puts a backup in the store's place, without the players who have been deleted since, and keeps what was there. */
export async function restore(file: string): Promise<void> {
  const settings = readSettings(loadVariables());
  const path = filePath(
    settings,
    'Stop the bot and run grid-games copy-store sqlite://FILE redis://HOST, into an empty database. That too leaves out whoever was deleted since.',
  );
  const source = resolve(file);
  checkBackup(source, path);
  keepPrivate(path);
  // A store that is a link stays one, and its games stay on the volume that it leads to.
  const real = realPathOf(path);
  const workshop = `${real}.restoring`;
  try {
    for (const place of [path, real]) mkdirSync(dirname(place), { recursive: true });
    const lock = ownStore(path);
    try {
      rmSync(workshop, { recursive: true, force: true });
      const copy = join(workshop, 'copy.sqlite');
      copyFile(source, copy);
      const clock = new Clock();
      if (!hasStrayLog(path)) clock.resumeFrom(await lastTimeAt(path));
      const deletions = await gatherDeletions(source, path);
      const leftOut = await leaveOut(deletions ?? new Map(), copy, settings, clock);
      // The replaced store is kept for so many days from this time. Either clock may be behind, so the later counts.
      const kept = install(copy, real, Math.max(clock.now(), Date.now()));
      console.log(`Restored ${path} from ${source}`);
      console.log(deletions ? leftOut : noDeletionsAt(new Snapshots(path).deletions));
      console.log(SETTINGS_GO_BACK);
      if (kept) console.log(`The store that it replaced is now ${kept} and is kept for ${SPARE_DAYS} days`);
    } finally {
      rmSync(workshop, { recursive: true, force: true });
      lock.close();
    }
  } catch (error) {
    if (error instanceof Fatal) throw error;
    throw isBusy(error)
      ? new Fatal(`${path} is in use, so nothing was restored.`, 'Stop the bot, and try again.')
      : new Fatal(`Could not restore ${path}: ${messageOf(error)}`, CHECK_FOLDER);
  }
}

function checkBackup(source: string, path: string): void {
  const newest = new Snapshots(path).newest();
  const cure = `Nothing was changed. Name a backup or a snapshot${newest ? `. The newest is ${newest}` : '.'}`;
  if (realPathOf(source) === realPathOf(path)) throw new Fatal(`${source} is the store itself.`, cure);
  // A name that is not a file is not repeated: it could be an address with a password.
  if (!existsSync(source) || !statSync(source).isFile()) throw new Fatal('There is no such file.', cure);
  refuseStrayLog(source);
  try {
    checkFile(source);
  } catch (error) {
    throw new Fatal(`${source} is not a sound store: ${messageOf(error)}`, cure);
  }
}

/** Adds the deletions that came with the backup to the store's own, and gives them all. */
async function gatherDeletions(source: string, path: string): Promise<Deletions | undefined> {
  const own = new Snapshots(path).deletions;
  const known = readDeletions(own);
  const brought = deletionsBrought(source, path);
  if (brought)
    await recordDeletions(own, new Map([...brought].filter(([mark, at]) => at > (known?.get(mark) ?? 0))));
  return readDeletions(own);
}
