import { Snapshots, SPARE_DAYS } from '../ops/snapshots.js';
import { Fatal, messageOf } from '../util/fatal.js';
import { requireStore } from './backup.js';
import { connectStore } from './connect-store.js';
import { loadVariables } from './env-file.js';
import { deletionRecorder, eraserOf } from './erasing.js';
import { readSettings, type Settings } from './settings.js';

/** Does what Delete my data does, for a request that reaches the operator. It is safe beside a running bot. */
export async function forget(argument: string): Promise<void> {
  const user = /^(?:<@!?)?(\d{17,20})>?$/.exec(argument.trim())?.[1];
  if (!user)
    throw new Fatal(
      'That is not a user’s ID, which has 17 to 20 digits.',
      'With Developer Mode on in Discord, right-click the person and choose Copy User ID.',
    );
  const settings = readSettings(loadVariables());
  if (settings.store.kind === 'sqlite') requireStore(settings.store.path);
  const store = await connectStore(settings.store);
  try {
    const removed = await eraserOf(store, settings, deletionRecorder(store))(user);
    const counts = Object.entries(removed ?? {}).map(([what, count]) => `${what}: ${count}`);
    console.log(
      removed ? `Removed ${user}. ${counts.join(', ')}.` : `The store holds nothing about ${user}.`,
    );
    console.log(whatRemains(settings));
  } catch (error) {
    throw new Fatal(
      `Could not finish deleting: ${messageOf(error)}`,
      'Run grid-games doctor, and then this again.',
    );
  } finally {
    await store.close();
  }
}

function whatRemains({ store, backupDays }: Settings): string {
  if (store.kind === 'redis')
    return 'The bot takes no snapshots of Redis. Its append-only file holds old values until it is rewritten, which BGREWRITEAOF does now. Copies that you made are yours to delete.';
  const snapshots = new Snapshots(store.path);
  const hasSpares = snapshots.count('rescued') + snapshots.replaced().length > 0;
  return [
    backupDays > 0
      ? `The daily snapshots in ${snapshots.folder} hold what there was until ${backupDays} newer ones are taken, at one a day.`
      : 'No daily snapshots are kept.',
    ...(hasSpares ? [`Rescued and replaced copies hold it for up to ${SPARE_DAYS} days.`] : []),
    'Backups that you made are yours to delete. No restore brings the player back.',
  ].join(' ');
}
