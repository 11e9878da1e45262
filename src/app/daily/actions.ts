import type { Context, Reader } from '../context/context.js';
import { objectionToPosting } from '../context/house-rules.js';
import { note, post, type Send } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import { canStillPlay, currentDaily, dailyStanding, hasHadTry, latestDaily } from '../match/daily.js';
import { todaysBoard } from '../match/daily-board.js';
import { enterEarlierResult } from '../match/entries.js';
import { counts, type Match, positionOf } from '../match/match.js';
import { present, showOwn } from '../match/present.js';
import { begin, keep } from '../match/saved.js';
import { tombstoneSlot } from '../records/daily.js';
import type { Screen } from '../screen/screen.js';
import { relativeTime } from '../screen/text.js';
import { shareScreen } from './screens.js';

export async function daily(context: Context): Promise<Send> {
  const { game, request, t, today } = context;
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

export async function share(context: Context): Promise<Send> {
  const { request, t, now } = context;
  const match = latestDaily(context);
  if (!match || match.id !== request.match) return note(t('share.gone'));
  if (!counts(match)) return note(t('share.noResult'));
  if (match.sharedAt !== undefined) return note(t('share.already'));
  const objection = await objectionToPosting(context);
  if (objection) return objection;
  // Nobody else sees a share in the bot's own DM, so it does not use up the one share.
  if (!request.alone) keep(context, { ...match, sharedAt: now });
  return post({ report: 'share' });
}

export function shareReport(reader: Reader, { name }: Request): Screen {
  const { game, today, t } = reader;
  const match = latestDaily(reader);
  if (!match) return { text: t('share.gone') };
  const result = { game, position: positionOf(match), day: match.day, name, isOpen: match.day >= today };
  return shareScreen(result, dailyStanding(reader).streak, t);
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
