import fc from 'fast-check';
import { games } from '../../commands/index.js';
import { around, pointOf, range } from '../../src/core/grid.js';
import { sample, seededRandom } from '../../src/core/random.js';
import { missiles } from '../../src/games/missiles/index.js';
import { countExplained, markersBeside } from '../../src/games/missiles/markers.js';
import { isInner } from '../../src/games/missiles/view.js';
import { radar } from '../../src/games/radar/index.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { LAYOUTS, WITH_CLUES } from '../../src/games/treasure-hunt/settings.js';
import { shotsAt, walk } from './boards.js';

export const huntSettings = fc.oneof(
  fc.constantFrom(...LAYOUTS),
  fc.tuple(fc.constantFrom(8, 10, 12), fc.nat(), fc.nat()).map(([size, first, second]) => {
    const chests = 4 + (first % (size * size - 4));
    return { size, chests, bandits: second % (size * size - chests) };
  }),
);

/** A deal and a legal route over it, which returns to a few chests often enough to empty them. */
const huntWith = (anySettings, maxLength) =>
  fc
    .tuple(anySettings, fc.string(), fc.array(fc.tuple(fc.boolean(), fc.nat()), { maxLength, size: 'max' }))
    .map(([settings, seed, steps]) => {
      const { size } = settings;
      const deal = treasureHunt.deal(seededRandom(seed), settings);
      const route = steps
        .map(([toChest, number]) => (toChest ? deal.chests[number % 4] : number % (size * size)))
        .filter((square, index, all) => square !== (all[index - 1] ?? size * (size - 1)));
      return { game: treasureHunt, settings, deal, route, moves: walk(size, route) };
    });

export const huntGame = huntWith(huntSettings, 80);
export const cluesGame = huntWith(fc.constant(WITH_CLUES), 25);

export const missilesGame = fc
  .tuple(fc.string(), fc.shuffledSubarray(range(64), { maxLength: 50 }))
  .map(([seed, route]) => ({
    game: missiles,
    settings: {},
    deal: missiles.deal(seededRandom(seed), {}),
    route,
    moves: shotsAt(route),
  }));

/** Another deal that would have shown the player exactly the same. */
export function twinOf({ game, deal, route }) {
  // A Radar board has one solution, so only the order of its lists can differ.
  if (game === radar) return { buildings: deal.buildings.toReversed(), clues: deal.clues.toReversed() };
  const random = seededRandom(JSON.stringify(deal));
  const unseen = range((deal.size ?? 8) ** 2).filter((square) => !route.includes(square));
  if (deal.clues) return cluesTwin(deal, [...route, 56, 7], random);
  return deal.buildings ? missilesTwin(deal, unseen, random) : huntTwin(deal, unseen, random);
}

/** Moves each unshot building in turn to any square from which the UAV could still have left these markers. */
function missilesTwin({ buildings, markers }, unseen, random) {
  const fits = (squares) =>
    squares.every((square) => !isInner(square, 8) || markersBeside(markers, square).length > 0) &&
    countExplained(markers, squares) === markers.length;
  let twin = buildings;
  for (const [index, building] of buildings.entries()) {
    if (!unseen.includes(building)) continue;
    const choices = unseen
      .filter((square) => !twin.includes(square))
      .map((square) => twin.with(index, square));
    twin = sample(random, choices.filter(fits), 1)[0] ?? twin;
  }
  return { buildings: twin.toReversed(), markers };
}

/** Moves each hidden chest to a square that the same seen squares touch, and the hidden bandits anywhere. */
function cluesTwin(deal, seen, random) {
  const seenBeside = (square) => `${around(square, 8).filter((near) => seen.includes(near))}`;
  const taken = new Set(seen);
  const moved = (fits) => (square) => {
    if (seen.includes(square)) return square;
    const [fresh] = sample(
      random,
      range(64).filter((other) => !taken.has(other) && fits(square, other)),
      1,
    );
    taken.add(fresh);
    return fresh;
  };
  const chests = deal.chests.map(moved((square, other) => seenBeside(square) === seenBeside(other)));
  return { ...deal, chests, bandits: deal.bandits.map(moved(() => true)) };
}

function huntTwin({ size, chests, bandits }, unseen, random) {
  const free = unseen.filter((square) => square !== size * (size - 1));
  const hidden = [...chests, ...bandits].filter((square) => free.includes(square));
  const fresh = sample(random, free, hidden.length);
  const moved = (square) => fresh[hidden.indexOf(square)] ?? square;
  return { size, chests: chests.map(moved), bandits: bandits.map(moved) };
}

/** A Radar board, with a few shots that mostly hit. */
export const radarGame = fc
  .tuple(fc.string(), fc.array(fc.tuple(fc.boolean(), fc.nat()), { maxLength: 7, size: 'max' }))
  .map(([seed, picks]) => {
    const deal = radar.deal(seededRandom(seed), { level: seed.length % 3 });
    const closed = range(25).filter((square) => !deal.clues.includes(square));
    const route = [
      ...new Set(
        picks.map(([hits, number]) => (hits ? deal.buildings[number % 5] : closed[number % closed.length])),
      ),
    ];
    return { game: radar, settings: {}, deal, route, moves: route.map((square) => pointOf(square, 5)) };
  });

const POSITIONS = { treasurehunt: [huntGame, cluesGame], missiles: [missilesGame], radar: [radarGame] };

/** Every game in the registry, by id, with a generator of its positions. A game that has none fails the tests. */
export const POSITIONS_BY_GAME = games.map(({ id }) => [id, fc.oneof(...POSITIONS[id])]);
