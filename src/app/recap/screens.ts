import type { Day } from '../../core/days.js';
import { monthOf } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { dailyRows } from '../match/daily-screens.js';
import { dayScore, leadersLine, lineFor, nameAmong } from '../match/standing-lines.js';
import type { DayTable } from '../results/day-table.js';
import type { MonthLine } from '../results/month.js';
import { fitted } from '../screen/fit.js';
import type { Button, Screen } from '../screen/screen.js';
import { lines } from '../screen/text.js';

/** So many are named with their scores. After them come as many bare names as fit, which is never more than `MOST_NAMED`. */
const MOST_SCORED = 15;
const MOST_NAMED = 100;
/** So many get a line each. The others share a paragraph, to keep the recap short on a phone. */
const PODIUM = 3;

export interface GameRecap {
  readonly game: Game;
  readonly yesterday: DayTable;
  /** The top of this month's table. */
  readonly month: readonly MonthLine[];
  /** Last month's, in a month's first recap. */
  readonly champions: readonly MonthLine[];
}

export interface Recap {
  readonly today: Day;
  readonly games: readonly GameRecap[];
  readonly streak: number;
  readonly toWake: readonly string[];
}

export function stopButton(t: Translate): Button {
  return { label: t('button.stopReminding'), intent: { action: 'remind', value: 'off', forAnyone: true } };
}

export function recapScreen({ today, games, streak, toWake }: Recap, asText: boolean, t: Translate): Screen {
  const played = games
    .filter(({ yesterday }) => yesterday.entries.length > 0)
    .map((recap) => ({ ...recap, listed: listOf(recap, t) }));
  const champions = games.flatMap(({ game, champions: top }) =>
    top.length > 0 ? `${t(`${game.id}.title`)}: ${leadersLine(top, t)}` : [],
  );
  const remind: Button = { label: t('button.remind'), intent: { action: 'remind', forAnyone: true } };
  // Fifty mentions leave a text message too little room, so with any it is an embed.
  const isText = asText && toWake.length === 0;
  const longest = Math.max(1, ...played.map(({ listed }) => listed.length));
  const withoutResults = t(champions.length > 0 ? 'recap.newMonth' : 'recap.newDay');
  return fitted(longest, isText, (places) => ({
    lead:
      toWake.length > 0
        ? t('recap.ping', { people: toWake.map((user) => `<@${user}>`).join(' ') })
        : undefined,
    title: played.length > 0 ? t('recap.title', { day: t.day(today - 1) }) : withoutResults,
    asText: isText,
    text: lines(streak > 0 && t('recap.streak', { days: streak }), t('recap.invite')),
    fields: [
      ...(champions.length > 0
        ? [{ name: t('ranks.champion', { month: t.month(monthOf(today) - 1) }), value: lines(...champions) }]
        : []),
      ...played.map(({ game, yesterday, month, listed }) => {
        const [shown, leaders] = [listed.slice(0, places), leadersLine(month, t)];
        const rest = yesterday.entries.length - shown.length;
        const value = lines(
          ...shown.slice(0, PODIUM),
          shown.slice(PODIUM, MOST_SCORED).join(' · '),
          shown.slice(MOST_SCORED).join(', '),
          rest > 0 && t('ranks.more', { n: rest }),
          leaders && t('recap.leaders', { leaders }),
        );
        return { name: t(`${game.id}.title`), value };
      }),
    ],
    rows: [
      ...(toWake.length > 0 ? [[stopButton(t)]] : []),
      ...dailyRows(
        games.map(({ game }) => game),
        [remind],
        t,
      ),
    ],
  }));
}

/** Yesterday's players in order, each written as fully as their place allows. */
function listOf({ game, yesterday, month }: GameRecap, t: Translate): string[] {
  const named = yesterday.top(MOST_NAMED);
  const everyone = [...named, ...month];
  return named.map((line, index) => {
    const { place, moves } = line;
    const name = nameAmong(everyone, line);
    if (index < PODIUM) return lineFor(everyone, line, dayScore(game, line, t));
    if (index >= MOST_SCORED) return name;
    const score = game.timed || moves === undefined ? dayScore(game, line, t).replace(' · ', ', ') : moves;
    return `${place ? `#${place} ` : ''}${name} (${score})`.replaceAll(' ', '\u00A0');
  });
}
