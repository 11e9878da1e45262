import type { Context } from '../context.js';
import { leaveTombstone } from '../daily/attempt.js';
import { eraseDuels } from '../duel/erase.js';
import { loadDuellist } from '../duel/saved.js';
import { withdrawResults } from '../leaderboard/standings.js';
import { here, privately } from '../place.js';
import { playerSlot } from '../player/record.js';
import { playerOf, seatOf } from '../player/seat.js';
import type { MessageAnswer } from '../screen.js';
import { settingsOf } from '../solo/saved.js';
import { deleteScreen, statsScreen } from './screens.js';
import { currentStreak, NO_STATS } from './tally.js';

export async function stats(context: Context): Promise<MessageAnswer> {
  const { game, request, today, t } = context;
  const { stats = NO_STATS, streak } = seatOf(context);
  const streaks = { current: currentStreak(streak, today), longest: streak?.longest ?? 0 };
  const duels = game.duel && (await loadDuellist(context, request.user)).stats;
  const screen = statsScreen({ game, stats, streaks, duels, settings: settingsOf(context) }, t);
  return (request.value === 'back' ? here : privately)(context, screen);
}

export function askToDelete(context: Context): MessageAnswer {
  return here(context, deleteScreen(context.t));
}

/** Removes the player from every game and leaderboard, in one write. */
export async function erase(context: Context): Promise<MessageAnswer> {
  const { tx, request, today, t } = context;
  for (const { id: game } of context.games) {
    const seat = playerOf(context).games[game] ?? {};
    // A damaged record may have lost its list of servers, so this one is searched in any case.
    await withdrawResults(context, game, {
      ...seat.servers,
      ...(request.server && { [request.server]: today }),
    });
    if (seat.daily?.day === today) await leaveTombstone(context, game);
  }
  for (const game of context.games) if (game.duel) await eraseDuels({ ...context, game });
  tx.set(playerSlot(request.user), undefined);
  return here(context, { text: t('delete.done') });
}
