import { z } from 'zod';
import { UnreadableRecord } from './errors.js';

/** A key, and how to check what is found there. `parse` throws `UnreadableRecord`. */
export interface Slot<T> {
  readonly key: string;
  parse(stored: unknown): T;
  /** With this, a glance or an amendment that meets a damaged part of the store reports it here, and goes on. */
  passOver?(damage: Error): void;
}

/** The slot for a versioned record. `schema` accepts every version up to `version`, and gives the newest. */
export function recordAt<T>(key: string, version: number, schema: z.ZodType<T>): Slot<T> {
  return {
    key,
    parse(stored) {
      const parsed = schema.safeParse(stored);
      if (parsed.success) return parsed.data;
      const found = z.object({ version: z.number() }).safeParse(stored).data?.version ?? 0;
      if (found > version)
        throw new UnreadableRecord(key, 'newer', `its format is ${found}, and ours is ${version}`);
      throw new UnreadableRecord(key, 'damaged', z.prettifyError(parsed.error));
    },
  };
}
