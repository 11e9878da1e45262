import { UnreadableRecord } from '../store/errors.js';
import type { Slot } from '../store/record.js';
import type { Log } from '../util/log.js';

/**
 * The same slot, for a record that must not stop a press. If it is damaged, that is logged and it reads as what
 * `salvage` makes of it, or as absent. One from a newer version is still refused.
 */
export function despiteDamage<T>(
  slot: Slot<T>,
  log: Log,
  salvage?: (stored: unknown) => T,
): Slot<T | undefined> {
  return {
    key: slot.key,
    parse: (stored) => unlessDamaged(log, () => slot.parse(stored)) ?? salvage?.(stored),
    passOver: (err) => log.warn({ err }, 'Passed over a damaged record'),
  };
}

/** What `read` returns, or nothing if it meets a damaged record, which is logged. */
export function unlessDamaged<T>(log: Log, read: () => T): T | undefined {
  try {
    return read();
  } catch (err) {
    if (!(err instanceof UnreadableRecord) || err.why === 'newer') throw err;
    log.warn({ err }, 'Passed over a damaged record');
    return undefined;
  }
}
