import type { Key, Phrase, Values, ValuesFor } from './phrase.js';

/** A value, or the reason that the player gets none. Exceptions are kept for faults. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export interface Refusal extends Phrase {
  readonly ok: false;
}

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse<K extends Key>(key: K, ...[values]: ValuesFor<K>): Refusal {
  return { ok: false, key, values: values as Values | undefined };
}

/** For results that only a bug could turn into a refusal. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`${result.key} ${JSON.stringify(result.values ?? {})}`);
  return result.value;
}
