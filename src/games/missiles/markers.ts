import type { Square } from '../../core/grid.js';
import { blockAround, isInner, SIZE } from './view.js';

/** The markers that a building on this square could have left. */
export function markersBeside(markers: readonly Square[], square: Square): Square[] {
  return isInner(square, SIZE) ? blockAround(square, SIZE).filter((near) => markers.includes(near)) : [];
}

/** The most markers that these buildings can account for, at one each: a maximum matching, by augmenting paths. */
export function countExplained(markers: readonly Square[], buildings: readonly Square[]): number {
  const leftBy = new Map<Square, Square>();
  const assign = (building: Square, tried: Set<Square>): boolean =>
    markersBeside(markers, building).some((marker) => {
      if (tried.has(marker)) return false;
      tried.add(marker);
      const rival = leftBy.get(marker);
      if (rival !== undefined && !assign(rival, tried)) return false;
      leftBy.set(marker, building);
      return true;
    });
  return buildings.filter((building) => assign(building, new Set())).length;
}
