import { drawText } from '../../src/bot/draw.js';
import { pointOf, range } from '../../src/core/grid.js';
import { unwrap } from '../../src/core/result.js';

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

/** A board's rows as the text board draws them, without the labels. */
export function drawn(board) {
  return drawText(board)
    .split('\n')
    .slice(2, -1)
    .map((line) => line.slice(-board.columns.length));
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
  const made = [...moves];
  let view = unwrap(game.play(deal, made));
  while (view.status === 'playing' && made.length < limit) {
    made.push(...unwrap(game.typing.read(game.coach.hint(view).move, view)));
    view = unwrap(game.play(deal, made));
  }
  return view;
}
