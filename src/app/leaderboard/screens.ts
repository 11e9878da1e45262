import type { Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import type { Screen } from '../screen.js';
import { DAYS_RANKED, type Standing } from './standings.js';

const PLACES_SHOWN = 10;

export function leaderboardScreen(
  game: Game,
  day: Day,
  viewer: string,
  { today, month }: Record<'today' | 'month', readonly Standing[]>,
  t: Translate,
): Screen {
  const dayScore = ({ wins, moves }: Standing) =>
    wins > 0 ? t(`${game.id}.score`, { n: moves }) : t('ranks.lost');
  const monthScore = ({ wins, moves }: Standing) => t('ranks.record', { wins, average: moves / (wins || 1) });
  return {
    title: `${t(`${game.id}.title`)} · ${t('button.leaderboard')}`,
    text: t('ranks.intro'),
    fields: [
      { name: t('ranks.today', { day: t.day(day) }), value: table(today, viewer, dayScore, t) },
      { name: t('ranks.month', { days: DAYS_RANKED }), value: table(month, viewer, monthScore, t) },
    ],
  };
}

/** Places are written `#1`, because Discord would renumber a list that starts `1.` and so split the ties. */
function table(
  standings: readonly Standing[],
  viewer: string,
  score: (standing: Standing) => string,
  t: Translate,
): string {
  if (standings.length === 0) return t('ranks.nobody');
  const lines = standings
    .filter(({ user }, index) => index < PLACES_SHOWN || user === viewer)
    .map(
      (standing) =>
        `**#${standing.place}** <@${standing.user}> ${score(standing)}${standing.user === viewer ? ` ${t('ranks.you')}` : ''}`,
    );
  if (!standings.some(({ user }) => user === viewer)) lines.push(t('ranks.unranked'));
  return lines.join('\n');
}
