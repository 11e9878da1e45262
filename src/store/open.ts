import { Store } from './store.js';

export type StoreAddress =
  | { readonly kind: 'sqlite'; readonly path: string }
  | {
      readonly kind: 'redis';
      readonly url: string;
      /** How long a command may take, where that is not the bot's usual deadline. */
      readonly commandMs?: number;
    };

/** Loads only the driver that is needed. */
export async function openStore(address: StoreAddress): Promise<Store> {
  if (address.kind === 'redis')
    return new Store(await (await import('./redis.js')).openRedis(address.url, address.commandMs));
  return new Store(await (await import('./sqlite.js')).openSqlite(address.path));
}

/** The address without its password, for messages. */
export function describeStore(address: StoreAddress): string {
  if (address.kind === 'sqlite') return address.path;
  const { protocol, host, pathname } = new URL(address.url);
  return `${protocol}//${host}${pathname}`;
}
