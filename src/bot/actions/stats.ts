import { leaveMark } from '../progress/daily.js';
import { withdrawResults } from '../progress/leaderboard.js';
import type { MessageAnswer } from '../screen.js';
import { deletedScreen, deleteScreen, statsScreen } from '../screens/stats.js';
import type { Session } from '../session.js';
import { here, privately } from './show.js';

export function stats(session: Session): MessageAnswer {
  return (session.request.value === 'back' ? here : privately)(session, statsScreen(session));
}

export function askToDelete(session: Session): MessageAnswer {
  return here(session, deleteScreen);
}

/** Removes the player from every game and leaderboard, in one write. */
export async function erase(session: Session): Promise<MessageAnswer> {
  for (const [game, seat] of Object.entries(session.player.games)) {
    await withdrawResults(session, game, seat);
    if (seat.daily?.day === session.today) await leaveMark(session, game);
  }
  session.erase();
  return here(session, deletedScreen);
}
