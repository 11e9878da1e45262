import { pointOf, type Square } from '../../core/grid.js';
import type { SquarePad } from '../../core/pad.js';
import type { View } from '../../core/view.js';
import type { Context } from '../context/context.js';
import type { Send } from '../context/outcome.js';
import type { PadHolder } from './holder.js';

/** A press that comes this soon after the one before is the second half of a double click. */
const DOUBLE_CLICK_MS = 1000;

/**
 * A press on a square that is already open, on a pad of squares. It costs nothing, and the square says what it tells.
 * Such a pad has no room for a Hint button, so pressing the same clue again asks for a hint, and while one is showing,
 * any clue asks for its next step.
 */
export function pressOpenSquare(
  context: Context,
  holder: PadHolder,
  pad: SquarePad<View>,
  square: Square,
): Send {
  const { game, aims, effects, now } = context;
  const { view, hints } = holder;
  const before = aims.get(pressKeyOf(holder));
  const isQuick = now - (before?.at ?? -Infinity) < DOUBLE_CLICK_MS;
  const isJustShot =
    isQuick && before?.x === null && `${holder.lastMove}` === `${pointOf(square, view.size)}`;
  effects.aim = [pressKeyOf(holder), { x: isJustShot ? null : square, at: now }];
  if (isJustShot) return holder.show();

  const explanation = pad.explain(view, square);
  if (!hints || !pad.isClue(view, square)) return holder.show(explanation);
  if (hints.isShowing) return isQuick ? holder.show() : hints.showNext();
  if (before?.x === square && !isQuick) return hints.showNext();
  return holder.show([explanation, { key: 'hint.again', values: { command: `/${game.id} menu:True` } }]);
}

/** Call this after a shot, so that its second tap is not taken for a question about the square that it opened. */
export function rememberShot({ effects, now }: Context, holder: PadHolder): void {
  effects.aim = [pressKeyOf(holder), { x: null, at: now }];
}

/** A pad of squares has no column to remember, so its aim holds the last press instead. That outlasts a move. */
function pressKeyOf({ key }: PadHolder): PadHolder['key'] {
  return { ...key, moves: undefined };
}
