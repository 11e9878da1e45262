import type { DeserializedData } from 'keyv';

/** Keyv's `{ value, expires }`, with the text it is stored as: that is what a later write compares against. */
export type Envelope = DeserializedData<unknown> & { readonly text: string };

export function seal(value: unknown, expires?: number): Envelope {
  return { value, expires, text: JSON.stringify({ value, expires }) };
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
