import { openSqlite } from './sqlite.js';
import { Store } from './store.js';

export interface StoreAddress {
  readonly kind: 'sqlite';
  readonly path: string;
}

export async function openStore(address: StoreAddress): Promise<Store> {
  return new Store(await openSqlite(address.path));
}
