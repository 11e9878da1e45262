import { z } from 'zod';
import type { Move } from '../../core/game.js';
import { areDistinct, isOnGrid, range, type Square, squareAt } from '../../core/grid.js';
import { type Random, sample } from '../../core/random.js';
import { accept, type Result, refuse } from '../../core/result.js';
import { count } from '../../core/text.js';
import { BUILDINGS, blockAround, isInner, MISSILES, type MissilesView, SIZE } from './view.js';

export interface MissilesDeal {
  readonly buildings: readonly Square[];
  readonly markers: readonly Square[];
}

export interface MissilesState {
  readonly deal: MissilesDeal;
  readonly view: MissilesView;
}

const say = {
  offBoard: (target: Move) => `${target.join(',')} is off the board: x and y run from 0 to 7.`,
  repeated: (target: Move) => `You can’t fire at ${target.join(',')} twice.`,
  tooMany: (extra: number) => `That is ${count(extra, 'missile')} more than you have.`,
};

const squares = z
  .array(
    z
      .int()
      .min(0)
      .lt(SIZE ** 2),
  )
  .refine(areDistinct);

export const dealSchema: z.ZodType<MissilesDeal> = z.object({
  buildings: squares.length(BUILDINGS),
  markers: squares.max(BUILDINGS),
});

/** Hides the ten buildings. Sampling without replacement keeps any two off the same square. */
export function placeBuildings(random: Random): Square[] {
  return sample(random, range(SIZE ** 2), BUILDINGS);
}

/** Flies the UAV over the buildings, and returns its markers in reading order. */
export function uav(random: Random, buildings: readonly Square[]): Square[] {
  // Markers that land together are seen as one.
  const markers = new Set<Square>();
  // Each building gives at most one marker.
  for (const building of buildings) {
    // The edge is not scanned. Elsewhere the marker lands on the building or on any of its eight neighbours.
    if (isInner(building, SIZE)) markers.add(sample(random, blockAround(building, SIZE), 1)[0] ?? building);
  }
  return [...markers].sort((a, b) => a - b);
}

/** Fires one missile at a legal target, and records the hit or the miss. */
export function hit({ deal, view }: MissilesState, target: Move): MissilesState {
  const square = squareAt(target, SIZE);
  // Only buildings decide a shot: markers are another layer.
  const shot = { square, hit: deal.buildings.includes(square) };
  const hits = view.hits + Number(shot.hit);
  const turn = view.turn + 1;
  // The win is checked first, so that the last missile can still win.
  const status = hits === BUILDINGS ? 'won' : turn === MISSILES ? 'lost' : 'playing';
  return {
    deal,
    view: { size: SIZE, markers: view.markers, shots: [...view.shots, shot], hits, turn, status },
  };
}

/**
 * Plays a game as far as the targets go: on a new board when given a generator, or else on a saved deal.
 * Discord delivers the player's input between calls, through `getTarget`.
 */
export function playGame(board: Random | MissilesDeal, targets: readonly Move[]): Result<MissilesState> {
  // All targets are checked before any is fired, so that a refusal cannot depend on where the buildings are.
  const objection = objectionTo(targets);
  if (objection) return refuse(objection);

  // A new board gets its buildings first, and then the UAV's markers.
  const buildings = typeof board === 'function' ? placeBuildings(board) : board.buildings;
  const markers = typeof board === 'function' ? uav(board, buildings) : board.markers;
  let state: MissilesState = {
    deal: { buildings, markers },
    view: { size: SIZE, markers, shots: [], hits: 0, turn: 0, status: 'playing' },
  };
  // Each target costs one missile.
  for (const target of targets) {
    // Play stops when every building is hit or the missiles run out.
    if (state.view.status !== 'playing') break;
    state = hit(state, target);
  }
  return accept(state);
}

function objectionTo(targets: readonly Move[]): string | undefined {
  const fired = new Set<Square>();
  for (const target of targets) {
    if (!isOnGrid(target, SIZE)) return say.offBoard(target);
    const square = squareAt(target, SIZE);
    if (fired.has(square)) return say.repeated(target);
    fired.add(square);
  }
  return targets.length > MISSILES ? say.tooMany(targets.length - MISSILES) : undefined;
}
