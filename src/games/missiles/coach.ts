import type { Board, Glyph } from '../../core/board.js';
import { describeChances, type Gamble, type Hint, type Mistake, type Review } from '../../core/coach.js';
import { pointOf, range, type Square, sum } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import { countExplained, markersBeside } from './markers.js';
import { oddsOf } from './odds.js';
import { drawBoard, MARKER } from './scene.js';
import { BUILDINGS, isInner, type MissilesView, nameOf, SIZE } from './view.js';

/** Always firing at the likeliest square clears a board in this many shots on average. `npm run bench` measures it. */
const PAR = 41;

/** A shot within this much of the best chance is not worth a remark. */
const TOLERANCE = 0.01;

/** The chances at which the heat map changes symbol. */
const BANDS = { low: 0.15, high: 0.25 };

const BEST: Glyph = { emoji: '🎯', letter: '*' };
// Moon phases differ in shape and brightness, so they need no colour vision.
const LIKELY: Glyph = { emoji: '🌕', letter: '#' };
const FAIR: Glyph = { emoji: '🌓', letter: '+' };
const UNLIKELY: Glyph = { emoji: '🌑', letter: '.' };
const EMPTY: Glyph = { emoji: '▫️', letter: '_' };

export function hint(view: MissilesView, t: Translate): Hint {
  const odds = oddsOf(view);
  const { square, chance } = likeliest(view.shots, odds);
  return {
    move: pointOf(square, SIZE),
    reason: `${t('missiles.hint.likeliest', { chance })} ${whyAt(view, square, t)}`,
    map: heatMap(view, odds, square, t),
  };
}

/** Shots and markers stay as the board has them, because the hint's reason refers to them. */
function heatMap(view: MissilesView, odds: readonly number[], best: Square, t: Translate): Board {
  const board = drawBoard(view, t);
  const cells = board.cells.map((cell, square) => {
    if (square === best) return BEST;
    return cell === MARKER || view.shots.some((shot) => shot.square === square)
      ? cell
      : heatOf(odds[square] ?? 0);
  });
  const legend: Board['legend'] = [
    [BEST, t('missiles.legend.best')],
    [LIKELY, t('missiles.legend.likely', BANDS)],
    [FAIR, t('missiles.legend.fair', BANDS)],
    [UNLIKELY, t('missiles.legend.unlikely', BANDS)],
    [EMPTY, t('missiles.legend.empty')],
  ];
  return { ...board, cells, legend: legend.filter(([glyph]) => cells.includes(glyph)) };
}

function heatOf(chance: number): Glyph {
  if (chance > BANDS.high) return LIKELY;
  if (chance > BANDS.low) return FAIR;
  return chance > 0 ? UNLIKELY : EMPTY;
}

export function* review(view: MissilesView, t: Translate): Generator<void, Review> {
  return { ...(yield* judgeShots(view, BUILDINGS, () => true, t)), par: PAR };
}

/** Judges the shots that `isOwn` picks by their place in the game, against the best on offer at the time. */
export function* judgeShots(
  { markers, shots }: MissilesView,
  buildings: number,
  isOwn: (index: number) => boolean,
  t: Translate,
): Generator<void, Omit<Review, 'par'>> {
  const mistakes: Mistake[] = [];
  const gambles: Gamble[] = [];
  let possible = 0;
  for (const [index, { square, hit }] of shots.entries()) {
    if (!isOwn(index)) continue;
    const earlier = shots.slice(0, index);
    const odds = oddsOf({ markers, shots: earlier }, SIZE, buildings);
    const chance = odds[square] ?? 0;
    const best = likeliest(earlier, odds);
    gambles.push({ chance, paid: hit });
    possible += best.chance;
    if (best.chance - chance > TOLERANCE) {
      const played = t(chance > 0 ? 'missiles.review.longShot' : 'missiles.review.empty', {
        square: nameOf(square),
        chance,
      });
      const sentence = t('missiles.review.better', { square: nameOf(best.square), chance: best.chance });
      const unmarked = isInner(square, SIZE) && markersBeside(markers, square).length === 0;
      mistakes.push({
        turn: index + 1,
        cost: best.chance - chance,
        // A shot that had to miss wasted one move. A poor chance may only have been taken too early, at no known cost.
        moves: chance === 0 ? 1 : undefined,
        what: played,
        better: sentence,
        lesson: unmarked ? t('missiles.lesson.unmarked') : undefined,
      });
    }
    yield;
  }
  return {
    accuracy: sum(gambles.map(({ chance }) => chance)) / (possible || 1),
    measure: t('missiles.accuracy'),
    chances: describeChances(gambles, 'missiles.review.chances', t),
    mistakes,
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

function whyAt({ markers, shots }: MissilesView, square: Square, t: Translate): string {
  if (!isInner(square, SIZE)) return t('missiles.hint.edge');
  const hits = shots.filter(({ hit }) => hit).map((shot) => shot.square);
  const clues = markersBeside(markers, square);
  const nearHits = hits.flatMap((hit) => markersBeside(markers, hit));
  if (clues.some((marker) => !nearHits.includes(marker))) return t('missiles.hint.freshMarker');
  // Each of its markers has a hit beside it, but one hit may be standing in for two.
  const explainsMore = countExplained(markers, [...hits, square]) > countExplained(markers, hits);
  return t(explainsMore ? 'missiles.hint.tooFewHits' : 'missiles.hint.sharedMarker');
}
