import type { Move } from '../../core/game.js';
import { range } from '../../core/grid.js';
import { accept, type Result, refuse } from '../../core/result.js';
import { normalise, quote } from '../../core/text.js';
import { type HuntView, moveTo, nameOf } from './view.js';

const say = {
  squareName: (name: string, move: string) =>
    `\`${name}\` is the name of a square, and a move is a distance. To go there, type \`${move}\`.`,
  ownSquare: (name: string) => `\`${name}\` is where you are standing.`,
  unreadable: (typed: string) => `I can’t read ${quote(typed)} as a move.`,
  ambiguous: (typed: string) => `I can’t tell which number goes with which direction in ${quote(typed)}.`,
  sameAxis: (typed: string) =>
    `${quote(typed)} has too many directions: one up or down and one left or right is the most.`,
};

interface Direction {
  readonly axis: 0 | 1;
  /** Zero for the pad's ↔ and ↕, which only go with a distance of 0. */
  readonly sign: -1 | 0 | 1;
}

const SPELLINGS: readonly (readonly [Direction, string])[] = [
  [{ axis: 1, sign: -1 }, 'up u north ↑ ⬆'],
  [{ axis: 1, sign: 1 }, 'down d south ↓ ⬇'],
  [{ axis: 0, sign: -1 }, 'left l west ← ⬅'],
  [{ axis: 0, sign: 1 }, 'right r east → ➡'],
  [{ axis: 0, sign: 0 }, '↔'],
  [{ axis: 1, sign: 0 }, '↕'],
];
const DIRECTIONS = new Map(
  SPELLINGS.flatMap(([direction, words]) => words.split(' ').map((word) => [word, direction] as const)),
);
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const FILLER = /\b(?:go|move|to the|by|and|(?:square|space|step|tile)s?)\b|[()[\]:=]|(?<=\d)-(?=[a-z])/g;
const SEPARATOR = /[,;/&+]|\.(?= )| - |\bthen\b/;

/**
 * The orders of numbers (n) and directions (d) that can be read only one way. `ndd` and `dnd` are not among
 * them: in "up 3 right" or "3 up and right", the 3 could belong to either or both.
 */
const CLEAR_SHAPES = /^(?:d+|(?:nd|dn)+)?$/;

/** Reads one move, such as `3 up 2 right`, `u3r2` or `left`. A direction alone means one square. */
export function readMove(typed: string, view: HuntView): Result<Move[]> {
  const text = normalise(typed);
  // D4 could be "down 4", but the board calls a square that.
  const name = text.toUpperCase();
  const named = range(view.size ** 2).find((square) => nameOf(square, view.size) === name);
  if (named !== undefined)
    return refuse(
      named === view.position ? say.ownSquare(name) : say.squareName(name, writeMove(moveTo(view, named))),
    );

  const legs: { direction: Direction; distance: number }[] = [];
  for (const phrase of text.replace(FILLER, ' ').split(SEPARATOR)) {
    const tokens = (phrase.match(/\d+|[a-z]+|\S/gu) ?? []).map(readToken);
    if (tokens.includes(undefined)) return refuse(say.unreadable(typed));
    const shape = tokens.map((token) => (typeof token === 'number' ? 'n' : 'd')).join('');
    if (!CLEAR_SHAPES.test(shape)) return refuse(say.ambiguous(typed));
    const distances = tokens.filter((token) => typeof token === 'number');
    const directions = tokens.filter((token) => typeof token === 'object');
    legs.push(...directions.map((direction, index) => ({ direction, distance: distances[index] ?? 1 })));
  }

  if (legs.length === 0 || legs.some(({ direction, distance }) => direction.sign === 0 && distance > 0)) {
    return refuse(say.unreadable(typed));
  }
  if (new Set(legs.map(({ direction }) => direction.axis)).size < legs.length)
    return refuse(say.sameAxis(typed));
  const move: [number, number] = [0, 0];
  for (const { direction, distance } of legs) move[direction.axis] += direction.sign * distance;
  return accept([move]);
}

function readToken(word: string): number | Direction | undefined {
  if (/^\d{1,4}$/.test(word)) return Number(word);
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : DIRECTIONS.get(word);
}

/** The reverse of `readMove`. */
export function writeMove([right, down]: Move): string {
  const legs = [
    down === 0 ? '' : `${Math.abs(down)} ${down < 0 ? 'up' : 'down'}`,
    right === 0 ? '' : `${Math.abs(right)} ${right < 0 ? 'left' : 'right'}`,
  ];
  return legs.join(' ').trim();
}
