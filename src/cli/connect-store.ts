import { resolve } from 'node:path';
import { keepPrivate } from '../ops/private-files.js';
import { Snapshots } from '../ops/snapshots.js';
import { StoreDamage } from '../store/damage.js';
import { describeStore, openStore, type StoreAddress } from '../store/open.js';
import { redisCure } from '../store/redis/cures.js';
import { isCorrupt } from '../store/sqlite/codes.js';
import { hasStrayLog } from '../store/sqlite/watch.js';
import type { Store } from '../store/store.js';
import type { Clock } from '../util/clock.js';
import { Fatal, messageOf } from '../util/fatal.js';

const CURES = {
  sqlite: 'Check its folder’s permissions and free space, or use another sqlite://PATH.',
  redis:
    'Check that Redis 6.2 or later is running there with memory to spare, and the password in the address.',
};

/** Railway mounts a volume for root, and our image runs as another user. */
const ON_RAILWAY = ' On Railway, set RAILWAY_RUN_UID=0, so that the image may write to its volume.';

interface Options {
  readonly readOnly?: boolean;
  readonly cure?: string;
  readonly clock?: Clock;
}

/** Opens the store and proves that it takes writes, or throws a `Fatal` that says what to do about it. */
export async function connectStore(
  address: StoreAddress,
  { readOnly = false, cure, clock }: Options = {},
): Promise<Store> {
  let store: Store | undefined;
  try {
    if (address.kind === 'sqlite') {
      refuseStrayLog(resolve(address.path));
      keepPrivate(address.path);
    }
    store = await openStore(address, clock);
    if (!readOnly) await store.probe();
    return store;
  } catch (error) {
    if (error instanceof Fatal) throw error;
    // Damage where the probe fell is no reason to turn away the players whose records are sound.
    if (store && error instanceof StoreDamage) return store;
    await store?.close();
    throw explainStore(address, error, readOnly ? 'read' : 'write to', cure);
  }
}

export function explainStore(
  address: StoreAddress,
  error: unknown,
  need: 'read' | 'write to',
  cure: string = CURES[address.kind] +
    (address.kind === 'sqlite' && process.env.RAILWAY_SERVICE_ID ? ON_RAILWAY : ''),
): Fatal {
  if (address.kind === 'sqlite' && isCorrupt(error))
    return new Fatal(
      `The store at ${resolve(address.path)} is damaged: ${messageOf(error)}`,
      new Snapshots(address.path).advice(),
    );
  return new Fatal(
    `Could not ${need} the store at ${describeStore(address)}: ${messageOf(error)}`,
    (address.kind === 'redis' && redisCure(error)) || cure,
  );
}

export function refuseStrayLog(path: string): void {
  if (!hasStrayLog(path)) return;
  throw new Fatal(
    `${path} was overwritten or replaced, and ${path}-wal belongs to the file that was there before.`,
    `Nothing was changed. ${new Snapshots(path).advice()}`,
  );
}
