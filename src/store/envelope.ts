import type { DeserializedData } from 'keyv';

/**
 * Keyv's `{ value, expires }` wrapper around a record. It keeps the stored text too, because a later write compares
 * against that.
 */
export type Envelope = DeserializedData<unknown> & { readonly text: string };

/** A `nonce` is never read. It only makes the text differ from that of an earlier write of the same value. */
export function seal(value: unknown, expires?: number, nonce?: string): Envelope {
  return { value, expires, text: JSON.stringify({ value, expires, nonce }) };
}

/** Text that is not an envelope gives one with no value. */
export function openEnvelope(text: string): Envelope {
  try {
    const { value, expires } = JSON.parse(text);
    return { value, expires: typeof expires === 'number' ? expires : undefined, text };
  } catch {
    return { value: undefined, text };
  }
}
