import fc from 'fast-check';
import { range } from '../../src/core/grid.js';
import { seededRandom } from '../../src/core/random.js';
import { missiles } from '../../src/games/missiles/index.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { LAYOUTS } from '../../src/games/treasure-hunt/settings.js';
import { shotsAt, walk } from './boards.js';

export const huntSettings = fc.oneof(
  fc.constantFrom(...LAYOUTS),
  fc.tuple(fc.constantFrom(8, 10, 12), fc.nat(), fc.nat()).map(([size, first, second]) => {
    const chests = 4 + (first % (size * size - 4));
    return { size, chests, bandits: second % (size * size - chests) };
  }),
);

/** A deal and a legal route over it, which returns to a few chests often enough to empty them. */
export const huntGame = fc
  .tuple(
    huntSettings,
    fc.string(),
    fc.array(fc.tuple(fc.boolean(), fc.nat()), { maxLength: 80, size: 'max' }),
  )
  .map(([settings, seed, steps]) => {
    const { size } = settings;
    const deal = treasureHunt.deal(seededRandom(seed), settings);
    const route = steps
      .map(([toChest, number]) => (toChest ? deal.chests[number % 4] : number % (size * size)))
      .filter((square, index, all) => square !== (all[index - 1] ?? size * (size - 1)));
    return { game: treasureHunt, settings, deal, route, moves: walk(size, route) };
  });

export const missilesGame = fc
  .tuple(fc.string(), fc.shuffledSubarray(range(64), { maxLength: 50 }))
  .map(([seed, route]) => ({
    game: missiles,
    settings: {},
    deal: missiles.deal(seededRandom(seed), {}),
    route,
    moves: shotsAt(route),
  }));
