import { createHash } from 'node:crypto';
import { z } from 'zod';
import { BOT_LEVELS, type BotLevel, type Side } from '../../core/duel.js';
import type { Move } from '../../core/game.js';
import { recordAt, type Slot } from '../../store/record.js';

export interface Contestant {
  /** A user's id, or a bot's level. Blank, like the name, once its player has deleted their data. */
  readonly id: string;
  readonly name: string;
  readonly textBoard: boolean;
  readonly aim: number | null;
}

interface Common {
  readonly version: 1;
  readonly id: string;
  readonly game: string;
  /** That of whoever began it. */
  readonly language: string;
  readonly touchedAt: number;
  /** The last few interactions that changed this record, so that none can change it twice. */
  readonly applied: readonly string[];
}

/** A challenge. With no opponent, anyone may accept it. */
export interface Offer extends Common {
  readonly phase: 'offered' | 'declined' | 'cancelled';
  readonly players: readonly [Contestant, Contestant | null];
  /** The menu whose Duel was pressed for it, so that a double click posts once. */
  readonly postedFrom?: string;
  /** Set for a rematch. Otherwise it is drawn at the start. */
  readonly opener?: Side;
}

export interface Bout extends Common {
  readonly phase: 'playing' | 'over';
  readonly players: readonly [Contestant, Contestant];
  readonly opener: Side;
  /** Checked by the game that dealt it. */
  readonly deal: unknown;
  readonly moves: readonly Move[];
  /** When the last move was made, and whether the player to move has been nudged this turn. */
  readonly waitingSince: number;
  readonly nudged: boolean;
  /** `record` is each side's wins against the other, this one included. It goes if either deletes their data. */
  readonly result?: {
    readonly winner: Side;
    readonly how: 'hits' | 'resigned' | 'claimed';
    readonly record?: readonly [number, number];
  };
  /** The id of the rematch that was offered last. */
  readonly rematch?: string;
}

export type Duel = Offer | Bout;

/** Two players' wins against each other, by id, and their latest duel. */
export interface Pair {
  readonly version: 1;
  readonly wins: Readonly<Record<string, number>>;
  readonly duel?: string;
}

export type Opposition = 'people' | BotLevel;

export type DuelStats = Readonly<
  Partial<Record<Opposition, { readonly played: number; readonly won: number }>>
>;

/** One person's duels in one game. It is apart from their player record, which every solo move rewrites. */
export interface Duellist {
  readonly version: 1;
  /** Absent until they have begun a duel. */
  readonly stats?: DuelStats;
  /** Whom they have played and which duels name them, so that deleting can find those. */
  readonly rivals: readonly string[];
  readonly duels: readonly { readonly id: string; readonly at: number }[];
  /** Their challenges that may still be waiting. */
  readonly offers: readonly string[];
}

/** When pings were sent. */
export interface Pings {
  readonly version: 1;
  readonly times: readonly number[];
}

const version = z.literal(1);
const amount = z.int().min(0);
const side = z.literal([0, 1]);
const contestant = z.object({
  id: z.string().regex(/^\w{0,20}$/),
  name: z.string(),
  textBoard: z.boolean(),
  aim: z.int().nullable(),
});
const common = z.object({
  version,
  id: z.string().regex(/^\w{1,16}$/),
  game: z.string(),
  language: z.string(),
  touchedAt: z.number(),
  applied: z.array(z.string()),
});

const duel: z.ZodType<Duel> = z.discriminatedUnion('phase', [
  common.extend({
    phase: z.enum(['offered', 'declined', 'cancelled']),
    players: z.tuple([contestant, contestant.nullable()]),
    opener: side.optional(),
    postedFrom: z.string().optional(),
  }),
  common.extend({
    phase: z.enum(['playing', 'over']),
    players: z.tuple([contestant, contestant]),
    opener: side,
    deal: z.unknown(),
    moves: z.array(z.tuple([z.int(), z.int()])),
    waitingSince: z.number(),
    nudged: z.boolean(),
    result: z
      .object({
        winner: side,
        how: z.enum(['hits', 'resigned', 'claimed']),
        record: z.tuple([amount, amount]).optional(),
      })
      .optional(),
    rematch: z.string().optional(),
  }),
]);

const pair: z.ZodType<Pair> = z.object({
  version,
  wins: z.record(z.string(), amount),
  duel: z.string().optional(),
});

const duellist: z.ZodType<Duellist> = z.object({
  version,
  stats: z
    .partialRecord(z.enum(['people', ...BOT_LEVELS]), z.object({ played: amount, won: amount }))
    .optional(),
  rivals: z.array(z.string()),
  duels: z.array(z.object({ id: z.string(), at: z.number() })),
  offers: z.array(z.string()),
});

const pings: z.ZodType<Pings> = z.object({ version, times: z.array(z.number()) });

export function duelSlot(id: string): Slot<Duel> {
  return recordAt(`duel:${id}`, 1, duel);
}

export function pairSlot(game: string, one: string, other: string): Slot<Pair> {
  return recordAt(`pair:${game}:${[one, other].sort().join(':')}`, 1, pair);
}

export function duellistSlot(game: string, user: string): Slot<Duellist> {
  return recordAt(`duellist:${game}:${user}`, 1, duellist);
}

/** The challenges that one person has sent to another, to `anyone` or as `open` ones. It outlasts deleting. */
export function pingsSlot(from: string, to: string): Slot<Pings> {
  return recordAt(`pings:${createHash('sha256').update(`${from} ${to}`).digest('hex')}`, 1, pings);
}

export function botLevelOf({ id }: Pick<Contestant, 'id'>): BotLevel | undefined {
  return BOT_LEVELS.find((level) => level === id);
}

export function hasBegun(duel: Duel): duel is Bout {
  return duel.phase === 'playing' || duel.phase === 'over';
}

export function sideOf({ players }: Duel, user: string): Side | undefined {
  return ([0, 1] as const).find((one) => players[one]?.id === user);
}
