import type { Field } from '../../core/board.js';
import type { Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Pad } from '../../core/pad.js';
import type { Translate } from '../../core/phrase.js';
import type { Button, Row } from '../screen/screen.js';
import { boardTime, lines, relativeTime } from '../screen/text.js';
import type { DailyStanding } from './daily.js';

export function dailyTitle(game: Game, day: Day, t: Translate): string {
  return `${t(`${game.id}.title`)} · ${t('daily.title', { day: t.day(day) })}`;
}

export function dailyField(standing: DailyStanding, t: Translate): Field {
  const { state, streak, nextAt } = standing;
  const text = t(`daily.${state}`, { next: relativeTime(nextAt) });
  return { name: t('button.daily'), value: lines(text, streakWarning(standing, t) ?? streakLine(streak, t)) };
}

export function streakWarning({ isAtRisk, streak }: DailyStanding, t: Translate): string | undefined {
  return isAtRisk ? t('daily.keepStreak', { days: streak }) : undefined;
}

/** Opens a game's Daily for whoever presses it. */
export function dailyButton({ id }: Game, label: string): Button {
  return { label, intent: { action: 'daily', kind: 'daily', forAnyone: true }, game: id, style: 'success' };
}

/**
 * A button for each game's Daily, beside the `more` buttons. Those that open a board at once are in the bottom row, so
 * that a double tap makes no move (see `Screen.rows`).
 */
export function dailyRows(games: readonly Game[], more: readonly Button[], t: Translate): Row[] {
  const rowOf = (kind: Pad['kind']) =>
    games.filter(({ pad }) => pad.kind === kind).map((game) => dailyButton(game, t(`${game.id}.title`)));
  return [[...rowOf('squares'), ...more], rowOf('aim')];
}

/** `31 shots`. In a timed game it is the time, with the misses if there were any. */
export function scoreOf({ id, timed }: Game, moves: number, ms: number, t: Translate): string {
  if (!timed) return t(`${id}.score`, { n: moves });
  const misses = moves - timed.fewestMoves;
  return misses > 0 ? `${boardTime(ms)} · ${t('end.misses', { n: misses })}` : boardTime(ms);
}

export function streakLine(days: number, t: Translate): string | false {
  return days > 0 && t('daily.streak', { days });
}
