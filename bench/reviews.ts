import { NEW_PLAYER, playerSlot } from '../src/app/records/player.js';
import { pointOf, range } from '../src/core/grid.js';
import { sample, seededRandom } from '../src/core/random.js';
import { missiles } from '../src/games/missiles/index.js';
import { openStore } from '../src/store/open.js';
import { pressOldButton } from '../test/support/old-button.js';
import { Arena } from './arena.js';
import { playerAt, playMissiles, userId } from './players.js';
import { heading, report } from './report.js';

const FIRST_REVIEWER = 1000;
const FINISHED = { id: 'ended', aim: 0, gaveUp: true, revealed: false };

function missilesSeat(index: number) {
  const random = seededRandom(`review ${index}`);
  const moves = sample(random, range(64), 40).map((square) => pointOf(square, 8));
  const deal = missiles.deal(random, {});
  return {
    missiles: {
      match: {
        ...FINISHED,
        settings: {},
        deal,
        moves: moves.slice(0, missiles.play(deal, moves).value.turn),
      },
    },
  };
}

function endlessHuntSeat() {
  const deal = { size: 8, chests: [0, 1, 2, 3], bandits: [] };
  const moves = range(30_000).map((turn) => [turn % 2 === 0 ? 1 : -1, 0]);
  return {
    treasurehunt: { match: { ...FINISHED, settings: { size: 8, chests: 4, bandits: 0 }, deal, moves } },
  };
}

/** Everyone presses Review at once, while one other player plays on. */
async function reviewTogether(name: string, seats: readonly object[]): Promise<void> {
  const prepare = async (path: string) => {
    const store = await openStore({ kind: 'sqlite', path });
    await store.backend.swap(
      seats.map((games, index) => ({
        key: playerSlot(userId(FIRST_REVIEWER + index)).key,
        expected: undefined,
        next: JSON.stringify({ value: { version: 5, ...NEW_PLAYER, games } }),
      })),
    );
    await store.close();
  };
  const arena = await Arena.open({ play: playMissiles, prepare });
  await arena.lap(1, 200);
  const start = performance.now();
  let done = false;
  const reviews = Promise.all(
    seats.map((games, index) => {
      const player = playerAt(arena.discord, FIRST_REVIEWER + index);
      const custom_id = `${Object.keys(games)[0]}:review:${player.user.id}:ended::`;
      return pressOldButton(arena.discord, player, custom_id);
    }),
  ).finally(() => (done = true));
  const waitsMs = [];
  while (!done) waitsMs.push(...(await arena.lap(1, 3)).waitsMs);
  const missed = (await reviews).filter(
    ({ message }) => !message?.embeds[0]?.title.includes('Review'),
  ).length;
  const seconds = (performance.now() - start) / 1000;
  await arena.close();

  const slowest = Math.max(...waitsMs);
  report(`${name}: not answered`, `${missed}, in ${seconds.toFixed(1)} s`, {
    text: 'none',
    met: missed === 0,
  });
  report('Another player’s longest wait', `${slowest.toFixed(0)} ms`, {
    text: 'under 1 s',
    met: slowest < 1000,
  });
}

export async function benchReviews(): Promise<void> {
  heading('Reviews at once');
  await reviewTogether('1,000 ordinary games', range(1000).map(missilesSeat));
  await reviewTogether('5 games of 30,000 moves', range(5).map(endlessHuntSeat));
}
