import { type Context, multiplayerModes, type Reader } from '../context/context.js';
import type { Send } from '../context/outcome.js';
import { seatOf } from '../context/seat.js';
import { dailyStanding } from '../match/daily.js';
import { positionOf } from '../match/match.js';
import { finishedMatch } from '../match/saved.js';
import { NO_STATS } from '../match/tally.js';
import type { Screen } from '../screen/screen.js';
import { statsScreen } from './screens.js';

export async function stats(context: Context): Promise<Send> {
  for (const { refresh } of multiplayerModes(context)) await refresh(context);
  return { show: { report: 'stats' }, place: context.request.value === 'back' ? 'here' : 'private' };
}

export async function statsReport(reader: Reader): Promise<Screen> {
  const { game, rankings, server, user, today, t } = reader;
  const { stats = NO_STATS, streak } = seatOf(reader);
  const last = finishedMatch(reader);
  const streaks = { current: dailyStanding(reader).streak, longest: streak?.longest ?? 0 };
  const withOthers = (await Promise.all(multiplayerModes(reader).map((mode) => mode.stats(reader)))).filter(
    (field) => field !== undefined,
  );
  const titles = server ? await rankings.titles(game.id, server, today) : [];
  const months = titles.flatMap((title) => (title.user === user ? t.month(title.month) : []));
  if (months.length > 0) withOthers.unshift({ name: t('stats.titles'), value: months.join(', ') });
  return statsScreen({ game, stats, streaks, withOthers, last: last && positionOf(last) }, t);
}
