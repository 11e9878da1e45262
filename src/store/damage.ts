import { StoreFailure } from './errors.js';

/** The part of the store that holds these keys is corrupt. Trying again would not help. */
export class StoreDamage extends StoreFailure {
  constructor(keys: readonly string[], detail: string) {
    super(`The store is damaged at ${keys.join(', ')}: ${detail}`);
  }
}
