import type { Field } from '../../core/board.js';
import { sketchOf } from '../../core/board.js';
import { sum } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import type { Step, Tutor } from '../../core/tutor.js';
import type { View } from '../../core/view.js';
import type { Reader } from '../context/context.js';
import { playerOf } from '../context/seat.js';
import type { Position } from '../match/match.js';
import { fitted } from '../screen/fit.js';
import type { Screen } from '../screen/screen.js';
import { BLANK, boardTime, keyOf, lines } from '../screen/text.js';
import { reviewScreen } from './screens.js';
import { inSlices } from './slices.js';

/** The review of a finished match. `frame` is what the caller adds to it, such as a revealed board. */
export async function reviewOf(reader: Reader, position: Position, frame: Screen): Promise<Screen> {
  const { game, t } = reader;
  const { view, tookMs, assisted } = position;
  if (game.coach)
    return { ...reviewScreen(game, position, await inSlices(game.coach.review(view, t)), t), ...frame };

  const asText = playerOf(reader).textBoard;
  const misses = game.tutor ? missesIn(game.tutor, view, t, asText) : [];
  const result = lines(
    game.ending(view, t),
    tookMs !== undefined && t('end.time', { time: boardTime(tookMs) }),
    assisted && t('review.assisted'),
  );
  const firstStep = misses[0]?.steps[0];
  return fitted(Math.max(1, sum(misses.map(({ steps }) => steps.length))), asText, (room) => ({
    title: `${t(`${game.id}.title`)} · ${t('button.review')}`,
    fields: [
      { name: t('review.result'), value: result },
      ...proofFields(misses, room, t, asText),
      ...(firstStep ? [{ name: BLANK, value: keyOf(firstStep.picture, asText) || BLANK }] : []),
    ],
    ...frame,
  }));
}

interface Miss {
  /** Counted from 1. */
  readonly turn: number;
  /** What a hint would have shown before it. There are none if that is the building which the miss before it proves. */
  readonly steps: readonly Step[];
}

function missesIn(tutor: Tutor<View>, view: View, t: Translate, asText: boolean): Miss[] {
  let proved: Step['targets'] = [];
  return tutor.beforeMisses(view).map((before) => {
    const steps = tutor.steps(before, t, asText);
    const targets = steps.at(-1)?.targets ?? [];
    const isRepeat = targets.some((square) => proved.includes(square));
    proved = targets;
    return { turn: before.turn + 1, steps: isRepeat ? [] : steps };
  });
}

/** A field for each step. If there is `room` for fewer steps than there are, the later misses show only their last. */
function proofFields(misses: readonly Miss[], room: number, t: Translate, asText: boolean): Field[] {
  let left = room;
  return misses.flatMap(({ turn, steps }) => {
    const name = t('review.missed', { turn });
    if (steps.length === 0) return { name, value: t('review.stillCertain') };
    left -= steps.length;
    return (left >= 0 ? steps : steps.slice(-1)).map(({ picture, reason }, index) => ({
      name: index === 0 ? name : BLANK,
      value: lines(sketchOf(picture, asText), reason),
    }));
  });
}
