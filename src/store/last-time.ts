import { z } from 'zod';
import { OWN_KEYS } from './backend.js';
import { openEnvelope } from './envelope.js';
import { recordAt, type Slot } from './record.js';

const lastTime = z.object({ at: z.number() });

/** The last time that Discord gave. Commands that run without Discord go by it, and not by the host's clock. */
export const LAST_TIME: Slot<z.infer<typeof lastTime>> = recordAt(`${OWN_KEYS}time`, 1, lastTime);

/** Reads that time from a store's raw records. A store that has none, or cannot say, gives nothing. */
export async function lastTimeIn(records: { get(key: string): unknown }): Promise<number | undefined> {
  try {
    return lastTime.parse(openEnvelope(String(await records.get(LAST_TIME.key))).value).at;
  } catch {
    return undefined;
  }
}
