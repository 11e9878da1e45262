import type { Field } from '../../core/board.js';
import { type Day, nameOfDay, startOf } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import { count } from '../../core/text.js';
import { isInProgress, type Match, statusOf } from '../match.js';
import { currentDaily } from '../progress/daily.js';
import { currentStreak } from '../progress/stats.js';
import type { Screen } from '../screen.js';
import type { Session } from '../session.js';

const say = {
  title: (game: string, day: string) => `${game} · Daily ${day}`,
  waiting: 'One board for everyone, one try a day.',
  begun: 'Yours is under way: **Daily** resumes it.',
  done: (next: string) => `Done for today. The next comes ${next}.`,
  streak: (days: number) => `🔥 ${days}-day streak`,
  won: (user: string, turns: string) => `<@${user}> won in ${turns}. Can you beat that?`,
  lost: (user: string, turns: string) => `<@${user}> lost after ${turns}. Can you do better?`,
};

export function dailyTitle(game: Game, day: Day): string {
  return say.title(game.title, nameOfDay(day));
}

/** A timestamp that each client shows as "in 5 hours". */
export function nextDailyTime({ today }: Session): string {
  return `<t:${startOf(today + 1) / 1000}:R>`;
}

/** Where the player stands with the Daily. It goes on public menus, so it says nothing of the board. */
export function dailyField(session: Session): Field {
  const match = currentDaily(session);
  const state = !match ? say.waiting : isInProgress(match) ? say.begun : say.done(nextDailyTime(session));
  return { name: 'Daily', value: withStreak(session, state) };
}

/** Gives the outcome and its length alone. Even the order of hits and misses could be matched to squares. */
export function shareScreen(session: Session, match: Match): Screen {
  const { game, request } = session;
  const tone = statusOf(match) === 'won' ? 'won' : 'lost';
  return {
    title: dailyTitle(game, match.day ?? session.today),
    tone,
    text: withStreak(session, say[tone](request.user, count(match.view.turn, game.turnName))),
    rows: [[{ label: 'Play today’s Daily', intent: { action: 'daily' }, style: 'success', forAnyone: true }]],
  };
}

function withStreak({ seat, today }: Session, text: string): string {
  const days = currentStreak(seat.streak, today);
  return days > 0 ? `${text}\n${say.streak(days)}` : text;
}
