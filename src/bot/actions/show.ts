import { isInProgress, type Match } from '../match.js';
import type { MessageAnswer, Screen } from '../screen.js';
import { boardScreen } from '../screens/board.js';
import { menuScreen } from '../screens/menu.js';
import type { Session } from '../session.js';

/** Puts a screen in place of the message that was pressed, or posts it for a command. A Daily never goes public. */
export function here(session: Session, screen: Screen): MessageAnswer {
  const { daily, onPrivateMessage } = session.request;
  return {
    place: daily && !onPrivateMessage ? 'private' : 'here',
    screen,
    textBoard: session.player.textBoard,
  };
}

export function privately(session: Session, screen: Screen): MessageAnswer {
  return { ...here(session, screen), place: 'private' };
}

/** Shows a match as it stands, or the menu when there is none. */
export function show(session: Session, match: Match | undefined, notice?: string): MessageAnswer {
  if (!match) return here(session, menuScreen(session, notice));
  // The mark is stored, so that turning testing mode off does not make the game count again.
  const exposing =
    session.world.revealBoards && match.day === undefined && !match.revealed && isInProgress(match);
  return here(
    session,
    boardScreen(session, exposing ? session.keep({ ...match, revealed: true }) : match, notice),
  );
}
