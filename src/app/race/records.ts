import { createHash } from 'node:crypto';
import { z } from 'zod';
import { DAY_MS, HOUR_MS } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import { markAt, recordAt, type Slot } from '../../store/record.js';
import { openMatch } from '../match/match.js';
import { racedSchema } from '../records/player.js';
import type { Stored } from '../records/stored.js';

export const MOST_RACERS = 100;
export const RACE_LENGTH_MS: number = HOUR_MS;
/** How long a race's records are kept, from its start. */
export const RACE_LIFE_MS: number = 30 * DAY_MS;

const amount = z.int().min(0);

// Every move reads the race and the run, so their schemas are compiled for speed.
const race = z.compile(
  z.object({
    id: z.string().regex(/^\w{1,14}$/),
    /**
     * The host's id, which is blank once they have deleted their data. The table uses their `language` and `textBoard`.
     */
    host: z.string(),
    hostName: z.string().optional(),
    server: z.string().optional(),
    language: z.string(),
    textBoard: z.boolean(),
    startedAt: z.number(),
    endedAt: z.number().optional(),
    /** Set while the race has ended but is not yet in its racers' stats or the running count of wins. */
    uncounted: z.literal(true).optional(),
    /** Checked by the game that dealt them. */
    deals: z.array(z.unknown()),
    /** The channel's running count, by most wins and then the latest. It includes this race once that is over. */
    wins: z.array(
      z.object({ user: z.string(), name: z.string(), username: z.string().optional(), wins: amount }),
    ),
  }),
);

const racer = z.object({
  /** Blank, like the name, once they have deleted their data. */
  user: z.string(),
  name: z.string(),
  username: z.string().optional(),
  /** Set if they deleted their data while the server hid them. With no id, nothing else would keep their line out of sight. */
  wasHidden: z.literal(true).optional(),
  boards: z.array(z.object({ won: z.boolean(), moves: amount, ms: amount })),
});

/** `changedAt` is when someone last joined or finished a board. */
const table = z.compile(z.object({ racers: z.array(racer), changedAt: z.number().optional() }));

const run = z.compile(
  z.object({
    matches: z.array(racedSchema),
    movedAt: z.number().optional(),
  }),
);

const career = z.object({
  /** The races that name them, so that deleting can find those. */
  races: z.array(z.object({ id: z.string(), at: z.number() })),
  stats: z.object({ played: amount, won: amount }).optional(),
});

const track = z.object({ race: z.string() });

/**
 * It is written only at the race's start and end. Every move reads it, so a move that races with Finish either lands
 * first or is refused.
 */
export type Race = Stored<typeof race>;
export type Racer = Stored<typeof racer>;
/**
 * Everyone in a race, with the boards that they have finished. Racers change it with `amend`, so that many can share
 * one write.
 */
export type RaceTable = Stored<typeof table>;
/** One racer's boards and moves. */
export type Run = Stored<typeof run>;
/** One person's races in one game. */
export type Career = Stored<typeof career>;

export function raceSlot(id: string): Slot<Race> {
  return recordAt(`race:${id}`, 2, race);
}

export function tableSlot(id: string): Slot<RaceTable> {
  return recordAt(`racers:${id}`, 2, table);
}

/**
 * With `game`, the slot also replays the run. One that cannot be replayed reads as absent, and its racer goes on from
 * the next board that the table lacks.
 */
export function runSlot(id: string, user: string, game?: Game): Slot<Run> {
  return recordAt<Run>(`run:${id}:${user}`, 2, run, {
    check: ({ matches }) =>
      game && matches.map((saved) => openMatch(game, saved)).find((opened) => typeof opened === 'string'),
  });
}

export function careerSlot(game: string, user: string): Slot<Career> {
  return recordAt(`career:${game}:${user}`, 1, career);
}

/** A channel's latest race of one game. */
export function trackSlot(game: string, channel: string): Slot<Stored<typeof track>> {
  return recordAt(`track:${game}:${channel}`, 1, track);
}

/**
 * A tombstone for someone who joined a race and then deleted their data. It stops them joining again, and expires with
 * the race's hour.
 */
export function triedSlot(id: string, user: string): Slot<object> {
  const hash = createHash('sha256').update(`${id} ${user}`).digest('hex');
  return markAt(`mark:${hash}`);
}
