import type { Translate } from '../../core/phrase.js';
import type { Reader } from '../context/context.js';
import { seatOf } from '../context/seat.js';
import { currentDaily, dailyStanding } from '../match/daily.js';
import { dailyTitle, streakWarning } from '../match/daily-screens.js';
import { isInProgress } from '../match/match.js';
import { matchOf, settingsOf } from '../match/saved.js';
import { withLevel } from '../match/settings.js';
import type { Intent } from '../screen/intent.js';
import type { Button, Screen } from '../screen/screen.js';
import { lines } from '../screen/text.js';

// A cover is a screen with a Start button. It is shown where a double tap could otherwise make a move on the new board
// (see `Screen.rows`), and it lets a player read the rules before any clock runs.

export function dailyCover(reader: Reader, t: Translate): Screen {
  const { game, today } = reader;
  const { day = today, settings = game.daily(today) } = currentDaily(reader) ?? {};
  const practise: Button = { label: t('button.practise'), intent: { action: 'practise' } };
  const isNewcomer = game.tutor && !seatOf(reader).stats?.won;
  return {
    title: withLevel(dailyTitle(game, day, t), game, settings, t),
    text: lines(
      rulesOf(reader, t),
      game.courseClues?.(t),
      `\n${t(game.timed ? 'daily.timed' : 'daily.waiting')}`,
      streakWarning(dailyStanding(reader), t),
    ),
    rows: [
      ...(isNewcomer ? [[practise]] : []),
      [start({ action: 'daily', kind: 'daily', value: 'start' }, t)],
    ],
  };
}

/** The cover of the ordinary game that is in progress, or else of the next. */
export function ordinaryCover(reader: Reader, t: Translate, remark?: string): Screen {
  const { game } = reader;
  const match = matchOf(reader, 'ordinary');
  const settings = match && isInProgress(match) ? match.settings : settingsOf(reader);
  return {
    title: withLevel(t(`${game.id}.title`), game, settings, t),
    text: lines(rulesOf(reader, t), remark && `\n${remark}`),
    rows: [[start({ action: 'play' }, t)]],
  };
}

function rulesOf({ game }: Reader, t: Translate): string {
  return lines(game.howToPlay(t, false).goal, t(`${game.id}.pad`));
}

function start(intent: Intent, t: Translate): Button {
  return { label: t('button.start'), intent, style: 'success' };
}
