import { z } from 'zod';
import { isRealTime } from '../../core/times.js';
import { recordAt, type Slot } from '../../store/record.js';
import type { Stored } from './stored.js';
import { streakSchema } from './streak.js';

const amount = z.int().min(0);
const settings = z.record(z.string(), z.int());

const match = z.object({
  id: z.string().regex(/^[\w-]{1,16}$/),
  settings,
  /** Checked by the game that dealt it. */
  deal: z.unknown(),
  moves: z.array(z.tuple([z.int(), z.int()])),
  /**
   * The column that was chosen after the last move, counted from the pad's origin. A later choice is kept in `Aims`.
   */
  aim: z.int().nullable(),
  /** The message on which the last move was made. */
  movedOn: z.string().optional(),
  gaveUp: z.boolean(),
  /** Shown in testing mode at some point, so it counts for nothing. */
  revealed: z.boolean(),
  /** Had a hint, so it sets no record. */
  assisted: z.boolean().optional(),
  /** The turn at which a hint was asked for last. The board shows it until the next move. */
  hintedAt: amount.optional(),
  /** For a hint that comes a step at a time, how many steps have been asked for at that turn. */
  hintSteps: amount.optional(),
  /** The most moves that it may have. Games from before format 3 have no limit. */
  moveLimit: z.int().optional(),
  /**
   * How many moves the last press made, and whether the match set a record. They are stored so that a redraw can say
   * the same.
   */
  salvo: z.int().min(1).optional(),
  newBest: z.boolean().optional(),
  newBestTime: z.boolean().optional(),
  /** When its board was first shown and how long it took, in a game that is timed. */
  startedAt: z.number().optional(),
  tookMs: amount.optional(),
  sharedAt: z.number().optional(),
});

// Before version 3 a match had no `kind`, so the defaults supply it.
const ordinary = match.extend({ kind: z.literal('ordinary').default('ordinary') });
const daily = match.extend({
  kind: z.literal('daily').default('daily'),
  day: amount.max(1e6),
  /** Shares that are shown together in one message have the same value here. */
  series: z.string().optional(),
  /** Finished after its day, and so on no table. */
  late: z.literal(true).optional(),
  /** When it ended. A result from before a server's reset is kept off that server's tables. */
  endedAt: z.number().optional(),
});

const raced = match.extend({ kind: z.literal('race') });

const tally = z.object({
  settings,
  played: amount,
  won: amount,
  movesInWins: amount,
  best: amount.nullable(),
  /** Wins by length, under the lowest length of their band. */
  histogram: z.record(z.string(), amount),
  /** In a timed game, the wins with no miss that had a hint. Those are not clean. */
  hintedFlawless: amount.optional(),
  /** The times of clean wins, in a timed game: the best, and the latest few. Before format 4 none was kept. */
  times: z.object({ best: amount, latest: z.array(amount) }).optional(),
});

const stats = z.object({
  played: amount,
  won: amount,
  /** Most recently played first. */
  tallies: z.array(tally),
});

const seat = z.object({
  settings: settings.optional(),
  /** The message on which the settings were chosen, if no game has been dealt since. */
  settingsChosenOn: z.string().optional(),
  /** The ordinary game and the Daily. Each stays after its end, until the next is dealt. */
  match: ordinary.optional(),
  daily: daily.optional(),
  /** The id of the game that was finished last, and that game itself once another has taken its place. */
  lastFinished: z.string().optional(),
  previous: z.union([ordinary, daily]).optional(),
  stats: stats.optional(),
  streak: streakSchema.optional(),
  /** The day whose Daily they had begun before deleting their data. */
  spentDay: z.int().optional(),
  /** For each server, the last day on which they entered a result there. A deletion uses this to find their results and titles. */
  servers: z.record(z.string(), z.int()).optional(),
});

// Compiled, because it runs on every press.
const player = z.compile(
  z.object({
    /**
     * When the record began. If that is after a recorded deletion, the player came back, and a restore must keep them.
     */
    since: z.number().optional(),
    textBoard: z.boolean(),
    /** The one that they chose. With none, they read their Discord's. */
    language: z.string().optional(),
    /** Their last few interactions that changed anything, so that none is applied twice. */
    applied: z.array(z.string()),
    /**
     * If their latest interaction posted a message, the control that they pressed and when. It makes a double click
     * post once.
     */
    posted: z.object({ by: z.string(), at: z.number() }).optional(),
    /** The servers whose recaps they have asked to be pinged by, so that deleting can find those. */
    reminders: z.array(z.string()).optional(),
    games: z.record(z.string(), seat),
  }),
);

/** One game from deal to end. Everything else about it is derived by replaying the moves. */
export type SavedMatch = Stored<typeof ordinary | typeof daily>;
/** One board of a race. It is kept with the race, and not in the player's record. */
export type RacedMatch = Stored<typeof raced>;
/** The results of the games played with one set of settings. */
export type Tally = Stored<typeof tally>;
export type Stats = Stored<typeof stats>;
/** What a player has in one kind of game. */
export type Seat = Stored<typeof seat>;
export type Player = Stored<typeof player>;

export const racedSchema: z.ZodType<RacedMatch> = raced;

export const NEW_PLAYER: Player = { textBoard: false, applied: [], games: {} };

/** A damaged record is refused and kept, until its player asks to have it mended or deleted. */
export function playerSlot(user: string, { mend = false } = {}): Slot<Player> {
  return recordAt(`player:${user}`, 6, player, { upgrade, salvage: mend ? salvagePlayer : undefined });
}

function upgrade(stored: object, version: number): unknown {
  if (version >= 5) return stored;
  const { games } = partsOf(stored);
  const seats = Object.entries(partsOf(games)).map(([game, found]) => {
    const parts = partsOf(found);
    // Version 4 marked a board that Discord had not shown as `unseen`. Now such a board has no start time. Before
    // version 3 there was no `lastFinished`, and Review always showed the ordinary game.
    const unstarted = Object.entries(parts)
      .filter(([, saved]) => partsOf(saved).unseen && `${partsOf(saved).moves}` === '')
      .map(([name, saved]) => [name, { ...partsOf(saved), startedAt: undefined }]);
    const sound = stats.safeParse(parts.stats).data;
    const mended = sound && { stats: { ...sound, tallies: sound.tallies.map(withRealTimes) } };
    return [
      game,
      { lastFinished: partsOf(parts.match).id, ...parts, ...mended, ...Object.fromEntries(unstarted) },
    ];
  });
  return games ? { ...partsOf(stored), games: Object.fromEntries(seats) } : stored;
}

/** Version 4 also kept times under a second or over an hour. This drops them. */
function withRealTimes({ times, ...rest }: Tally): Tally {
  const latest = times?.latest.filter(isRealTime) ?? [];
  const best = Math.min(...[times?.best ?? 0, ...latest].filter(isRealTime));
  return best === Infinity ? rest : { ...rest, times: { best, latest } };
}

function partsOf(value: unknown): Record<string, unknown> {
  return z.record(z.string(), z.unknown()).catch({}).parse(value);
}

/**
 * Recovers what it can from a damaged record. Each part of each game's seat is checked alone, and only the bad ones are
 * dropped.
 */
function salvagePlayer(stored: unknown): Player {
  const { since, textBoard, language, reminders, games } = partsOf(stored);
  const seats = Object.entries(partsOf(games)).map(([game, parts]) => [
    game,
    Object.assign(
      {},
      ...Object.entries(partsOf(parts)).map(([name, part]) => seat.safeParse({ [name]: part }).data),
    ),
  ]);
  return {
    ...NEW_PLAYER,
    since: z.number().safeParse(since).data,
    textBoard: textBoard === true,
    language: z.string().safeParse(language).data,
    reminders: z.array(z.string()).safeParse(reminders).data,
    games: Object.fromEntries(seats),
  };
}
