import { MINUTE_MS } from '../../core/days.js';
import type { Reader } from '../context/context.js';
import { isAnyonePlaying } from './placings.js';
import type { Race } from './records.js';
import { runSlot, tableSlot } from './records.js';
import { shownPlacings } from './saved.js';

const IDLE_MS = 10 * MINUTE_MS;
const ALL_DONE_MS = 3 * MINUTE_MS;

/**
 * Whether the race has gone quiet, so that anyone may finish it. The reads are untracked, so a busy race cannot make
 * the transaction run again.
 */
export async function isAbandoned(reader: Reader, race: Race): Promise<boolean> {
  const { tx, now } = reader;
  const { placings, changedAt, isDone } = await activityOf(reader, race);
  if (isDone) return true;
  if (now - changedAt < IDLE_MS) return false;
  const runs = await Promise.all(placings.map(({ user }) => tx.getUntracked(runSlot(race.id, user))));
  return runs.every((run) => now - (run?.movedAt ?? changedAt) >= IDLE_MS);
}

/** Whether it has racers, and they have all been done for a while. */
export async function isDoneAndQuiet(reader: Reader, race: Race): Promise<boolean> {
  return (await activityOf(reader, race)).isDone;
}

async function activityOf(reader: Reader, race: Race) {
  const { racers = [], changedAt = race.startedAt } =
    (await reader.tx.getUntracked(tableSlot(race.id))) ?? {};
  const placings = await shownPlacings(reader, race, racers);
  const isDone = placings.length > 0 && !isAnyonePlaying(placings) && reader.now - changedAt >= ALL_DONE_MS;
  return { placings, changedAt, isDone };
}
