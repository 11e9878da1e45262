import { nameOfDay } from '../../core/days.js';
import { count } from '../../core/text.js';
import { DAYS_RANKED, ENTRIES_A_DAY, type Standing } from '../progress/leaderboard.js';
import type { Screen } from '../screen.js';
import type { Session } from '../session.js';

const PLACES_SHOWN = 10;

const say = {
  intro: 'This server’s results in the Daily.',
  today: (day: string) => `Today, ${day}`,
  month: `Last ${DAYS_RANKED} days`,
  lost: 'lost',
  record: (wins: number, average: number) => `${count(wins, 'win')}, average ${Number(average.toFixed(1))}`,
  noWins: 'no wins',
  nobody: 'Nobody has a **Daily** result here yet.',
  unranked: 'Finish a Daily to get your place.',
  crowdedOut: `Only the best ${ENTRIES_A_DAY} of each day are ranked.`,
};

export function leaderboardScreen(
  session: Session,
  { today, month }: Record<'today' | 'month', readonly Standing[]>,
): Screen {
  const { game, request } = session;
  const dayScore = ({ wins, moves }: Standing) => (wins > 0 ? count(moves, game.turnName) : say.lost);
  const monthScore = ({ wins, moves }: Standing) => (wins > 0 ? say.record(wins, moves / wins) : say.noWins);
  return {
    title: `${game.title} · Leaderboard`,
    text: say.intro,
    fields: [
      { name: say.today(nameOfDay(session.today)), value: table(today, request.user, dayScore) },
      { name: say.month, value: table(month, request.user, monthScore) },
    ],
  };
}

/** Places are written `#1`, because Discord would renumber a list that starts `1.` and so split the ties. */
function table(
  standings: readonly Standing[],
  viewer: string,
  score: (standing: Standing) => string,
): string {
  if (standings.length === 0) return say.nobody;
  const lines = standings
    .filter(({ user }, index) => index < PLACES_SHOWN || user === viewer)
    .map(
      (standing) =>
        `**#${standing.place}** <@${standing.user}> ${score(standing)}${standing.user === viewer ? ' (you)' : ''}`,
    );
  if (!standings.some(({ user }) => user === viewer))
    lines.push(standings.length < ENTRIES_A_DAY ? say.unranked : say.crowdedOut);
  return lines.join('\n');
}
