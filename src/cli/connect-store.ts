import { Fatal, messageOf } from '../fatal.js';
import { openStore, type StoreAddress } from '../store/open.js';
import type { Store } from '../store/store.js';

const CURE = 'Check its folder’s permissions and free space, or set STORE_URL=sqlite://PATH to another file.';

/** Opens the store, or throws a `Fatal` that says what to do about it. */
export async function connectStore(address: StoreAddress, cure: string = CURE): Promise<Store> {
  try {
    return await openStore(address);
  } catch (error) {
    throw new Fatal(`Could not write to the store at ${address.path}: ${messageOf(error)}`, cure);
  }
}
