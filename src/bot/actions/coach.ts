import { isInProgress } from '../match.js';
import { type MessageAnswer, note } from '../screen.js';
import { hintScreen, reviewScreen } from '../screens/coach.js';
import type { Session } from '../session.js';
import { privately } from './show.js';
import { onCurrentTurn } from './turns.js';

const say = {
  noHints: 'The Daily has no hints, so that everyone meets it alike.',
  gone: 'I keep only your latest game, and this one has been replaced, so I can’t review it.',
};

export function hint(session: Session): MessageAnswer {
  if (session.request.daily) return note(say.noHints);
  return onCurrentTurn(session, (match) => {
    if (!match.assisted) session.keep({ ...match, assisted: true });
    return privately(session, hintScreen(session.game, match));
  });
}

/** Only for a game that is over: during one, a review would be a hint that leaves no mark. */
export function review(session: Session): MessageAnswer {
  const match = session.match();
  if (!match || match.id !== session.request.match || isInProgress(match)) return note(say.gone);
  return privately(session, reviewScreen(session.game, match));
}
