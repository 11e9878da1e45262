import type { Move } from '../../core/game.js';
import { accept, type Result, refuse } from '../../core/result.js';
import { normalise, quote } from '../../core/text.js';

const say = {
  unreadable: (typed: string) => `I can’t read ${quote(typed)} as a target.`,
  unpaired: (typed: string) => `Each target needs one x and one y, and ${quote(typed)} doesn’t pair up.`,
  ambiguous: (typed: string) => `I can’t tell which numbers go together in ${quote(typed)}.`,
};

/** One number, with its axis if it was named, and whatever separates it from the next. */
const COORDINATE = /(?:([xy]) ?[=:]? ?)?(-?\d{1,4})(?!\d)((?:[ ,.;/&+·()[\]]|and|then)*)/gy;

/** Reads what the player typed as whole-number x, y targets: one, or a salvo of several. */
export function getTarget(typed: string): Result<Move[]> {
  const text = normalise(typed).replace(/^[ ([]+/, '');
  const coordinates = [...text.matchAll(COORDINATE)];
  // Anything that is not a coordinate spoils the whole input.
  if (text === '' || coordinates.map(([match]) => match).join('') !== text) {
    return refuse(say.unreadable(typed));
  }

  const targets: Move[] = [];
  const joints = new Set<string>();
  // Coordinates come in twos.
  for (let index = 0; index < coordinates.length; index += 2) {
    const [, firstAxis = '', first, joint = ''] = coordinates[index] ?? [];
    const [, secondAxis = '', second] = coordinates[index + 1] ?? [];
    const axes = firstAxis + secondAxis;
    // Either both are named or neither is.
    if (second === undefined || !['', 'xy', 'yx'].includes(axes)) return refuse(say.unpaired(typed));
    if (axes === '') joints.add(joint.trim());
    // x comes first unless the names say otherwise.
    targets.push(axes === 'yx' ? [Number(second), Number(first)] : [Number(first), Number(second)]);
  }
  // In a salvo, every pair is joined the same way, and not by what could be a bracket or a decimal point.
  const unclear = targets.length > 1 && (joints.size > 1 || /[.()[\]]/.test([...joints].join('')));
  return unclear ? refuse(say.ambiguous(typed)) : accept(targets);
}
