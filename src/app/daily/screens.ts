import type { Field } from '../../core/board.js';
import type { Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import type { Screen } from '../screen.js';
import { type Position, statusOf } from '../solo/match.js';

/** Where a player stands with a game's Daily. It goes on public menus, so it holds nothing of the board. */
export interface DailyStanding {
  readonly state: 'waiting' | 'begun' | 'done';
  readonly streak: number;
  /** When the next one comes. */
  readonly nextAt: number;
}

export function dailyTitle(game: Game, day: Day, t: Translate): string {
  return `${t(`${game.id}.title`)} · ${t('daily.title', { day: t.day(day) })}`;
}

/** A timestamp that each client shows as "in 5 hours". */
export function relativeTime(time: number): string {
  return `<t:${Math.round(time / 1000)}:R>`;
}

export function dailyField({ state, streak, nextAt }: DailyStanding, t: Translate): Field {
  const text = state === 'done' ? t('daily.done', { next: relativeTime(nextAt) }) : t(`daily.${state}`);
  return { name: t('button.daily'), value: withStreak(text, streak, t) };
}

export function shareScreen(
  game: Game,
  position: Position,
  day: Day,
  user: string,
  { streak }: DailyStanding,
  t: Translate,
): Screen {
  const tone = statusOf(position) === 'won' ? 'won' : 'lost';
  return {
    title: dailyTitle(game, day, t),
    tone,
    text: withStreak(t(`share.${tone}`, { name: `<@${user}>`, n: position.view.turn }), streak, t),
    rows: [
      [
        {
          label: t('button.playDaily'),
          intent: { action: 'daily', kind: 'daily' },
          style: 'success',
          forAnyone: true,
        },
      ],
    ],
  };
}

function withStreak(text: string, days: number, t: Translate): string {
  return days > 0 ? `${text}\n${t('daily.streak', { days })}` : text;
}
