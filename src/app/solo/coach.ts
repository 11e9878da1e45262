import { accept } from '../../core/result.js';
import { reviewScreen } from '../coach/screens.js';
import { inSlices } from '../coach/slices.js';
import type { Context } from '../context.js';
import { advance, isInProgress, type Match, positionOf } from '../match/match.js';
import { finishedMatch, keep } from '../match/saved.js';
import { keepAndCount } from '../match/tally.js';
import { unpackMove } from '../pad/moves.js';
import { isOutdated } from '../pad/press.js';
import { here, privately } from '../place.js';
import { type MessageAnswer, note, type Reply, type Screen } from '../screen.js';
import { hintScreen, LOW } from './hint-screen.js';
import { show, shownOf } from './show.js';
import { onSameGame } from './turns.js';

/** The first hint also redraws the board, which then says that the game is assisted. */
export function hint(context: Context): MessageAnswer {
  return withHints(context, (match, hintAt) => {
    if (match.assisted) return privately(context, hintAt(match));
    const assisted = keep(context, { ...match, assisted: true });
    const first = hintAt(assisted, context.t('hint.assisted'));
    return { ...show(context, assisted), followUp: privately(context, first) };
  });
}

/** The button on a hint: makes its move, and shows the next hint in the same message. */
export function follow(context: Context): MessageAnswer {
  const { game, request, t } = context;
  return withHints(context, (found, hintAt) => {
    const match = found.assisted ? found : keep(context, { ...found, assisted: true });
    if (!game.namesSquares && isOutdated(request, match.view))
      return here(context, hintAt(match, t('turn.outdated')));
    const moves = [unpackMove(request.value)].filter(
      (move) => !isOutdated(request, match.view) || `${move}` !== `${match.moves.at(-1)}`,
    );
    const made = advance(game, match, moves);
    const next = made.ok && moves.length > 0 ? accept(keepAndCount(context, made.value)) : made;
    if (!next.ok) return here(context, hintAt(match, `⚠️ ${t.phrase(next)}`));
    return isInProgress(next.value) ? here(context, hintAt(next.value)) : show(context, next.value);
  });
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

type HintAt = (match: Match, notice?: string) => Screen;

function withHints(context: Context, act: (match: Match, hintAt: HintAt) => MessageAnswer): MessageAnswer {
  const { game, request, t } = context;
  const advise = game.coach.hint;
  if (!advise || request.kind !== 'ordinary') return note(t('hint.none'));
  const low = request.action === 'follow' && !request.value?.endsWith(LOW);
  const hintAt: HintAt = (match, notice) =>
    hintScreen(shownOf(context, match), advise(match.view, t), low, t, notice);
  return onSameGame(context, (match) => act(match, hintAt));
}
