import type { Move } from '../../core/game.js';
import { isOnGrid, type Point, pointOf, type Square, squareAt } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import { accept, type Result, refuse } from '../../core/result.js';
import { fold, quote } from '../../core/typed.js';
import { type HuntView, moveTo, nameOf } from './view.js';
import { type Direction, type Token, tokensOf } from './words.js';

/**
 * The orders of numbers (n) and directions (d) that can be read only one way. `ndd` and `dnd` are not among
 * them: in "up 3 right" or "3 up and right", the 3 could belong to either or both.
 */
const CLEAR_SHAPES = /^(?:d+|(?:nd|dn)+)?$/;

/** A letter and a number that stand alone, as in `go d2`. */
const SQUARE_NAME = /(?<![a-z\d])([a-z])([1-9]\d?)(?![a-z\d])/;

/** Cyrillic letters whose capitals look like the board's. */
const LOOK_ALIKES: Readonly<Record<string, string>> = { а: 'a', в: 'b', с: 'c', е: 'e', н: 'h', к: 'k' };

/** Reads one move, such as `3 up 2 right`, `u3r2` or `left`. A direction alone means one square. */
export function readMove(typed: string, view: HuntView, t: Translate): Result<Move[]> {
  const text = fold(typed);
  // D4 could be "down 4", but the board calls a square that.
  const named = squareNamedBy(text, view.size, t);
  if (named !== undefined) {
    const square = nameOf(named, view.size);
    if (named === view.position) return refuse('treasurehunt.refusal.ownSquare', { square });
    return refuse('treasurehunt.refusal.squareName', { square, move: writeMove(moveTo(view, named), t) });
  }

  const refuseAs = (fault: 'unreadable' | 'ambiguous' | 'sameAxis') =>
    refuse(`treasurehunt.refusal.${fault}`, { typed: quote(typed) });
  const legs: { direction: Direction; distance: number }[] = [];
  for (const tokens of partsOf(tokensOf(text, t))) {
    if (tokens.includes('unknown')) return refuseAs('unreadable');
    const shape = tokens.map((token) => (typeof token === 'number' ? 'n' : 'd')).join('');
    if (!CLEAR_SHAPES.test(shape)) return refuseAs('ambiguous');
    const distances = tokens.filter((token) => typeof token === 'number');
    const directions = tokens.filter((token) => typeof token === 'object');
    legs.push(...directions.map((direction, index) => ({ direction, distance: distances[index] ?? 1 })));
  }

  if (legs.length === 0 || legs.some(({ direction, distance }) => direction.sign === 0 && distance > 0)) {
    return refuseAs('unreadable');
  }
  if (new Set(legs.map(({ direction }) => direction.axis)).size < legs.length) return refuseAs('sameAxis');
  const move: [number, number] = [0, 0];
  for (const { direction, distance } of legs) move[direction.axis] += direction.sign * distance;
  return accept([move]);
}

/** The square whose name is in the text, provided that no other direction or distance is. */
function squareNamedBy(typed: string, size: number, t: Translate): Square | undefined {
  const text = typed.replace(/(?<!\p{L})[авсенк](?=\d)/gu, (letter) => LOOK_ALIKES[letter] ?? letter);
  const [, column, row] = SQUARE_NAME.exec(text) ?? [];
  if (column === undefined) return undefined;
  const point: Point = [column.charCodeAt(0) - 'a'.charCodeAt(0), size - Number(row)];
  const alone = tokensOf(text.replace(SQUARE_NAME, ' '), t).every((token) => typeof token === 'string');
  return alone && isOnGrid(point, size) ? squareAt(point, size) : undefined;
}

function partsOf(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token === 'joining') parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** The reverse of `readMove`. */
export function writeMove([right, down]: Move, t: Translate): string {
  const legs = [
    down === 0 ? '' : t(down < 0 ? 'treasurehunt.move.up' : 'treasurehunt.move.down', { n: Math.abs(down) }),
    right === 0
      ? ''
      : t(right < 0 ? 'treasurehunt.move.left' : 'treasurehunt.move.right', { n: Math.abs(right) }),
  ];
  return legs.join(' ').trim();
}

/** 3 up 2 right, with either part turned round where it would leave the grid. */
export function exampleMove(view?: HuntView): Move {
  if (!view) return [2, -3];
  const [x, y] = pointOf(view.position, view.size);
  return [x + 2 < view.size ? 2 : -2, y >= 3 ? -3 : 3];
}
