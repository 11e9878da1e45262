import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Snapshots } from '../ops/snapshots.js';
import { describeStore } from '../store/open.js';
import { Fatal } from '../util/fatal.js';
import { connectStore } from './connect-store.js';
import type { Settings } from './settings.js';

/** The doctor's look at the store. Returns what it found, or throws `Fatal`. */
export async function checkStore({ store: address }: Settings): Promise<string> {
  if (address.kind === 'sqlite') refuseLostFile(resolve(address.path));
  const store = await connectStore(address);
  const { backend } = store;
  const { file } = backend;
  const name = file?.path ?? describeStore(address);
  try {
    await file?.check();
    if (file?.damage)
      throw new Fatal(`${name} is damaged: ${file.damage}`, new Snapshots(file.path).advice());
    const risks = await backend.risks();
    if (risks.length > 0) throw new Fatal(`${name} works, but can lose games.`, risks.join(' '));
    return [`${name} can be read and written`, ...((await backend.remarks?.()) ?? [])].join('\n  ');
  } finally {
    await store.close();
  }
}

/** Opening it would put an empty store in its place, which would then pass. */
function refuseLostFile(path: string): void {
  const snapshots = new Snapshots(path);
  if (!existsSync(path) && snapshots.newest())
    throw new Fatal(`${path} is missing, but has held games before.`, snapshots.advice());
}
