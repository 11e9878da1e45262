import type { Day } from '../../core/days.js';
import { monthOf } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import type { DailyStanding } from '../match/daily.js';
import { canStillPlay } from '../match/daily.js';
import { dailyButton } from '../match/daily-screens.js';
import { dayScore, leadersLine, lineFor, monthScore } from '../match/standing-lines.js';
import type { DayLine, Named } from '../results/day-table.js';
import type { MonthLine } from '../results/month.js';
import { DAYS_COUNTED } from '../results/month.js';
import type { Leaderboard } from '../results/rankings.js';
import type { Button, Row, Screen } from '../screen/screen.js';
import { lines, relativeTime } from '../screen/text.js';

export interface Viewer {
  readonly user: string;
  readonly daily: DailyStanding;
  readonly isHidden: boolean;
  readonly moderates: boolean;
  readonly hasChampions: boolean;
  readonly otherGames: readonly Game[];
}

/** A viewer's private leaderboard. With no viewer, it is the public one that Post sends. */
export function leaderboardScreen(
  game: Game,
  day: Day,
  tables: Leaderboard,
  champions: readonly MonthLine[],
  places: number,
  t: Translate,
  viewer?: Viewer,
): Screen {
  const { tops } = tables;
  const everyone = [...tops.today, ...tops.yesterday, ...tops.month];
  function table<Line extends Named>(
    top: readonly Line[],
    all: { find(user: string): Line | undefined },
    score: (line: Line) => string,
  ): string {
    const shown = top.slice(0, places);
    const own = viewer && !shown.some(({ user }) => user === viewer.user) && all.find(viewer.user);
    if (own) shown.push(own);
    const you = (line: Line) => (line.user === viewer?.user ? ` ${t('ranks.you')}` : '');
    return (
      lines(...shown.map((line) => lineFor([...shown, ...everyone], line, score(line)) + you(line))) ||
      t('ranks.nobody')
    );
  }
  const ofDay = (line: DayLine) => dayScore(game, line, t);
  const isUnranked = viewer && !tables.today.find(viewer.user);
  const champion = leadersLine(champions, t);
  const isEmpty = tops.month.length + tops.yesterday.length + champions.length === 0;
  return {
    title: `${t(`${game.id}.title`)} · ${t('button.leaderboard')} · ${t.day(day)}`,
    text: t('ranks.intro', { days: DAYS_COUNTED }),
    fields: [
      {
        name: t('ranks.today'),
        value: lines(table(tops.today, tables.today, ofDay), isUnranked && whyUnranked(viewer, t)),
      },
      { name: t('ranks.yesterday'), value: table(tops.yesterday, tables.yesterday, ofDay) },
      { name: t('ranks.month'), value: table(tops.month, tables.month, (line) => monthScore(line, t)) },
      ...(champion
        ? [{ name: t('ranks.champion', { month: t.month(monthOf(day) - 1) }), value: champion }]
        : []),
    ],
    rows: viewer ? privateRows(game, viewer, isEmpty, t) : [[dailyButton(game, t('button.playDaily'))]],
  };
}

function whyUnranked({ isHidden, daily }: Viewer, t: Translate): string {
  if (isHidden) return t('server.youAreHidden');
  return canStillPlay(daily) ? t('ranks.unranked') : t('daily.used', { next: relativeTime(daily.nextAt) });
}

function privateRows(
  game: Game,
  { moderates, otherGames, isHidden, hasChampions }: Viewer,
  isEmpty: boolean,
  t: Translate,
): Row[] {
  const others = otherGames.map(
    ({ id }): Button => ({
      label: t(`${id}.title`),
      intent: { action: 'leaderboard', value: 'any' },
      game: id,
    }),
  );
  const rows: Button[][] = [
    others,
    hasChampions ? [{ label: t('button.champions'), intent: { action: 'champions' } }] : [],
    moderates
      ? [{ label: t('button.serverSettings'), intent: { action: 'panel', fromLeaderboard: true } }]
      : [],
    isEmpty || isHidden ? [] : [{ label: t('button.post'), intent: { action: 'post' }, style: 'success' }],
  ];
  // From a launcher, the game that is shown may not be the one whose button was pressed.
  return rows
    .filter((row) => row.length > 0)
    .map((row) => row.map((button) => ({ game: game.id, ...button })));
}
