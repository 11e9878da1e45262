import { BUILDINGS, type MissilesView } from './view.js';

/**
 * One symbol for each building, by how many shots it took. A symbol for each shot would be a map of the board
 * for anyone who knows the order of firing, such as row by row.
 */
export function story({ shots }: MissilesView): string {
  const turns = shots.flatMap(({ hit }, turn) => (hit ? [turn] : []));
  const found = turns.map((turn, index) => {
    const taken = turn - (turns[index - 1] ?? -1);
    return taken <= 2 ? '⚡' : taken <= 6 ? '🚶' : '🐌';
  });
  return found.join('') + '🏭'.repeat(BUILDINGS - found.length);
}
