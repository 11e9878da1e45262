import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Deletions, deletionsIn, joinDeletions, readDeletions } from '../ops/deletions.js';
import { Snapshots } from '../ops/snapshots.js';
import type { StoreAddress } from '../store/open.js';
import { copyFile, realPathOf } from '../store/sqlite/copies.js';
import { isBackup } from '../store/sqlite/watch.js';
import { connectStore } from './connect-store.js';
import { deletionsBrought, leaveOut, noDeletionsAt, SETTINGS_GO_BACK } from './leave-out.js';
import type { Settings } from './settings.js';
import { DEFAULT_STORE_PATH } from './store-url.js';

/** What `copy-store` reads from, and what it should say about that afterwards. */
export interface CopySource {
  readonly address: StoreAddress;
  readonly remarks: readonly string[];
  /** The deletions that were applied. The new store must know of them too, for the next restore. */
  readonly deletions?: Deletions;
}

/**
 * A store that is in use is copied as it is. A backup may hold players who have been deleted since, so they are first
 * taken out of a working copy, and never reach the target. That copy is removed when the process ends.
 */
export async function sourceToCopy(address: StoreAddress, settings: Settings): Promise<CopySource> {
  if (address.kind === 'redis' || !existsSync(address.path)) return { address, remarks: [] };
  const { path } = address;
  const storePath = settings.store.kind === 'sqlite' ? settings.store.path : DEFAULT_STORE_PATH;
  const ownDeletions = readDeletions(new Snapshots(path).deletions);
  if (ownDeletions || realPathOf(path) === realPathOf(storePath))
    return { address, remarks: [], deletions: ownDeletions };

  const file = new Snapshots(storePath).deletions;
  const deletions = joinDeletions([
    readDeletions(file),
    deletionsBrought(path, storePath),
    await deletionsOnRedis(settings.store),
  ]);
  if (!deletions) return { address, remarks: isBackup(path) ? [noDeletionsAt(file), SETTINGS_GO_BACK] : [] };
  const folder = mkdtempSync(join(tmpdir(), 'grid-games-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const copy = join(folder, 'copy.sqlite');
  copyFile(path, copy);
  const leftOut = await leaveOut(deletions, copy, settings);
  return { address: { kind: 'sqlite', path: copy }, remarks: [leftOut, SETTINGS_GO_BACK], deletions };
}

/** Nothing, unless the bot's own store is a Redis that answers and has recorded some. Its loss may be why this is run. */
async function deletionsOnRedis(address: StoreAddress): Promise<Deletions | undefined> {
  if (address.kind !== 'redis') return undefined;
  const found = await connectStore(address, { readOnly: true })
    .then((store) => deletionsIn(store).finally(() => store.close()))
    .catch(() => undefined);
  return found?.size ? found : undefined;
}
