import { randomBytes } from 'node:crypto';
import { type Random, seededRandom } from '../core/random.js';

/** What actions need from outside the store. Tests supply their own. */
export interface World {
  readonly revealBoards: boolean;
  /** A freshly seeded generator. */
  random(): Random;
  /** Milliseconds since 1970. */
  now(): number;
}

export function realWorld(revealBoards: boolean): World {
  return { revealBoards, now: Date.now, random: () => seededRandom(randomBytes(32).toString('hex')) };
}
