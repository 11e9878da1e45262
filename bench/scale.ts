import { NEW_PLAYER, type Player, playerSlot } from '../src/app/records/player.js';
import { range } from '../src/core/grid.js';
import { seededRandom } from '../src/core/random.js';
import { missiles } from '../src/games/missiles/index.js';
import { openStore } from '../src/store/open.js';
import { Arena, alternate } from './arena.js';
import { playMissiles, playWithEdits, userId } from './players.js';
import { heading, median, report } from './report.js';

const PLAYERS = 64;
const PRESSES_A_VISIT = 40;

/** A regular: stats, a streak, a full list of interactions, and a board just dealt. */
function regular(): Player {
  const deal = missiles.deal(seededRandom('regular'), {});
  const tally = {
    settings: {},
    played: 90,
    won: 60,
    movesInWins: 2500,
    best: 27,
    histogram: { 25: 2, 30: 8, 35: 15, 40: 20, 45: 15 },
  };
  const match = {
    id: 'c1ras5bln30g',
    settings: {},
    deal,
    moves: [],
    aim: null,
    gaveUp: false,
    revealed: false,
  };
  const seat = {
    match,
    stats: { played: 90, won: 60, tallies: [tally] },
    streak: { lastDay: 20_000, length: 3, longest: 9 },
  };
  return { version: 5, ...NEW_PLAYER, applied: range(24).map(userId), games: { missiles: seat } };
}

function openWith(stored: number, play = playMissiles): Promise<Arena> {
  const prepare = async (path: string) => {
    const store = await openStore({ kind: 'sqlite', path });
    const next = JSON.stringify({ value: regular() });
    await store.backend.swap(
      range(stored).map((index) => ({ key: playerSlot(userId(index)).key, expected: undefined, next })),
    );
    await store.close();
  };
  return Arena.open({ play, prepare });
}

/** Hands each seat to another stored player every few presses, striding over the whole store. */
function visitors(stored: number): (seat: number) => number {
  const presses = range(PLAYERS).map(() => 0);
  const perSeat = Math.floor(stored / PLAYERS);
  return (seat) => seat * perSeat + ((Math.floor(presses[seat]++ / PRESSES_A_VISIT) * 7919) % perSeat);
}

export async function benchScale(): Promise<void> {
  heading('Time a press by players stored, median of 7 rounds');
  const sizes = [1000, 10_000, 100_000];
  const arenas = [];
  for (const stored of sizes) arenas.push(await openWith(stored));
  const laps = arenas.map((arena, index) => {
    const whoIs = visitors(sizes[index]);
    return () => arena.lap(PLAYERS, 5000, whoIs);
  });
  await alternate(2, laps);
  const results = await alternate(7, laps);
  for (const arena of arenas) await arena.close();

  for (const [index, stored] of sizes.entries()) {
    const ms = 1000 / median(results[index].map(({ perSecond }) => perSecond));
    const ratio = median(results[index].map((lap, round) => results[0][round].perSecond / lap.perSecond));
    const target = index > 0 ? { text: 'within 1.3×', met: ratio <= 1.3 } : undefined;
    report(`${stored} players`, `${ms.toFixed(2)} ms, ${ratio.toFixed(2)}×`, target);
  }
}

export async function benchMemory(): Promise<void> {
  heading(
    'Resident memory over 200,000 interactions, edits and follow-ups among them, with 100,000 players stored',
  );
  const arena = await openWith(100_000, playWithEdits);
  const used = { PATCH: 0, POST: 0, DELETE: 0 };
  arena.discord.rest.intercept = ({ method, path }) => void (path.startsWith('/webhooks/') && used[method]++);
  const whoIs = visitors(100_000);
  const [laps] = await alternate(10, [() => arena.lap(PLAYERS, 20_000, whoIs)]);
  await arena.close();

  const sizes = laps.map(({ rssMb }) => rssMb);
  const most = Math.max(...sizes);
  const growth = median(sizes.slice(-3)) / median(sizes.slice(1, 4));
  report('Edits, follow-ups and deletions', Object.values(used).join(', '), {
    text: 'some of each',
    met: Object.values(used).every((count) => count > 1000),
  });
  report('After each 20,000, in MB', sizes.map((size) => size.toFixed(0)).join(' '));
  report('Most', `${most.toFixed(0)} MB`, {
    text: 'under 240 MB. The aim of 200 has not been reached',
    met: most < 240,
  });
  report('Late against early', `${growth.toFixed(2)}×`, { text: 'flat: within 1.1×', met: growth <= 1.1 });
}
