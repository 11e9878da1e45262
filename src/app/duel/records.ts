import { z } from 'zod';
import { BOT_LEVELS, type BotLevel, type DuelRules, type DuelView, type Side } from '../../core/duel.js';
import { accept, type Result } from '../../core/result.js';
import { recordAt, type Slot } from '../../store/record.js';
import type { Stored } from '../records/stored.js';

const amount = z.int().min(0);
const side = z.literal([0, 1]);

const contestant = z.object({
  /** A user's id, or a bot's level. Blank, like the name, once its player has deleted their data. */
  id: z.string().regex(/^\w{0,20}$/),
  name: z.string(),
  textBoard: z.boolean(),
  aim: z.int().nullable(),
});

const common = z.object({
  id: z.string().regex(/^\w{1,16}$/),
  game: z.string(),
  /** The language of whoever began it. */
  language: z.string(),
  /** The server or DM where it began. Anywhere else it opens privately. */
  home: z.string().optional(),
  touchedAt: z.number(),
});

const challenge = common.extend({
  phase: z.enum(['offered', 'declined', 'cancelled']),
  /** With no opponent, anyone may accept it. */
  players: z.tuple([contestant, contestant.nullable()]),
  /** Who moves first, in a rematch. In any other duel that is drawn at the start. */
  opener: side.optional(),
  /**
   * Set if the previous duel's opponent asks for the rematch. The two change places when it begins, so that each keeps
   * their symbol.
   */
  swapsSides: z.boolean().optional(),
});

const result = z.object({
  winner: side,
  /** `hits` is a win by the game's own rules, whatever the game. `void` was resigned before any move, and counts for nobody. */
  how: z.enum(['hits', 'resigned', 'claimed', 'void']),
  /**
   * Set if the duel ended because a player deleted their data. That posts nothing, so the other player's menu mentions
   * it until they have looked.
   */
  unseen: z.boolean().optional(),
  /** Each side's wins against the other, this one included. It goes if either deletes their data. */
  record: z.tuple([amount, amount]).optional(),
});

const accepted = common.extend({
  phase: z.enum(['playing', 'over']),
  players: z.tuple([contestant, contestant]),
  opener: side,
  /** Checked by the game that dealt it. */
  deal: z.unknown(),
  moves: z.array(z.tuple([z.int(), z.int()])),
  /** The message on which the last move was made. */
  movedOn: z.string().optional(),
  /** When the last move was made. */
  waitingSince: z.number(),
  /** When Nudge was last pressed in this turn, and whether Discord is known to have taken its ping. */
  nudge: z.object({ at: z.number(), hasPinged: z.boolean() }).optional(),
  /** Where it was posted or played last. */
  channel: z.string().optional(),
  result: result.optional(),
});

const duel = z.discriminatedUnion('phase', [challenge, accepted]);

/** Before version 3, a duel's only home was its channel, and a nudge was stored only once its ping had been sent. */
function upgradeDuel(stored: {
  channel?: string;
  waitingSince?: number;
  nudged?: boolean;
  nudgedAt?: number;
}): unknown {
  const { channel, nudged, waitingSince, nudgedAt = waitingSince } = stored;
  return { home: channel, nudge: nudged ? { at: nudgedAt, hasPinged: true } : undefined, ...stored };
}

const pair = z.object({
  wins: z.record(z.string(), amount),
  duel: z.string().optional(),
  /** When each last declined the other's challenge, unless they have accepted one since. */
  declined: z.record(z.string(), z.number()).optional(),
});

const stats = z.partialRecord(z.enum(['people', ...BOT_LEVELS]), z.object({ played: amount, won: amount }));

const duellist = z
  .object({
    /** Absent until they have begun a duel. */
    stats: stats.optional(),
    /** Whom they have played and which duels name them, so that deleting can find those. */
    rivals: z.array(z.string()),
    duels: z.array(z.object({ id: z.string(), at: z.number() })),
    /** The ids of those duels that may still be waiting or running. */
    open: z.array(z.string()).optional(),
  })
  // Version 1 had no `open`, so any of its duels may be open.
  .transform((found) => ({ ...found, open: found.open ?? found.duels.map(({ id }) => id) }));

export type Contestant = Stored<typeof contestant>;
/** A duel that nobody has accepted. */
export type Challenge = Stored<typeof challenge>;
/** A duel that is being played, or is over. */
export type AcceptedDuel = Stored<typeof accepted>;
export type Duel = Challenge | AcceptedDuel;
export type DuelResult = Stored<typeof result>;
/** Two players' wins against each other, by id, and their latest duel. */
export type Pair = Stored<typeof pair>;
export type DuelStats = Stored<typeof stats>;
/**
 * One person's duels in one game. They are not in the player's record, so that a duel's transaction does not conflict
 * with a move in their own game.
 */
export type Duellist = Stored<typeof duellist>;

/**
 * With `rules`, the slot also replays the duel. One that cannot be replayed is damaged, and reads as if it had expired.
 */
export function duelSlot(id: string, rules?: DuelRules): Slot<Duel> {
  return recordAt<Duel>(`duel:${id}`, 3, duel, {
    upgrade: upgradeDuel,
    check(found) {
      if (!rules || !hasBegun(found)) return undefined;
      if (!rules.dealSchema.safeParse(found.deal).success) return 'the deal is not a valid one';
      const view = replayDuel(rules, found);
      return view.ok ? undefined : `a move is illegal (${view.key})`;
    },
  });
}

export function replayDuel(rules: DuelRules, { deal, opener, moves }: AcceptedDuel): Result<DuelView> {
  let view = accept(rules.opening(deal, opener));
  for (const move of moves) if (view.ok) view = rules.play(deal, view.value, move);
  return view;
}

export function pairSlot(game: string, one: string, other: string): Slot<Pair> {
  return recordAt(`pair:${game}:${[one, other].sort().join(':')}`, 1, pair);
}

export function duellistSlot(game: string, user: string): Slot<Duellist> {
  return recordAt(`duellist:${game}:${user}`, 2, duellist);
}

export function botLevelOf({ id }: Pick<Contestant, 'id'>): BotLevel | undefined {
  return BOT_LEVELS.find((level) => level === id);
}

export function hasBegun(duel: Duel): duel is AcceptedDuel {
  return duel.phase === 'playing' || duel.phase === 'over';
}

export function sideOf({ players }: Duel, user: string): Side | undefined {
  return ([0, 1] as const).find((one) => players[one]?.id === user);
}
