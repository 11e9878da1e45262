import { pointOf, squareAt } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import { accept, type Result, refuse } from '../../core/result.js';
import { anyWordOf, fold, perLanguage, quote, wordsIn } from '../../core/typed.js';
import type { Move } from '../../core/view.js';
import { type MissilesView, SIZE } from './view.js';

const ENGLISH_JOINING = ['and', 'then'];

const EXAMPLE = squareAt([3, 1], SIZE);

/**
 * One number, with its axis if it was named, and whatever separates it from the next. A dash separates in `3-1`
 * and `3 - 1`, and is a minus sign anywhere else.
 */
const COORDINATE = /(?:([xy]) ?[=:]? ?)?(-?\d{1,4})(?!\d)((?:-| - )?[ ,.;/&+·()[\]]*)/gy;

/** Finds the words that join the targets of a salvo, in the player's language and in English. */
const joiningWords = perLanguage(
  (t) => new RegExp(anyWordOf([...ENGLISH_JOINING, ...wordsIn(t('missiles.words.joining'))]), 'gu'),
);

/** Rewrites typing in the few symbols that `COORDINATE` knows. */
function simplify(typed: string, t: Translate): string {
  const text = fold(typed);
  return (
    text
      // Spanish joins with “y”, which is the axis when a number follows and an x is named too.
      .replace(joiningWords(t), (word, at: number) =>
        text.includes('x') && /^y[ =:-]*\d/.test(text.slice(at)) ? word : '&',
      )
      // A Cyrillic keyboard has letters that look the same as the axes.
      .replaceAll('\u0445', 'x')
      .replaceAll('\u0443', 'y')
      // Japanese and Chinese keyboards put these on the keys for a dash, a full stop and a slash.
      .replaceAll('ー', '-')
      .replaceAll('。', '.')
      .replaceAll('・', '/')
      .replace(/^[ ([]+/, '')
  );
}

/** Reads what the player typed as whole-number x, y targets: one, or a salvo of several. */
export function getTarget(typed: string, t: Translate): Result<Move[]> {
  const text = simplify(typed, t);
  const coordinates = [...text.matchAll(COORDINATE)];
  // Anything that is not a coordinate spoils the whole input.
  if (text === '' || coordinates.map(([match]) => match).join('') !== text) {
    return refuse('missiles.refusal.unreadable', { typed: quote(typed) });
  }

  const targets: Move[] = [];
  const joints = new Set<string>();
  // Coordinates come in twos.
  for (let index = 0; index < coordinates.length; index += 2) {
    const [, firstAxis = '', first, joint = ''] = coordinates[index] ?? [];
    const [, secondAxis = '', second] = coordinates[index + 1] ?? [];
    const axes = firstAxis + secondAxis;
    // Either both are named or neither is.
    if (second === undefined || !['', 'xy', 'yx'].includes(axes))
      return refuse('missiles.refusal.unpaired', { typed: quote(typed) });
    if (axes === '') joints.add(joint.trim());
    // x comes first unless the names say otherwise.
    targets.push(axes === 'yx' ? [Number(second), Number(first)] : [Number(first), Number(second)]);
  }
  // In a salvo, every pair is joined the same way, and not by what could be a bracket or a decimal point.
  const unclear = targets.length > 1 && (joints.size > 1 || /[.()[\]]/.test([...joints].join('')));
  return unclear ? refuse('missiles.refusal.ambiguous', { typed: quote(typed) }) : accept(targets);
}

/** Picks a target to show as an example: 3,1, or else the next square that has not been fired at. */
export function exampleTarget(view: MissilesView): Move {
  let square = EXAMPLE;
  while (view.shots.some((shot) => shot.square === square)) square = (square + 1) % SIZE ** 2;
  return pointOf(square, SIZE);
}
