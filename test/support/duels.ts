import { pointOf, range } from '../../src/core/grid.js';
import { sample, seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { duel } from '../../src/games/missiles/duel.js';
import { markersBeside } from '../../src/games/missiles/markers.js';
import { isInner } from '../../src/games/missiles/view.js';

export const bot =
  (level, rules = duel) =>
  (view, random) =>
    rules.botMove(level, view, random);

/** Knows only the rules: fires beside markers that have no hit near them yet, and then along the edge. */
export function carefulBeginner({ markers, shots }, random) {
  const open = range(64).filter((square) => !shots.some((shot) => shot.square === square));
  const beside = (square) => (isInner(square, 8) ? markersBeside(markers, square) : []);
  const explained = shots.filter(({ hit }) => hit).flatMap(({ square }) => beside(square));
  const choices = [
    open.filter((square) => beside(square).some((marker) => !explained.includes(marker))),
    open.filter((square) => !isInner(square, 8)),
    open,
  ].find((squares) => squares.length > 0);
  return pointOf(sample(random, choices, 1)[0], 8);
}

/** Plays a seeded duel to its end. */
export function playDuel(seed, opener, players, rules = duel) {
  const random = seededRandom(seed);
  const deal = rules.deal(random);
  let view = rules.opening(deal, opener);
  while (view.status === 'playing') view = unwrap(rules.play(deal, view, players[view.toMove](view, random)));
  return { deal, view };
}
