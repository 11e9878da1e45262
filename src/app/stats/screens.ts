import type { Field } from '../../core/board.js';
import type { Game } from '../../core/game.js';
import { range } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import type { Position } from '../match/match.js';
import { onTurn } from '../match/match.js';
import { LAST_BAND, usualOf } from '../match/tally.js';
import type { Stats, Tally } from '../records/player.js';
import type { Screen } from '../screen/screen.js';
import { clockTime, lines } from '../screen/text.js';

const LONGEST_BAR = 12;
const NONE = '–';

export interface Figures {
  readonly game: Game;
  readonly stats: Stats;
  readonly streaks: { readonly current: number; readonly longest: number };
  /** What titles, duels and races add. */
  readonly withOthers: readonly Field[];
  /** The game behind Review. */
  readonly last?: Position;
}

/** The totals over all settings come first. Then the settings last played are shown in full, and the others in a line each. */
export function statsScreen({ game, stats, streaks, withOthers, last }: Figures, t: Translate): Screen {
  const [tally, ...others] = stats.tallies;
  const { played, won } = stats;
  const hasPlayedOthers = withOthers.length > 0;
  // Someone who has finished no game alone is spared a screen of noughts.
  const alone: Field[] = tally
    ? [
        figure(t('stats.played'), `${played}`),
        figure(t('stats.won'), t('stats.wonShare', { won, share: won / played })),
        figure(t('stats.streak'), t('stats.days', { days: streaks.current })),
        figure(t('stats.longest'), t('stats.days', { days: streaks.longest })),
        ...(game.setup ? [{ name: game.setup.describe(tally.settings, t), value: recordOf(tally, t) }] : []),
        ...(game.timed ? timeFigures(tally, game.timed.fewestMoves, t) : moveFigures(game, tally, t)),
        { name: t(`${game.id}.histogram`), value: histogram(tally, game, t) },
        ...(others.length > 0 ? [otherSettings(game, others, t)] : []),
      ]
    : [];
  return {
    title: `${t(`${game.id}.title`)} · ${t('button.stats')}`,
    text:
      (tally
        ? lines(hasPlayedOthers && t('stats.alone'), game.timed && t('stats.cleanOnly'))
        : !hasPlayedOthers && t('stats.none')) || undefined,
    fields: [...alone, ...withOthers],
    rows: [
      [
        ...(last ? [{ label: t('button.review'), intent: onTurn(last, 'review') }] : []),
        { label: t('button.delete'), intent: { action: 'delete' } },
      ],
    ],
  };
}

function figure(name: string, value: string): Field {
  return { name, value, inline: true };
}

function recordOf({ won, played }: Tally, t: Translate): string {
  return t('stats.record', { won, played });
}

function moveFigures({ id }: Game, { best, won, movesInWins }: Tally, t: Translate): Field[] {
  return [
    figure(t('stats.best'), best === null ? NONE : t(`${id}.score`, { n: best })),
    figure(t('stats.average'), won > 0 ? t('stats.toWin', { average: movesInWins / won }) : NONE),
  ];
}

function timeFigures(
  { times, histogram: wins, hintedFlawless = 0 }: Tally,
  fewestMoves: number,
  t: Translate,
): Field[] {
  const usual = usualOf(times?.latest ?? []);
  return [
    figure(t('stats.clean'), `${(wins[fewestMoves] ?? 0) - hintedFlawless}`),
    figure(t('stats.bestTime'), times ? clockTime(times.best) : NONE),
    figure(t('stats.usualTime'), usual === undefined ? NONE : clockTime(usual)),
  ];
}

function otherSettings({ setup, timed }: Game, others: readonly Tally[], t: Translate): Field {
  const records = others.map((tally) => {
    const { settings, played, won, times } = tally;
    const best = timed ? times && clockTime(times.best) : tally.best;
    return `${setup?.describe(settings, t)}: ${best ? t('stats.recordWithBest', { won, played, best }) : recordOf(tally, t)}`;
  });
  return { name: t('stats.others'), value: records.join('\n') };
}

/** A bar for each band of moves. In a timed game, that is one for each number of misses. */
function histogram(
  { histogram: wins, played, won }: Tally,
  { bandWidth, timed }: Game,
  t: Translate,
): string {
  const bands = range(LAST_BAND / bandWidth + 1).map((index) => index * bandWidth);
  const used = bands.slice(
    bands.findIndex((band) => wins[band]),
    bands.findLastIndex((band) => wins[band]) + 1,
  );
  const rows = used.map((band): [string, number] => [
    band === LAST_BAND
      ? `${band}+`
      : timed
        ? `${band - timed.fewestMoves}`
        : `${band}-${band + bandWidth - 1}`,
    wins[band] ?? 0,
  ]);
  rows.push([t('ranks.lost'), Math.max(0, played - won)]);
  const most = Math.max(1, ...rows.map(([, games]) => games));
  const width = Math.max(...rows.map(([label]) => label.length));
  const bars = rows.map(
    ([label, games]) =>
      `${label.padStart(width)} ${'█'.repeat(Math.ceil((LONGEST_BAR * games) / most))} ${games}`,
  );
  return ['```', ...bars, '```'].join('\n');
}
