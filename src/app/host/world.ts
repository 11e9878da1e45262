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
  /** A freshly seeded generator. */
  random(): Random;
  /** Discord's time, in milliseconds since 1970. */
  now(): number;
}

type WorldSettings = Pick<World, 'revealBoards' | 'links'> & { readonly timeZone: string };

export function realWorld({ revealBoards, links, timeZone }: WorldSettings, clock: Clock): World {
  return {
    revealBoards,
    links,
    calendar: new Calendar(timeZone),
    now: () => clock.now(),
    random: () => seededRandom(randomBytes(32).toString('hex')),
  };
}
