import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { missingFrom } from '../ops/private-files.js';
import { Snapshots } from '../ops/snapshots.js';
import { describeStore, type StoreAddress } from '../store/open.js';
import { Fatal, messageOf } from '../util/fatal.js';
import { connectStore, explainStore } from './connect-store.js';
import type { Variables } from './env-syntax.js';
import type { Settings } from './settings.js';
import { refuseUnsafeStore } from './store-checks.js';
import { uncheckedVolume } from './volumes.js';

/** The doctor's look at the store: the checks of a start, and a reading of the whole file. Returns what it found. */
export async function examineStore(settings: Settings, variables: Variables): Promise<string> {
  const risks = await refuseUnsafeStore(settings, variables);
  const { store: address } = settings;
  if (address.kind === 'redis') return [...(await examineContents(address)), ...risks].join('\n  ');
  const path = resolve(address.path);
  const found = existsSync(path) ? await examineContents(address) : [examineFolder(path)];
  examineBackups(new Snapshots(path));
  return [...found, ...risks, ...uncheckedVolume(path, variables)].join('\n  ');
}

async function examineContents(address: StoreAddress): Promise<string[]> {
  const store = await connectStore(address);
  const { backend } = store;
  const { file } = backend;
  const name = file?.path ?? describeStore(address);
  try {
    await file?.check();
    if (file?.damage)
      throw new Fatal(`${name} is damaged: ${file.damage}`, new Snapshots(file.path).advice());
    return [`${name} can be read and written`, ...((await backend.remarks?.()) ?? [])];
  } finally {
    await store.close();
  }
}

/** Only a start creates the store. */
function examineFolder(path: string): string {
  try {
    requireWritable(path);
  } catch (error) {
    throw explainStore({ kind: 'sqlite', path }, error, 'write to');
  }
  return `${path} will be created at the first start`;
}

/** Deletions are recorded in that folder too, so it must take writes even where no snapshots are kept. */
function examineBackups({ folder, deletions }: Snapshots): void {
  try {
    requireWritable(join(folder, 'a new snapshot'));
    requireWritable(deletions);
  } catch (error) {
    throw new Fatal(
      `${folder} cannot be written to, so no snapshot is saved and no deletion is recorded for a restore: ${messageOf(error)}`,
      'Make it a folder that the bot’s user can write to, and the file of deletions in it too.',
    );
  }
}

/** Throws unless this user could write to the file, or else create it with any folders that it needs. */
function requireWritable(file: string): void {
  const { found } = missingFrom(file);
  if (statSync(found).isDirectory() === (found === file))
    throw new Error(`${found} is not a ${found === file ? 'file' : 'folder'}`);
  accessSync(found, constants.W_OK);
}
