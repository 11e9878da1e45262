import type { Glyph } from '../../core/board.js';
import type { Hint, Mistake, Review } from '../../core/coach.js';
import { range, type Square, sum } from '../../core/grid.js';
import { count, percent } from '../../core/text.js';
import { oddsOf } from './odds.js';
import { drawBoard } from './screen.js';
import { blockAround, isInner, type MissilesView, nameOf, SIZE } from './view.js';

/** Always firing at the likeliest square clears a board in this many shots on average. `npm run bench` measures it. */
const PAR = 41;

/** A shot within this much of the best chance is not worth a remark. */
const TOLERANCE = 0.01;

const say = {
  likeliest: (chance: number) => `It is the likeliest square, at ${percent(chance)}.`,
  edge: 'Edge buildings leave no marker, so the edge pays better than any clue left.',
  freshMarker: 'It is next to a marker that no hit explains yet.',
  sharedMarker: 'Its markers have hits beside them already, but buildings can share a marker.',
  tip: 'An inner square with no marker on or beside it is always empty.',
  unmarked: (square: Square) =>
    `\`${nameOf(square)}\` had to be empty: it is an inner square with no marker beside it.`,
  longShot: (square: Square, chance: number) => `\`${nameOf(square)}\` had a chance of ${percent(chance)}.`,
  better: (square: Square, chance: number) => `\`${nameOf(square)}\`, at ${percent(chance)}`,
  accuracy: 'Your shots’ chances, against the best on offer each turn.',
  luck: (expected: number, hits: number) =>
    `Shots like yours average ${expected.toFixed(1)} hits, and you got ${count(hits, 'hit')}.`,
};

const BEST: Glyph = { emoji: '🎯', letter: '*' };

/** Moon phases differ in shape and brightness, so they need no colour vision. */
const HEAT: readonly { readonly above: number; readonly glyph: Glyph; readonly meaning: string }[] = [
  { above: 0.25, glyph: { emoji: '🌕', letter: '#' }, meaning: 'over 25%' },
  { above: 0.15, glyph: { emoji: '🌓', letter: '+' }, meaning: '15–25%' },
  { above: 0, glyph: { emoji: '🌑', letter: '.' }, meaning: 'up to 15%' },
  { above: -1, glyph: { emoji: '▫️', letter: '_' }, meaning: 'empty' },
];

export function hint(view: MissilesView): Hint {
  const odds = oddsOf(view);
  const best = likeliest(view.shots, odds);
  const board = drawBoard(view);
  const cells = board.cells.map((cell, square) => {
    if (view.shots.some((shot) => shot.square === square)) return cell;
    return square === best.square
      ? BEST
      : (HEAT.find(({ above }) => (odds[square] ?? 0) > above)?.glyph ?? cell);
  });
  return {
    move: nameOf(best.square),
    reason: `${say.likeliest(best.chance)} ${whyAt(view, best.square)}\n${say.tip}`,
    map: {
      ...board,
      cells,
      legend: [
        [BEST, 'best'],
        ...HEAT.map(({ glyph, meaning }) => [glyph, meaning] as const),
        ...board.legend.filter(([glyph]) => cells.includes(glyph)),
      ],
    },
  };
}

export function review({ markers, shots, hits }: MissilesView): Review {
  const turns = shots.map(({ square }, index) => {
    const earlier = shots.slice(0, index);
    const odds = oddsOf({ markers, shots: earlier });
    return { turn: index + 1, square, chance: odds[square] ?? 0, best: likeliest(earlier, odds) };
  });
  const mistakes = turns.map(
    ({ turn, square, chance, best }): Mistake => ({
      turn,
      cost: best.chance - chance,
      what:
        isInner(square, SIZE) && markersBeside(markers, square).length === 0
          ? say.unmarked(square)
          : say.longShot(square, chance),
      better: say.better(best.square, best.chance),
    }),
  );
  const expected = sum(turns.map(({ chance }) => chance));
  return {
    accuracy: expected / (sum(turns.map(({ best }) => best.chance)) || 1),
    accuracyMeans: say.accuracy,
    luck: say.luck(expected, hits),
    par: PAR,
    mistakes: mistakes.filter(({ cost }) => cost > TOLERANCE),
  };
}

/** The first of the likeliest open squares, in reading order. */
function likeliest(
  shots: MissilesView['shots'],
  odds: readonly number[],
): { square: Square; chance: number } {
  return range(SIZE ** 2)
    .filter((square) => !shots.some((shot) => shot.square === square))
    .map((square) => ({ square, chance: odds[square] ?? 0 }))
    .reduce((best, next) => (next.chance > best.chance ? next : best));
}

function whyAt({ markers, shots }: MissilesView, square: Square): string {
  if (!isInner(square, SIZE)) return say.edge;
  const innerHits = shots.filter((shot) => shot.hit && isInner(shot.square, SIZE));
  const explained = innerHits.flatMap((shot) => markersBeside(markers, shot.square));
  return markersBeside(markers, square).every((marker) => explained.includes(marker))
    ? say.sharedMarker
    : say.freshMarker;
}

function markersBeside(markers: readonly Square[], inner: Square): Square[] {
  return blockAround(inner, SIZE).filter((square) => markers.includes(square));
}
