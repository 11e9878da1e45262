import { randomBytes } from 'node:crypto';
import { type Random, seededRandom } from '../core/random.js';

/** What actions need from outside the store. Tests supply their own. */
export interface World {
  readonly revealBoards: boolean;
  /** The operator's pages, shown under How to play. */
  readonly links?: { readonly privacy?: string; readonly support?: string };
  /** A freshly seeded generator. */
  random(): Random;
  /** Milliseconds since 1970. */
  now(): number;
}

export function realWorld({ revealBoards, links }: Pick<World, 'revealBoards' | 'links'>): World {
  return { revealBoards, links, now: Date.now, random: () => seededRandom(randomBytes(32).toString('hex')) };
}
