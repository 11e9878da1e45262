import type { Context } from '../context.js';
import { currentDaily, dailyStanding, hasHadTry, latestDaily } from '../match/daily.js';
import { counts, type Match, positionOf } from '../match/match.js';
import { begin, keep } from '../match/saved.js';
import { publicly } from '../place.js';
import { playerOf } from '../player/seat.js';
import { type MessageAnswer, note, type Reply, relativeTime } from '../screen.js';
import { restartClock } from '../solo/clock.js';
import { asLive, show } from '../solo/show.js';
import { todaysBoard } from './board.js';
import { tombstoneSlot } from './records.js';
import { coverScreen, shareScreen } from './screens.js';

/** Opens the Daily. The first to be opened in a server each day brings the recap with it. */
export async function daily(context: Context): Promise<Reply> {
  const { game, t, today, recaps, request } = context;
  const opened = await open(context);
  // The offer of another game's Daily must not take the place of the result that it is under.
  const answer: MessageAnswer = request.value === 'new' ? { ...opened, place: 'private' } : opened;
  if (!recaps.mayBeDue(request, today)) return answer;
  return async () => {
    const screen = await recaps.claim(request, today, playerOf(context).textBoard, t);
    if (!screen) return answer;
    const recap = { ...publicly(context, screen), onLost: () => recaps.release(request, today) };
    // A recap below the board would push it out of sight while its clock runs.
    if (game.timed && answer.place === 'private')
      return { ...recap, onTaken: context.later(restartClock), followUp: answer };
    return { ...answer, followUp: recap };
  };
}

async function open(context: Context): Promise<MessageAnswer> {
  const { game, request, t, today } = context;
  const { state, nextAt } = dailyStanding(context);
  // The button could lie over any square, so a pad of squares first shows a Start that lies over the open one.
  if (
    game.pad.kind === 'squares' &&
    request.message &&
    request.value !== 'start' &&
    (state === 'waiting' || state === 'begun')
  )
    return {
      ...asLive(context, coverScreen(game, currentDaily(context)?.day ?? today, t)),
      place: 'private',
    };
  const match = currentDaily(context) ?? (await beginDaily(context));
  if (!match) return note(t('daily.used', { next: relativeTime(nextAt) }));
  return show(context, match, match.kind === 'daily' && match.day < today ? t('daily.leftOver') : undefined);
}

export function share(context: Context): MessageAnswer {
  const { game, request, t, now, today } = context;
  const match = latestDaily(context);
  if (!match || match.id !== request.match) return note(t('share.gone'));
  if (!counts(match)) return note(t('share.noResult'));
  if (match.sharedAt !== undefined) return note(t('share.already'));
  if (request.forcedPrivate) return note(t('share.forcedPrivate'));
  const { day } = match;
  const result = { game, position: positionOf(match), day, name: request.name, isOpen: day >= today };
  return {
    ...publicly(context, shareScreen(result, dailyStanding(context).streak, t)),
    ifHidden: t('share.forcedPrivate'),
    onTaken: context.later((after) => {
      const shared = latestDaily(after);
      if (shared?.id === match.id) keep(after, { ...shared, sharedAt: now });
    }),
  };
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
    settings: game.standard,
    deal: board.deal,
  });
}
