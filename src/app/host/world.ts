import { randomBytes } from 'node:crypto';
import { Calendar } from '../../core/days.js';
import { type Random, seededRandom } from '../../core/random.js';
import type { Clock } from '../../util/clock.js';

/** What actions need from outside the store. Tests supply their own. */
export interface World {
  readonly revealBoards: boolean;
  /** When the Daily's day turns. */
  readonly calendar: Calendar;
  /** The operator's pages, shown under How to play. */
  readonly links?: { readonly privacy?: string; readonly support?: string };
  /** Notes a deletion outside the store, so that no restore brings the player back. */
  noteDeletion?(user: string, at: number): Promise<void>;
  /** A freshly seeded generator. */
  random(): Random;
  /** Discord's time, in milliseconds since 1970. */
  now(): number;
}

type WorldSettings = Pick<World, 'revealBoards' | 'links' | 'noteDeletion'> & { readonly timeZone: string };

export function realWorld(
  { revealBoards, links, noteDeletion, timeZone }: WorldSettings,
  clock: Clock,
): World {
  return {
    revealBoards,
    links,
    noteDeletion,
    calendar: new Calendar(timeZone),
    now: () => clock.now(),
    random: () => seededRandom(randomBytes(32).toString('hex')),
  };
}
