import { games } from '../../commands/index.js';
import { App } from '../app/app.js';
import { type Forgotten, forgetPlayer } from '../app/deletion/forget.js';
import { realWorld } from '../app/host/world.js';
import type { DeletionRecorder } from '../app/results/withdrawals.js';
import { markOf, recordDeletionIn, recordDeletions } from '../ops/deletions.js';
import { Snapshots } from '../ops/snapshots.js';
import { Store } from '../store/store.js';
import { createLog } from '../util/log.js';
import type { Settings } from './settings.js';

/**
 * A SQLite store's deletions are recorded in a file beside its snapshots. A host with Redis may have no disk, so there
 * they go in the store.
 */
export function deletionRecorder(store: Store): DeletionRecorder {
  const { file } = store.backend;
  if (!file) return (user, at) => recordDeletionIn(store, markOf(user), at);
  const { deletions } = new Snapshots(file.path);
  return (user, at) => recordDeletions(deletions, new Map([[markOf(user), at]]));
}

/** The function with which `forget`, `restore` and `copy-store` delete a player. It upgrades no record. */
export function eraserOf(
  { backend, clock }: Store,
  settings: Pick<Settings, 'revealBoards' | 'timeZone'>,
  recordDeletion?: DeletionRecorder,
): (user: string, deletedAt?: number) => Promise<Forgotten | undefined> {
  const store = new Store(backend, clock, { keepsVersions: true });
  const app = new App({
    store,
    world: realWorld(settings, clock),
    log: createLog('warn'),
    games,
    recordDeletion,
  });
  return (user, deletedAt) => forgetPlayer(app.deps, user, deletedAt);
}
