import { isOnGrid, type Point, pointOf, type Square, squareAt } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import { accept, type Result, refuse } from '../../core/result.js';
import { anyWordOf, fold, perLanguage, quote, wordsIn } from '../../core/typed.js';
import type { Move } from '../../core/view.js';
import { moveTo, nameOf, type Standpoint } from './view.js';
import { type Direction, type Token, tokensOf } from './words.js';

/**
 * The orders of numbers (n) and directions (d) that can be read only one way. `ndd` and `dnd` are not among
 * them: in "up 3 right" or "3 up and right", the 3 could belong to either or both.
 */
const CLEAR_SHAPES = /^(?:d+|(?:nd|dn)+)?$/;

/** A letter and a number that stand alone, as in `go d2` or `go d 2`. */
const SQUARE_NAME = /(?<![a-z\d])([a-z])( ?)([1-9]\d?)(?![a-z\d])/;

/** Cyrillic letters whose capitals look like the board's. */
const LOOK_ALIKES: Readonly<Record<string, string>> = { а: 'a', в: 'b', с: 'c', е: 'e', н: 'h', к: 'k' };

const towardWords = perLanguage(
  (t) => new RegExp(anyWordOf(['to', ...wordsIn(t('treasurehunt.words.toward'))]), 'gu'),
);

/** Reads one move: a distance such as `3 up 2 right`, `u3r2` or `left`, or a square's name such as `C5`. */
export function readMove(typed: string, view: Standpoint, t: Translate): Result<Move[]> {
  const { position, size } = view;
  const distance = readDistance(typed, t);
  const named = squareNamedBy(fold(typed), size, t);
  if (!named) return distance;
  const { name: square, point, isDestination } = named;
  if (!isOnGrid(point, size)) {
    if (distance.ok) return distance;
    return refuse('treasurehunt.refusal.noSuchSquare', { square, last: nameOf(size - 1, size) });
  }
  const target = squareAt(point, size);
  if (target === position) return refuse('treasurehunt.refusal.ownSquare', { square });
  // D5 is also short for "down 5".
  const [otherReading] = distance.ok && !isDestination ? distance.value : [];
  // L12 cannot be "left 12": no grid is that wide.
  if (!otherReading || otherReading.some((offset) => Math.abs(offset) >= size))
    return accept([moveTo(view, target)]);
  const readings = { toSquare: t('treasurehunt.move.to', { square }), move: writeMove(otherReading, t) };
  return refuse('treasurehunt.refusal.twoReadings', { square, ...readings });
}

/** A direction alone means one square. */
function readDistance(typed: string, t: Translate): Result<Move[]> {
  const refuseAs = (fault: 'unreadable' | 'ambiguous' | 'sameAxis') =>
    refuse(`treasurehunt.refusal.${fault}`, { typed: quote(typed) });
  const legs: { direction: Direction; distance: number }[] = [];
  for (const tokens of partsOf(tokensOf(fold(typed), t))) {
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

interface NamedSquare {
  readonly name: string;
  /** It may be off the grid. */
  readonly point: Point;
  /** Whether the words around it rule out a distance, as in `go D2` and `to D2 please`, but not `go d2 steps`. */
  readonly isDestination: boolean;
}

/** The square whose name is in the text, provided that the rest is only filler and punctuation. */
function squareNamedBy(typed: string, size: number, t: Translate): NamedSquare | undefined {
  const text = typed.replace(/(?<!\p{L})[авсенк](?=\d)/gu, (letter) => LOOK_ALIKES[letter] ?? letter);
  const match = SQUARE_NAME.exec(text);
  if (!match) return undefined;
  const [whole, column = '', gap, row] = match;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + whole.length)];
  const rest = `${before} ${after}`;
  const bare = rest.replace(towardWords(t), ' ');
  if (tokensOf(bare, t).some((token) => token !== 'joining')) return undefined;
  // A letter that stands apart may be a word, like the Spanish “a” in `ir a 3`.
  if (gap && tokensOf(column, t).length === 0) return undefined;
  return {
    name: `${column.toUpperCase()}${row}`,
    point: [column.charCodeAt(0) - 'a'.charCodeAt(0), size - Number(row)],
    isDestination: bare !== rest || (/\p{L}/u.test(before) && !/\p{L}/u.test(after)),
  };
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

/** 3 up 2 right, with either part turned round where it would leave the grid. It stops short of a square that is `taken`. */
export function exampleMove({ position, size }: Standpoint, taken?: Square): Move {
  const [x, y] = pointOf(position, size);
  const [right, down] = [x + 2 < size ? 2 : -2, y >= 3 ? -3 : 3];
  return squareAt([x + right, y + down], size) === taken ? [right / 2, down] : [right, down];
}
