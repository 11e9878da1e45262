import type { Field } from '../../core/board.js';
import type { Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { inertName } from '../../core/typed.js';
import { type Button, clockTime, lines, relativeTime, type Screen } from '../screen.js';
import { type Position, statusOf } from '../solo/match.js';

/** Where a player stands with a game's Daily. It goes on public menus, so it holds nothing of the board. */
export interface DailyStanding {
  /** `used` is a try that left no result: given up untouched, or deleted. */
  readonly state: 'waiting' | 'begun' | 'done' | 'used';
  readonly streak: number;
  /** When the next one comes. */
  readonly nextAt: number;
}

export interface SharedResult {
  readonly game: Game;
  readonly position: Position;
  readonly day: Day;
  readonly name: string;
  /** Whether others can still play that board. */
  readonly isOpen: boolean;
}

export function dailyTitle(game: Game, day: Day, t: Translate): string {
  return `${t(`${game.id}.title`)} · ${t('daily.title', { day: t.day(day) })}`;
}

export function dailyField({ state, streak, nextAt }: DailyStanding, t: Translate): Field {
  const text = t(`daily.${state}`, { next: relativeTime(nextAt) });
  return { name: t('button.daily'), value: lines(text, streakLine(streak, t)) };
}

/** Opens a game's Daily for whoever presses it. */
export function dailyButton({ id }: Game, label: string): Button {
  return { label, intent: { action: 'daily', kind: 'daily' }, game: id, style: 'success', forAnyone: true };
}

export function coverScreen(game: Game, day: Day, t: Translate): Screen {
  return {
    title: dailyTitle(game, day, t),
    text: lines(t(`${game.id}.pitch`), game.timed && t('daily.timed')),
    rows: [
      [
        {
          label: t('button.start'),
          intent: { action: 'daily', kind: 'daily', value: 'start' },
          style: 'success',
        },
      ],
    ],
  };
}

/** `31 shots`, with the time where that counts. */
export function scoreOf(game: Game, moves: number, ms: number, t: Translate): string {
  const score = t(`${game.id}.score`, { n: moves });
  return game.timed ? `${score} · ${clockTime(ms)}` : score;
}

export function shareScreen(
  { game, position, day, name, isOpen }: SharedResult,
  streak: number,
  t: Translate,
): Screen {
  const tone = statusOf(position) === 'won' ? 'won' : 'lost';
  const outcome = t(`share.${tone}`, {
    name: inertName(name),
    score: scoreOf(game, position.view.turn, position.tookMs ?? 0, t),
  });
  return {
    title: dailyTitle(game, day, t),
    tone,
    text: lines(
      outcome,
      game.story(position.view, t),
      streakLine(streak, t),
      t(isOpen ? 'share.dare' : 'share.closed'),
    ),
    rows: [[dailyButton(game, t('button.playDaily'))]],
  };
}

function streakLine(days: number, t: Translate): string | false {
  return days > 0 && t('daily.streak', { days });
}
