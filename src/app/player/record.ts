import { z } from 'zod';
import type { Day } from '../../core/days.js';
import type { Move, Settings } from '../../core/game.js';
import { recordAt, type Slot } from '../../store/record.js';

const VERSION = 3;

/** One game from deal to end. Everything else about it is derived by replaying the moves. */
export type SavedMatch = MatchSoFar & KindOfMatch;

export type KindOfMatch = { readonly kind: 'ordinary' } | { readonly kind: 'daily'; readonly day: Day };

interface MatchSoFar {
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
  /** Had a hint, so it sets no record. */
  readonly assisted?: boolean;
  /** The most moves that it may have. Games from before format 3 have no limit. */
  readonly moveLimit?: number;
  /** How many of the latest moves were made at once, and whether it set a record: a redraw says so again. */
  readonly salvo?: number;
  readonly newBest?: boolean;
  /** When it was dealt and how long it took, in a game that is timed. */
  readonly startedAt?: number;
  readonly tookMs?: number;
  readonly sharedAt?: number;
}

/** The results of the games played with one set of settings. */
export interface Tally {
  readonly settings: Settings;
  readonly played: number;
  readonly won: number;
  readonly movesInWins: number;
  readonly best: number | null;
  /** Wins by length, under the lowest length of their band. */
  readonly histogram: Readonly<Record<string, number>>;
}

export interface Stats {
  readonly played: number;
  readonly won: number;
  /** Most recently played first. */
  readonly tallies: readonly Tally[];
}

export interface Streak {
  readonly lastDay: Day;
  readonly length: number;
  readonly longest: number;
  /** The time zone that `lastDay` was counted in. UTC, unless given. */
  readonly timeZone?: string;
}

/** What a player has in one kind of game. */
export interface Seat {
  readonly settings?: Settings;
  /** The message on which the settings were chosen, if no game has been dealt since. */
  readonly settingsChosenOn?: string;
  /** The ordinary game and the Daily. Each stays after its end, until the next is dealt. */
  readonly match?: SavedMatch;
  readonly daily?: SavedMatch & { readonly kind: 'daily' };
  /** The id of the game that was finished last, and that game itself once another has taken its place. */
  readonly lastFinished?: string;
  readonly previous?: SavedMatch;
  /** The day whose Daily they had begun before deleting their data. */
  readonly spentDay?: Day;
  /** The leaderboard message whose Post was pressed last, so that a double click posts once. */
  readonly postedFrom?: string;
  readonly stats?: Stats;
  readonly streak?: Streak;
  /** The last day entered on each server's leaderboard, so that deleting can find the entries. */
  readonly servers?: Readonly<Record<string, Day>>;
}

export interface Player {
  readonly version: typeof VERSION;
  readonly textBoard: boolean;
  /** The one that they chose. With none, they read their Discord's. */
  readonly language?: string;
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
  assisted: z.boolean().optional(),
  moveLimit: z.int().optional(),
  salvo: z.int().min(1).optional(),
  newBest: z.boolean().optional(),
  startedAt: z.number().optional(),
  tookMs: z.int().min(0).optional(),
  sharedAt: z.number().optional(),
});

// Before format 3, only its place in the seat told a match's kind.
const ordinary = match.extend({ kind: z.literal('ordinary').default('ordinary') });
const daily = match.extend({ kind: z.literal('daily').default('daily'), day: z.int().min(0).max(1e6) });

const amount = z.int().min(0);

const tally = z.object({
  settings,
  played: amount,
  won: amount,
  movesInWins: amount,
  best: amount.nullable(),
  histogram: z.record(z.string(), amount),
});

const seat = z.object({
  settings: settings.optional(),
  settingsChosenOn: z.string().optional(),
  match: ordinary.optional(),
  daily: daily.optional(),
  lastFinished: z.string().optional(),
  previous: z.union([ordinary, daily]).optional(),
  stats: z.object({ played: amount, won: amount, tallies: z.array(tally) }).optional(),
  streak: z
    .object({ lastDay: z.int(), length: amount, longest: amount, timeZone: z.string().optional() })
    .optional(),
  spentDay: z.int().optional(),
  postedFrom: z.string().optional(),
  servers: z.record(z.string(), z.int()).optional(),
});

// Compiled, because it runs on every press.
const player: z.ZodType<Player> = z.compile(
  z.object({
    // Each version only added fields. Its number keeps an older bot from dropping them.
    version: z.literal([1, 2, VERSION]).transform(() => VERSION as typeof VERSION),
    textBoard: z.boolean(),
    language: z.string().optional(),
    applied: z.array(z.string()),
    games: z.record(z.string(), seat),
  }),
);

export function playerSlot(user: string): Slot<Player> {
  return recordAt(`player:${user}`, VERSION, player);
}

/** Whatever can still be read of a damaged record: each part of each seat stands or falls alone. */
export function salvagePlayer(stored: unknown): Player {
  const partsOf = (value: unknown) => z.record(z.string(), z.unknown()).catch({}).parse(value);
  const { textBoard, language, games } = partsOf(stored);
  const seats = Object.entries(partsOf(games)).map(([game, parts]) => [
    game,
    Object.assign(
      {},
      ...Object.entries(partsOf(parts)).map(([name, part]) => seat.safeParse({ [name]: part }).data),
    ),
  ]);
  return {
    ...NEW_PLAYER,
    textBoard: textBoard === true,
    language: z.string().safeParse(language).data,
    games: Object.fromEntries(seats),
  };
}
