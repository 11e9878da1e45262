import type { Context } from '../context/context.js';
import { note, type Send } from '../context/outcome.js';
import { canStillPlay, currentDaily, dailyStanding, hasHadTry } from '../match/daily.js';
import { todaysBoard } from '../match/daily-board.js';
import { enterEarlierResult } from '../match/entries.js';
import type { Match } from '../match/match.js';
import { present, showOwn } from '../match/present.js';
import { begin } from '../match/saved.js';
import { tombstoneSlot } from '../records/daily.js';
import { relativeTime } from '../screen/text.js';

export async function daily(context: Context): Promise<Send> {
  const { game, request, t, today } = context;
  context.effects.refreshesTitles = true;
  const standing = dailyStanding(context);
  // A double tap on this button could land on a move of the new board (see `Screen.rows`). So show a Start screen
  // first.
  const isRisky =
    game.pad.kind === 'squares' ? request.message && request.value !== 'start' : request.value === 'new';
  // From an end screen, the cover is sent as a note. A private message of the same Daily would remove that result.
  const place = request.value === 'new' ? 'note' : 'private';
  if (isRisky && canStillPlay(standing)) return { ...showOwn(context, { page: 'cover' }), place };
  const match = currentDaily(context) ?? (await beginDaily(context));
  if (!match) return note(t('daily.used', { next: relativeTime(standing.nextAt) }));
  await enterEarlierResult(context);
  const isLeftOver = match.kind === 'daily' && match.day < today;
  const send = present(context, { notice: isLeftOver ? { key: 'daily.leftOver' } : undefined });
  // This button is under another Daily's result. Open a new message, so that the result stays in sight.
  return request.value === 'new' ? { ...send, place: 'private' } : send;
}

/** Begins today's Daily, unless the player has had their try. */
async function beginDaily(context: Context): Promise<Match | undefined> {
  const { game, request, tx, today } = context;
  if (hasHadTry(context)) return undefined;
  const board = await todaysBoard(context);
  if (await tx.get(tombstoneSlot(board, request.user))) return undefined;
  return begin(context, {
    kind: 'daily',
    day: today,
    id: `day-${today}`,
    settings: board.settings ?? game.standard,
    deal: board.deal,
  });
}
