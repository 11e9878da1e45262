import { type Board, type Field, type Glyph, numberGlyph } from '../../core/board.js';
import type { Scene } from '../../core/game.js';
import { range, type Square } from '../../core/grid.js';
import { count } from '../../core/text.js';
import { BUILDINGS, MISSILES, type MissilesView, nameOf, SIZE } from './view.js';

const UNKNOWN: Glyph = { emoji: '🟦', letter: '-' };
const HIT: Glyph = { emoji: '💥', letter: 'H' };
const MISS: Glyph = { emoji: '❌', letter: 'x' };
const MARKER: Glyph = { emoji: '📡', letter: 'u' };
const BUILDING: Glyph = { emoji: '🏭', letter: 'B' };

const AXIS = range(SIZE).map(numberGlyph);

export const pitch =
  'Ten buildings are hidden on the grid. Read the UAV’s clues and hit them all with 50 missiles.';

export const howToPlay: readonly Field[] = [
  { name: 'Goal', value: 'Hit all 10 hidden buildings before your 50 missiles run out.' },
  {
    name: 'Clues',
    value:
      'Each inner building leaves a 📡 marker on its own square or one of the 8 around it. ' +
      'Two buildings can share a marker. Buildings on the edge leave none.',
  },
  {
    name: 'Firing',
    value:
      'Press an **x** button to aim at a column, then a **y** button to fire. ' +
      'Or press **Type…** and enter `3,1`, or a salvo like `3,1 4,1`.',
  },
];

/** Draws the board as the player knows it, with any `buildings` that they are allowed to see. */
export function drawBoard(view: MissilesView, buildings?: readonly Square[]): Board {
  // Every square starts unknown, and each later layer covers the ones before.
  const cells = new Array<Glyph>(SIZE ** 2).fill(UNKNOWN);
  // Markers show from the first turn.
  for (const square of view.markers) cells[square] = MARKER;
  // Buildings show only when the board is revealed.
  for (const square of buildings ?? []) cells[square] = BUILDING;
  // A shot covers whatever was drawn on its square.
  for (const shot of view.shots) cells[shot.square] = shot.hit ? HIT : MISS;
  return {
    cells,
    columns: AXIS,
    rows: AXIS,
    legend: [
      [HIT, 'hit'],
      [MISS, 'miss'],
      [MARKER, 'marker'],
      ...(buildings ? [[BUILDING, 'building'] as const] : []),
    ],
  };
}

export function scene(view: MissilesView, buildings?: readonly Square[]): Scene {
  return {
    board: drawBoard(view, buildings),
    fields: [
      { name: 'Missiles', value: `${MISSILES - view.turn} left`, inline: true },
      { name: 'Hits', value: `${view.hits} of ${BUILDINGS}`, inline: true },
      { name: 'UAV markers', value: view.markers.map(nameOf).join(' · ') || 'None: look along the edge' },
    ],
    lastMove: { name: 'Last shot', value: lastShot(view) },
  };
}

function lastShot(view: MissilesView): string {
  const shot = view.shots.at(-1);
  if (!shot) return 'None yet. Markers lie near buildings.';
  return shot.hit ? `A hit at ${nameOf(shot.square)}!` : `A miss at ${nameOf(shot.square)}.`;
}

export function ending(view: MissilesView): string {
  const standing = count(BUILDINGS - view.hits, 'building');
  if (view.status === 'won') return `You won with ${count(view.turn, 'missile')}!`;
  if (view.status === 'lost') return `You lost, with ${standing} still standing.`;
  return `You gave up and lost after ${count(view.turn, 'shot')}.`;
}

export function recap(before: MissilesView, after: MissilesView): string {
  return `That salvo: ${count(after.hits - before.hits, 'hit')} in ${after.turn - before.turn} shots.`;
}
