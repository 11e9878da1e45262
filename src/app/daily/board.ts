import { DAY_MS, type Day, HOUR_MS } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import { range } from '../../core/grid.js';
import { UnreadableRecord } from '../../store/errors.js';
import type { Transaction } from '../../store/transaction.js';
import type { Context, Services } from '../context.js';
import { despiteDamage } from '../damage.js';
import { NEW_PLAYER, type Player, type Seat } from '../player/record.js';
import { boardSlot, type DailyBoard, tombstoneSlot } from './records.js';

/** How long after the UTC day a board is kept: until its date has ended in every zone, and an hour for slow clocks. */
const AFTER_UTC_MS = 13 * HOUR_MS;

/**
 * Today's board, dealt now if nobody has asked for it. Of the players who get here at the same moment, one commits.
 * The others run again, and find that board.
 */
export async function todaysBoard(context: Context): Promise<DailyBoard> {
  const { game, world, tx, today, now } = context;
  const slot = boardSlot(game.id, today);
  const found = await tx.get(slot);
  if (found && !game.dealSchema.safeParse(found.deal).success)
    throw new UnreadableRecord(slot.key, 'damaged', 'the deal is not a valid one');
  // If the day has outlasted its tombstones (see `DATES_APART`), it gets a new board, which nobody has seen.
  if (found && now < (found.tombstonesEnd ?? Infinity)) return found;

  const random = world.random();
  const deal = game.deal(random, game.standard, 'daily');
  const salt =
    found?.salt ??
    range(32)
      .map(() => random(16).toString(16))
      .join('');
  return keepBoard(context, game, today, { version: 2, deal, salt, tombstonesEnd: null });
}

/** Remembers, until its day ends and without the player's id, that they have begun this Daily. */
export async function leaveTombstone(context: Context, game: Game, day: Day): Promise<void> {
  const { request, tx, log, world, now } = context;
  const board = await tx.get(despiteDamage(boardSlot(game.id, day), log));
  if (!board) return;
  const tombstone = tombstoneSlot(board, request.user);
  const end = world.calendar.endOf(day);
  await tx.get(tombstone);
  tx.set(tombstone, { version: 1 }, end - now);
  keepBoard(context, game, day, { ...board, tombstonesEnd: Math.min(end, board.tombstonesEnd ?? end) });
}

/** The record for a player who has none. They may have deleted it today, and so have had their try at a Daily. */
export async function newcomerOn(
  day: Day,
  user: string,
  tx: Transaction,
  { games, log }: Services,
): Promise<Player> {
  const seats: Record<string, Seat> = {};
  for (const { id } of games) {
    // One Daily that cannot be read must not keep a newcomer from everything else.
    const board = await tx.glance(despiteDamage(boardSlot(id, day), log)).catch(() => undefined);
    if (board?.tombstonesEnd && (await tx.glance(tombstoneSlot(board, user)))) seats[id] = { spentDay: day };
  }
  return { ...NEW_PLAYER, games: seats };
}

function keepBoard({ tx, now }: Context, game: Game, day: Day, board: DailyBoard): DailyBoard {
  tx.set(boardSlot(game.id, day), board, (day + 1) * DAY_MS + AFTER_UTC_MS - now);
  return board;
}
