import type { View } from '../../core/game.js';
import { pointOf, type Square } from '../../core/grid.js';

export const SIZE = 8;
export const BUILDINGS = 10;
export const MISSILES = 50;

export interface Shot {
  readonly square: Square;
  readonly hit: boolean;
}

export interface MissilesView extends View {
  /** Distinct and in reading order: their number and the order they were made in would betray buildings. */
  readonly markers: readonly Square[];
  readonly shots: readonly Shot[];
  readonly hits: number;
}

/** Whether the UAV scans this square: it skips the edge. */
export function isInner(square: Square): boolean {
  return pointOf(square, SIZE).every((coordinate) => coordinate > 0 && coordinate < SIZE - 1);
}

/** An inner square and the eight around it. */
export function blockAround(square: Square): Square[] {
  return [square - SIZE, square, square + SIZE].flatMap((middle) => [middle - 1, middle, middle + 1]);
}

/** `3,1`, as a player would type it. */
export function nameOf(square: Square): string {
  return pointOf(square, SIZE).join(',');
}
