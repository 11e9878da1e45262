import { startOf } from '../../core/days.js';
import { range } from '../../core/grid.js';
import { UnreadableRecord } from '../../store/errors.js';
import type { Context } from '../context.js';
import { despiteDamage } from '../damage.js';
import { seatOf } from '../player/seat.js';
import { hasMovesInPlay, isInProgress, type Match } from '../solo/match.js';
import { begin, matchOf } from '../solo/saved.js';
import { currentStreak } from '../stats/tally.js';
import { boardSlot, type DailyBoard, tombstoneSlot } from './records.js';
import type { DailyStanding } from './screens.js';

/** Lets a process whose clock is behind still find the day's board. */
const GRACE_MS = 3_600_000;

/** Today's Daily if it has been begun, or an earlier one that still has moves in play. */
export function currentDaily(context: Context): Match | undefined {
  const match = matchOf(context, 'daily');
  if (match?.kind !== 'daily') return undefined;
  // A later day's was dealt by a process whose clock is ahead of ours. Replacing it would grant a second try.
  return match.day >= context.today || hasMovesInPlay(match) ? match : undefined;
}

export function dailyStanding(context: Context): DailyStanding {
  const match = currentDaily(context);
  return {
    state: !match ? 'waiting' : isInProgress(match) ? 'begun' : 'done',
    streak: currentStreak(seatOf(context).streak, context.today),
    nextAt: startOf(context.today + 1),
  };
}

/** Begins today's Daily, unless the player had begun it before deleting their data. */
export async function beginDaily(context: Context): Promise<Match | undefined> {
  const { game, request, tx, today } = context;
  const board = (await tx.get(boardSlot(game.id, today))) ?? dealDaily(context);
  if (!game.dealSchema.safeParse(board.deal).success)
    throw new UnreadableRecord(boardSlot(game.id, today).key, 'damaged', 'the deal is not a valid one');
  if (await tx.get(tombstoneSlot(board, request.user))) return undefined;
  return begin(context, {
    kind: 'daily',
    day: today,
    id: `day-${today}`,
    settings: game.standard,
    deal: board.deal,
  });
}

/** Remembers, until midnight and without the player's id, that they have begun today's Daily of this game. */
export async function leaveTombstone(context: Context, game: string): Promise<void> {
  const { request, tx, today, log } = context;
  const board = await tx.get(despiteDamage(boardSlot(game, today), log));
  if (!board) return;
  const tombstone = tombstoneSlot(board, request.user);
  await tx.get(tombstone);
  tx.set(tombstone, { version: 1 }, untilMidnight(context));
}

/** Of the players who get here at the same moment, one commits. The others run again, and find that board. */
function dealDaily(context: Context): DailyBoard {
  const { game, world, tx, today } = context;
  const random = world.random();
  const deal = game.deal(random, game.standard);
  const salt = range(32).map(() => random(16).toString(16));
  const board: DailyBoard = { version: 1, deal, salt: salt.join('') };
  tx.set(boardSlot(game.id, today), board, untilMidnight(context) + GRACE_MS);
  return board;
}

function untilMidnight({ today, now }: Context): number {
  return startOf(today + 1) - now;
}
