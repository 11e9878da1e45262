import { z } from 'zod';
import { UnreadableRecord } from './errors.js';

/**
 * Everything that the store needs to know about one record: its key, its format, and what to do if it is damaged.
 * Only the slot knows of format versions. The records that it gives and takes have no `version` field.
 */
export interface Slot<T> {
  readonly key: string;
  /** Checks a stored value, and turns an older format into the present one. Throws `UnreadableRecord`. */
  parse(stored: unknown): T;
  /** The value to store: the record, marked with the present version unless another is given. */
  toStored(record: T, version?: number): unknown;
  /** What a damaged record reads as. Without this, reading it throws. A record from a newer release always throws. */
  readonly salvage?: (stored: unknown) => T | undefined;
  /** Set if other players rely on the record as soon as it is written. A rollback then leaves it in place. */
  readonly isFinal?: boolean;
}

interface SlotOptions<T> extends Pick<Slot<T>, 'salvage' | 'isFinal'> {
  /** Reshapes a record of an older version, for a change that the schema's optional fields cannot express. */
  readonly upgrade?: (stored: object, version: number) => unknown;
  /** Says what is wrong with a record that has the right shape, if anything is. */
  readonly check?: (record: T) => string | undefined;
}

const asAbsent = () => undefined;

/**
 * The slot for a record whose present format is `version`. Unless `options` say otherwise, a damaged record reads as
 * absent, so that it stops nobody from playing.
 */
export function recordAt<T extends object>(
  key: string,
  version: number,
  schema: z.ZodType<T>,
  options?: SlotOptions<T>,
): Slot<T> {
  return {
    key,
    salvage: asAbsent,
    ...options,
    toStored: (record, marked = version) => ({ version: marked, ...record }),
    parse(stored) {
      const found = versionOf(stored);
      if (found === undefined) throw new UnreadableRecord(key, 'damaged', 'it has no version');
      if (found > version)
        throw new UnreadableRecord(key, 'newer', `its format is ${found}, and ours is ${version}`);
      const upgrade = found < version ? options?.upgrade : undefined;
      const parsed = schema.safeParse(upgrade ? upgrade(stored as object, found) : stored);
      const problem = parsed.success ? options?.check?.(parsed.data) : z.prettifyError(parsed.error);
      if (parsed.success && !problem) return parsed.data;
      throw new UnreadableRecord(key, 'damaged', String(problem));
    },
  };
}

/** The slot for a record that says all it has to say by existing. No damage can make it unreadable. */
export function markAt(key: string): Slot<object> {
  return recordAt<object>(key, 1, z.object({}), { salvage: () => ({}) });
}

export function versionOf(stored: unknown): number | undefined {
  const { version } = (stored ?? {}) as { version?: unknown };
  return typeof version === 'number' && Number.isInteger(version) && version > 0 ? version : undefined;
}
