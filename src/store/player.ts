import { z } from 'zod';
import type { Move, Settings } from '../core/game.js';
import { recordAt } from './record.js';
import type { Slot } from './store.js';

const VERSION = 1;

/** One game from deal to end. Everything else about it is derived by replaying the moves. */
export interface SavedMatch {
  readonly id: string;
  readonly settings: Settings;
  /** Checked by the game that dealt it. */
  readonly deal: unknown;
  readonly moves: readonly Move[];
  /** The column chosen on the pad, counted from the pad's origin. */
  readonly aim: number | null;
  readonly gaveUp: boolean;
  /** Shown in testing mode at some point, so it counts for nothing. */
  readonly revealed: boolean;
}

/** What a player has in one kind of game. */
export interface Seat {
  readonly settings?: Settings;
  /** The game in progress, or the last one finished. */
  readonly match?: SavedMatch;
}

export interface Player {
  readonly version: typeof VERSION;
  readonly textBoard: boolean;
  /** The last few interactions that changed this record, so that none can change it twice. */
  readonly applied: readonly string[];
  readonly games: Readonly<Record<string, Seat>>;
}

export const NEW_PLAYER: Player = { version: VERSION, textBoard: false, applied: [], games: {} };

const settings = z.record(z.string(), z.int());

const match = z.object({
  id: z.string().regex(/^[\w-]{1,16}$/),
  settings,
  deal: z.unknown(),
  moves: z.array(z.tuple([z.int(), z.int()])),
  aim: z.int().nullable(),
  gaveUp: z.boolean(),
  revealed: z.boolean(),
});

const player: z.ZodType<Player> = z.object({
  version: z.literal(VERSION),
  textBoard: z.boolean(),
  applied: z.array(z.string()),
  games: z.record(z.string(), z.object({ settings: settings.optional(), match: match.optional() })),
});

export function playerSlot(user: string): Slot<Player> {
  return recordAt(`player:${user}`, VERSION, player);
}
