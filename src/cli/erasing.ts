import { games } from '../../commands/index.js';
import { App } from '../app/app.js';
import { realWorld, type World } from '../app/host/world.js';
import { markOf, noteDeletionIn, noteDeletions } from '../ops/deletions.js';
import { Snapshots } from '../ops/snapshots.js';
import type { Store } from '../store/store.js';
import { createLog } from '../util/log.js';
import type { Settings } from './settings.js';

const VERSION = /^\{"value":\{"version":\d+/;

/** A SQLite store's deletions are noted in a file beside its snapshots. A host with Redis may have no disk, so there they go in the store. */
export function deletionNoter(store: Store): World['noteDeletion'] {
  const { file } = store.backend;
  if (!file) return (user, at) => noteDeletionIn(store, markOf(user), at);
  const { deletions } = new Snapshots(file.path);
  return (user, at) => noteDeletions(deletions, new Map([[markOf(user), at]]));
}

/**
 * The app, for a command that only deletes. Each record that it rewrites keeps its version, because the store may be
 * on its way back to an older release, which passes over the fields that it does not know.
 */
export function eraserOf(
  store: Store,
  settings: Pick<Settings, 'revealBoards' | 'timeZone'>,
  noteDeletion?: World['noteDeletion'],
): App {
  const { backend } = store;
  const swap = backend.swap.bind(backend);
  backend.swap = (swaps) =>
    swap(
      swaps.map((one) => {
        const [found] = VERSION.exec(one.expected ?? '') ?? [];
        return found ? { ...one, next: one.next?.replace(VERSION, found) } : one;
      }),
    );
  const world = realWorld({ ...settings, noteDeletion }, store.clock);
  return new App({ store, world, log: createLog('warn'), games });
}
