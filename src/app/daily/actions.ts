import type { Context } from '../context.js';
import { publicly } from '../place.js';
import { type MessageAnswer, note, relativeTime, type SlowAnswer } from '../screen.js';
import { counts, positionOf } from '../solo/match.js';
import { keep } from '../solo/saved.js';
import { show } from '../solo/show.js';
import { beginDaily, currentDaily, dailyStanding, latestDaily } from './attempt.js';
import { shareScreen } from './screens.js';

/** Opens the Daily. The first to be opened in a server each day brings the recap with it. */
export async function daily(context: Context): Promise<MessageAnswer | SlowAnswer> {
  const { t, today, recaps, request } = context;
  const match = currentDaily(context) ?? (await beginDaily(context));
  const answer = match
    ? show(context, match, match.kind === 'daily' && match.day < today ? t('daily.leftOver') : undefined)
    : note(t('daily.used', { next: relativeTime(dailyStanding(context).nextAt) }));
  if (!recaps.mayBeDue(request, today)) return answer;
  return async () => {
    const recap = await recaps.claim(request, today, t);
    return { ...answer, followUp: recap && publicly(context, recap) };
  };
}

export function share(context: Context): MessageAnswer {
  const { game, request, t, now, today } = context;
  const match = latestDaily(context);
  if (!match || match.id !== request.match) return note(t('share.gone'));
  if (!counts(match)) return note(t('share.noResult'));
  if (match.sharedAt !== undefined) return note(t('share.already'));
  if (request.forcedPrivate) return note(t('share.forcedPrivate'));
  keep(context, { ...match, sharedAt: now });
  const { day } = match;
  const result = { game, position: positionOf(match), day, name: request.name, isOpen: day >= today };
  return publicly(context, shareScreen(result, dailyStanding(context).streak, t));
}
