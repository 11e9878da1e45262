import { DAY_MS, type Day, HOUR_MS } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import { range } from '../../core/grid.js';
import { UnreadableRecord } from '../../store/errors.js';
import type { Context } from '../context/context.js';
import { boardSlot, type DailyBoard, tombstoneSlot } from '../records/daily.js';

/** How long after the UTC day a board is kept: until its date has ended in every zone. */
const AFTER_UTC_MS = 12 * HOUR_MS;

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
  // A change of time zone can bring a date back after its tombstones have expired. Someone who deleted their data could
  // then replay a board that they know, so deal a new one.
  if (found && now < (found.tombstonesEnd ?? Infinity)) return found;

  const random = world.random();
  const settings = game.daily(today);
  const deal = game.deal(random, settings);
  const salt =
    found?.salt ??
    range(32)
      .map(() => random(16).toString(16))
      .join('');
  return keepBoard(context, game, today, { deal, settings, salt, tombstonesEnd: null });
}

/** Remembers, until its day ends and without the player's id, that they have begun this Daily. */
export async function leaveTombstone(context: Context, game: Game, day: Day): Promise<void> {
  const { request, tx, world, now } = context;
  const board = await tx.get(boardSlot(game.id, day));
  if (!board?.deal) return;
  const tombstone = tombstoneSlot(board, request.user);
  const end = world.calendar.endOf(day);
  await tx.get(tombstone);
  tx.set(tombstone, {}, end - now);
  keepBoard(context, game, day, { ...board, tombstonesEnd: Math.min(end, board.tombstonesEnd ?? end) });
}

function keepBoard({ tx, now }: Context, game: Game, day: Day, board: DailyBoard): DailyBoard {
  tx.set(boardSlot(game.id, day), board, (day + 1) * DAY_MS + AFTER_UTC_MS - now);
  return board;
}
