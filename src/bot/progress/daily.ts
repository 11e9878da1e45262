import { startOf } from '../../core/days.js';
import { range } from '../../core/grid.js';
import { boardSlot, type DailyBoard, markSlot } from '../../store/daily.js';
import { DAILY_PREFIX } from '../custom-id.js';
import { hasMovesInPlay, type Match } from '../match.js';
import type { Session } from '../session.js';

/** Lets a process whose clock is behind still find the day's board. */
const GRACE_MS = 3_600_000;

/** Today's Daily if it has been begun, or an earlier one that still has moves in play. */
export function currentDaily(session: Session): Match | undefined {
  const match = session.match(true);
  if (match?.day === undefined) return undefined;
  return match.day >= session.today || hasMovesInPlay(match) ? match : undefined;
}

/** Begins today's Daily, unless the player had begun it before deleting their data. */
export async function beginDaily(session: Session): Promise<Match | undefined> {
  const { game, request, transaction, today } = session;
  const board = (await transaction.get(boardSlot(game.id, today))) ?? dealDaily(session);
  if (await transaction.get(markSlot(board, request.user))) return undefined;
  return session.begin({ id: DAILY_PREFIX + today, settings: game.standard, deal: board.deal, day: today });
}

/** Remembers, until midnight and without the player's id, that they have begun today's Daily of this game. */
export async function leaveMark(session: Session, game: string): Promise<void> {
  const { request, transaction, today } = session;
  const board = await transaction.get(boardSlot(game, today));
  if (!board) return;
  const mark = markSlot(board, request.user);
  await transaction.get(mark);
  transaction.set(mark, { version: 1 }, untilMidnight(session));
}

/** Of the players who get here at the same moment, one commits. The others run again, and find that board. */
function dealDaily(session: Session): DailyBoard {
  const { game, world, transaction, today } = session;
  const random = world.random();
  const deal = game.deal(random, game.standard);
  const board: DailyBoard = {
    version: 1,
    deal,
    salt: range(32)
      .map(() => random(16).toString(16))
      .join(''),
  };
  transaction.set(boardSlot(game.id, today), board, untilMidnight(session) + GRACE_MS);
  return board;
}

function untilMidnight({ today, now }: Session): number {
  return startOf(today + 1) - now;
}
