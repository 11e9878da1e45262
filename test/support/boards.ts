import { pointOf, range } from '../../src/core/grid.js';
import { unwrap } from '../../src/core/result.js';
import { english } from '../../src/text/translate.js';

export const rowsOf = (picture) => picture.trim().split(/\s+/);

export function squaresOf(picture, letters) {
  return [...rowsOf(picture).join('')].flatMap((letter, square) =>
    letters.includes(letter) ? [square] : [],
  );
}

/** `$` is a chest and `B` a bandit. */
export function huntDeal(picture) {
  return { size: rowsOf(picture).length, chests: squaresOf(picture, '$'), bandits: squaresOf(picture, 'B') };
}

/** `B` is a building, `u` a marker and `U` both. */
export function missilesDeal(picture) {
  return { buildings: squaresOf(picture, 'BU'), markers: squaresOf(picture, 'uU') };
}

/** A board's rows in letters, without the labels. */
export function drawn({ cells, columns, rows }) {
  const letters = cells.map(({ letter }) => letter).join('');
  return rows.map((_, y) => letters.slice(y * columns.length, (y + 1) * columns.length));
}

/** The moves that land on these squares in turn. */
export function walk(size, squares, from = size * (size - 1)) {
  return squares.map((square, index) => {
    const [x, y] = pointOf(square, size);
    const [fromX, fromY] = pointOf(squares[index - 1] ?? from, size);
    return [x - fromX, y - fromY];
  });
}

export const shotsAt = (squares) => squares.map((square) => pointOf(square, 8));

export const emptySquares = ({ buildings }) => range(64).filter((square) => !buildings.includes(square));

/** Ten visits to four chests, which wins. */
export const winningRoute = ({ chests }) => range(10).map((visit) => chests[visit % 4]);

/** Empties every chest, and is robbed after each round of three or fewer. */
export function losingRoute({ chests, bandits }) {
  return chests.flatMap((chest) => [chest, bandits[0], chest, bandits[0], chest, bandits[0]]).slice(0, -1);
}

export const SAMPLE_DEAL = missilesDeal(`
  B------B
  ---B----
  --u-----
  -B----uB
  --u--B--
  ---Bu---
  B-------
  ---B---B`);

/** Plays a deal to its end by typing in the coach's hints. */
export function followHints(game, deal, moves = [], limit = 2000) {
  let view = unwrap(game.play(deal, moves));
  while (view.status === 'playing' && view.turn < limit) {
    const typed = game.typing.write(game.coach.hint(view, english).move, english);
    view = unwrap(game.play(deal, unwrap(game.typing.read(typed, view, english)), view));
  }
  return view;
}

/** Runs a review to its end without a pause. */
export function reviewOf(game, view, t = english) {
  const work = game.coach.review(view, t);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** A refusal in English, or nothing for an accepted result. */
export const reasonOf = (result) => (result.ok ? undefined : english.phrase(result));
