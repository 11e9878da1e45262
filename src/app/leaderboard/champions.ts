import type { Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { leadersLine, type Scorer } from '../match/standing-lines.js';
import { WINS_FOR_TITLE } from '../results/month.js';
import { fitted } from '../screen/fit.js';
import type { Screen } from '../screen/screen.js';
import { lines } from '../screen/text.js';

export interface Champion extends Scorer {
  /** Its first day. */
  readonly month: Day;
}

/** A line for each month that had a champion, the latest first. */
export function championsScreen(
  game: Game,
  champions: readonly Champion[],
  asText: boolean,
  t: Translate,
): Screen {
  const months = [...new Set(champions.map(({ month }) => month))];
  const lineOf = (month: Day) =>
    `**${t.month(month)}** · ${leadersLine(
      champions.filter((one) => one.month === month),
      t,
    )}`;
  return fitted(Math.max(1, months.length), asText, (most) => ({
    title: `${t(`${game.id}.title`)} · ${t('button.champions')}`,
    text: lines(
      `${t('ranks.championsIntro', { days: WINS_FOR_TITLE })}\n`,
      ...months.slice(0, most).map(lineOf),
    ).trim(),
  }));
}
