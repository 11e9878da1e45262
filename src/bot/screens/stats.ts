import type { Field } from '../../core/board.js';
import type { Game } from '../../core/game.js';
import { range } from '../../core/grid.js';
import { count, percent } from '../../core/text.js';
import type { Stats, Tally } from '../../store/player.js';
import { BAND_WIDTH, currentStreak, emptyTally, LAST_BAND, NO_STATS } from '../progress/stats.js';
import type { Screen } from '../screen.js';
import type { Session } from '../session.js';

const LONGEST_BAR = 12;

const say = {
  none: '–',
  noGames: 'Finish a game, and your results will show here.',
  histogram: (turnName: string) => `Games by ${turnName}s`,
  other: (settings: string, { played, won, best }: Tally) =>
    `${settings}: won ${won} of ${played}${best === null ? '' : `, best ${best}`}`,
  overall: ({ played, won }: Stats) => `In all: won ${won} of ${played}`,
};

export const deleteScreen: Screen = {
  text: 'Delete everything that I have stored about you? Your games, settings, stats, streaks and leaderboard places go for good, in every game. It does not give you a second try at today’s Daily.',
  rows: [
    [
      { label: 'Keep my data', intent: { action: 'stats', value: 'back' }, style: 'primary' },
      { label: 'Yes, delete', intent: { action: 'erase' }, style: 'danger' },
    ],
  ],
};

export const deletedScreen: Screen = { text: 'Your data is deleted.' };

/** The settings last played in full, and the others in a line each. */
export function statsScreen(session: Session): Screen {
  const { game, seat } = session;
  const { stats = NO_STATS, streak } = seat;
  const [tally = emptyTally(session.settings), ...others] = stats.tallies;
  const { played, won, best, movesInWins } = tally;
  const figures = {
    Played: `${played}`,
    Won: played > 0 ? `${won} (${percent(won / played, 0)})` : '0',
    Best: best === null ? say.none : count(best, game.turnName),
    Average: won > 0 ? `${(movesInWins / won).toFixed(1)} to win` : say.none,
    'Daily streak': count(currentStreak(streak, session.today), 'day'),
    'Longest streak': count(streak?.longest ?? 0, 'day'),
  };
  const fields: Field[] = Object.entries(figures).map(([name, value]) => ({ name, value, inline: true }));
  if (played > 0) fields.push({ name: say.histogram(game.turnName), value: histogram(tally) });
  if (others.length > 0) fields.push(otherSettings(game, stats, others));
  return {
    title: `${game.title} · Stats`,
    text: played > 0 ? game.setup?.describe(tally.settings) : say.noGames,
    fields,
    rows: [[{ label: 'Delete my data', intent: { action: 'delete' } }]],
  };
}

function otherSettings({ setup }: Game, stats: Stats, others: readonly Tally[]): Field {
  const lines = others.map((tally) => say.other(setup?.describe(tally.settings) ?? '', tally));
  return { name: 'Other settings', value: [...lines, say.overall(stats)].join('\n') };
}

function histogram({ histogram: wins, played, won }: Tally): string {
  const bands = range(LAST_BAND / BAND_WIDTH + 1).map((index) => index * BAND_WIDTH);
  const used = bands.slice(
    bands.findIndex((band) => wins[band]),
    bands.findLastIndex((band) => wins[band]) + 1,
  );
  const rows = used.map((band): [string, number] => [
    band === LAST_BAND ? `${band}+` : `${band}-${band + BAND_WIDTH - 1}`,
    wins[band] ?? 0,
  ]);
  rows.push(['lost', played - won]);
  const most = Math.max(...rows.map(([, games]) => games));
  const lines = rows.map(
    ([label, games]) =>
      `${label.padStart(5)} ${'█'.repeat(Math.ceil((LONGEST_BAR * games) / most))} ${games}`,
  );
  return ['```', ...lines, '```'].join('\n');
}
