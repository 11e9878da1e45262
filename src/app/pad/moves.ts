import type { Move } from '../../core/game.js';

/** A move as an intent's value: `3_1`. */
export function packMove(move: Move): string {
  return move.join('_');
}

export function unpackMove(value = ''): Move {
  const [x = 0, y = 0] = value.split('_').map(Number);
  return [x, y];
}
