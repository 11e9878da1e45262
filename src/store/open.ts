import { Clock } from '../util/clock.js';
import { lastTimeIn } from './last-time.js';
import type { RedisAddress } from './redis/link.js';
import { Store } from './store.js';

export type StoreAddress =
  { readonly kind: 'sqlite'; readonly path: string } | ({ readonly kind: 'redis' } & RedisAddress);

/** Opens a store, and sets the clock to the last time that it knows of. Only the driver that is needed is loaded. */
export async function openStore(address: StoreAddress, clock: Clock = new Clock()): Promise<Store> {
  const backend =
    address.kind === 'redis'
      ? await (await import('./redis.js')).openRedis(address, clock)
      : await (await import('./sqlite.js')).openSqlite(address.path, clock);
  const store = new Store(backend, clock);
  clock.resumeFrom(await lastTimeIn(backend.adapter));
  return store;
}

/** The address without its password, for messages. */
export function describeStore(address: StoreAddress): string {
  if (address.kind === 'sqlite') return address.path;
  const { protocol, host, pathname } = new URL(address.url);
  return `${protocol}//${host}${pathname}`;
}
