import { reviewScreen } from '../coach/screens.js';
import { inSlices } from '../coach/slices.js';
import type { Context } from '../context.js';
import { positionOf } from '../match/match.js';
import { finishedMatch } from '../match/saved.js';
import { privately } from '../place.js';
import { note, type Reply } from '../screen.js';
import { show } from './show.js';
import { onSameGame, type Shown, withHint } from './turns.js';

export function hint(context: Context): Shown {
  const { game, request, t } = context;
  if (!game.coach.hint || request.kind !== 'ordinary') return note(t('hint.none'));
  return onSameGame(context, (match) => show(context, withHint(context, match)));
}

/** Only for a game that is over: during one, a review would be a hint that does not count as one. */
export function review(context: Context): Reply {
  const { game, request, t } = context;
  const match = finishedMatch(context, request.match ?? '');
  if (!match) return note(t('review.gone'));
  return async () => {
    const verdict = await inSlices(game.coach.review(match.view, t));
    return privately(context, reviewScreen(game, positionOf(match), verdict, t));
  };
}
