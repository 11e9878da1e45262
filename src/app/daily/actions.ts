import type { Context } from '../context.js';
import { publicly } from '../place.js';
import { type MessageAnswer, note } from '../screen.js';
import { counts, positionOf } from '../solo/match.js';
import { keep, matchOf } from '../solo/saved.js';
import { show } from '../solo/show.js';
import { beginDaily, currentDaily, dailyStanding } from './attempt.js';
import { relativeTime, shareScreen } from './screens.js';

export async function daily(context: Context): Promise<MessageAnswer> {
  const { t, today } = context;
  const match = currentDaily(context) ?? (await beginDaily(context));
  if (!match) return note(t('daily.used', { next: relativeTime(dailyStanding(context).nextAt) }));
  return show(context, match, match.kind === 'daily' && match.day < today ? t('daily.leftOver') : undefined);
}

export function share(context: Context): MessageAnswer {
  const { game, request, t, now } = context;
  const match = matchOf(context, 'daily');
  if (match?.kind !== 'daily' || match.id !== request.match || !counts(match)) return note(t('share.gone'));
  if (match.sharedAt !== undefined) return note(t('share.already'));
  keep(context, { ...match, sharedAt: now });
  return publicly(
    context,
    shareScreen(game, positionOf(match), match.day, request.user, dailyStanding(context), t),
  );
}
