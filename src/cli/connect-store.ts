import { describeStore, openStore, type StoreAddress } from '../store/open.js';
import type { Store } from '../store/store.js';
import { Fatal, messageOf } from '../util/fatal.js';

const CURES = {
  sqlite: 'Check its folder’s permissions and free space, or use another sqlite://PATH.',
  redis:
    'Check that Redis 6.2 or later is running there with memory to spare, and the password in the address.',
};

/** Opens the store and proves that it takes writes, or throws a `Fatal` that says what to do about it. */
export async function connectStore(
  address: StoreAddress,
  { readOnly = false, cure = CURES[address.kind] } = {},
): Promise<Store> {
  let store: Store | undefined;
  try {
    store = await openStore(address);
    if (!readOnly) await store.probe();
    return store;
  } catch (error) {
    await store?.close();
    const need = readOnly ? 'read' : 'write to';
    throw new Fatal(`Could not ${need} the store at ${describeStore(address)}: ${messageOf(error)}`, cure);
  }
}
