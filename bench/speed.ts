import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../src/core/grid.js';
import { Arena, alternate, type Lap } from './arena.js';
import { type Playing, playerAt, playFlood, playMissiles, playTreasureHunt } from './players.js';
import { heading, median, report, reportRatios, spreadOf } from './report.js';

const PLAYERS = 64;
const ROUNDS = 11;
const LAP = 4000;
const THINKING_MS = 6000;

const GAMECORD = { play: playFlood, script: 'bench/rivals/gamecord.js' };

/** Our bot, and a do-nothing bot that repeats a board which ours sent in the middle of that game. */
async function openPair(play: Playing): Promise<[nothing: Arena, ours: Arena]> {
  const ours = await Arena.open({ play });
  await ours.lap(1, 24);
  const { user, place } = playerAt(ours.discord, 0);
  const [{ embeds, components }] = ours.discord.messages.visibleTo(user, place.channelId);
  const env = { BOARD: JSON.stringify({ embeds, components }) };
  return [await Arena.open({ play, script: 'bench/rivals/nothing.js', env }), ours];
}

function summary(laps: readonly Lap[]): string {
  const cpu = median(laps.map(({ cpuMsPerPress }) => cpuMsPerPress));
  return `${median(laps.map(({ perSecond }) => perSecond)).toFixed(0)}/s, ${cpu.toFixed(2)} ms CPU each`;
}

function ratios(figure: 'perSecond' | 'cpuMsPerPress', laps: readonly Lap[], base: readonly Lap[]): number[] {
  return laps.map((lap, round) => lap[figure] / base[round][figure]);
}

export async function benchThroughput(): Promise<void> {
  for (const [game, play] of Object.entries({ Missiles: playMissiles, 'Treasure Hunt': playTreasureHunt })) {
    heading(`${game}: presses a second with ${PLAYERS} players, median of ${ROUNDS} rounds`);
    const arenas = await openPair(play);
    // Another built checkout takes its turn in the same rounds, since figures from two runs cannot be compared.
    const { BESIDE } = process.env;
    if (BESIDE) arenas.push(await Arena.open({ play, script: join(BESIDE, 'dist/src/main.js') }));
    const laps = arenas.map((arena) => () => arena.lap(PLAYERS, LAP));
    await alternate(3, laps);
    const [limit, ours, other] = await alternate(ROUNDS, laps);
    for (const arena of arenas) await arena.close();

    report('The do-nothing bot', summary(limit));
    report('Ours', summary(ours));
    reportRatios(
      'Presses a second against it',
      ratios('perSecond', ours, limit),
      'at least 0.8×',
      (ratio) => ratio >= 0.8,
    );
    reportRatios(
      'CPU time a press against it',
      ratios('cpuMsPerPress', ours, limit),
      'at most 1.4×',
      (ratio) => ratio <= 1.4,
    );
    if (!other) continue;
    report(`The checkout in ${BESIDE}`, summary(other));
    report('Its presses a second against the do-nothing bot', spreadOf(ratios('perSecond', other, limit)));
    report('Its CPU time against the do-nothing bot', spreadOf(ratios('cpuMsPerPress', other, limit)));
    report('Our presses a second against that checkout', spreadOf(ratios('perSecond', ours, other)));
    report('Our CPU time against that checkout', spreadOf(ratios('cpuMsPerPress', ours, other)));
  }
}

/** The pause outlasts the four seconds for which stock discord.js keeps a connection. */
export async function benchThinking(): Promise<void> {
  heading('Median wait after 6 s of thought, 80 ms round trip, 160 ms for a new connection');
  const arenas = await openPair(playMissiles);
  for (const arena of arenas) {
    await arena.lap(1, 24);
    Object.assign(arena.discord.rest, { roundTripMs: 80, handshakeMs: 160 });
  }
  // The two take turns, so each is left alone for two of these pauses.
  const results = await alternate(
    ROUNDS + 1,
    arenas.map((arena) => () => sleep(THINKING_MS / 2).then(() => arena.lap(1, 1))),
  );
  for (const arena of arenas) await arena.close();

  // The first round follows only part of a pause.
  const [stock, mine] = results.map((laps) => median(laps.slice(1).flatMap(({ waitsMs }) => waitsMs)));
  report('The do-nothing bot', `${stock.toFixed(0)} ms`);
  report('Ours', `${mine.toFixed(0)} ms, ${(mine / stock).toFixed(2)}× that`, {
    text: 'at most 0.3×',
    met: mine / stock <= 0.3,
  });
}

export async function benchGamecord(): Promise<void> {
  heading(`Gamecord with ${PLAYERS} players`);
  const crowded = await Arena.open(GAMECORD);
  await crowded.lap(PLAYERS, 2 * PLAYERS);
  report('Presses a second', summary([await crowded.lap(PLAYERS, 500)]));
  await crowded.close();

  heading('Median wait for the board, one player, 80 ms round trip');
  const [nothing, ours] = await openPair(playMissiles);
  const arenas = [nothing, await Arena.open(GAMECORD), ours];
  for (const arena of arenas) arena.discord.rest.roundTripMs = 80;
  const results = await alternate(
    3,
    arenas.map((arena) => () => arena.lap(1, 25)),
  );
  for (const arena of arenas) await arena.close();

  const [limit, theirs, mine] = results.map((laps) => median(laps.flatMap(({ waitsMs }) => waitsMs)));
  report('The do-nothing bot', `${limit.toFixed(0)} ms`);
  report('Gamecord', `${theirs.toFixed(0)} ms`);
  report('Ours', `${mine.toFixed(0)} ms, ${(mine / theirs).toFixed(2)}× Gamecord`, {
    text: 'at most 0.4×',
    met: mine / theirs <= 0.4,
  });
}

/** One player sends bursts of fifty presses, four times a second, while another plays at an 80 ms round trip. */
export async function benchFlood(): Promise<void> {
  heading('Median wait beside a player who floods 200 presses a second');
  const arena = await Arena.open({ play: playMissiles });
  const flooder = playerAt(arena.discord, 1000);
  const { message } = await flooder.command('missiles');
  arena.discord.rest.roundTripMs = 80;
  const sent = [];
  const flooded = async () => {
    const burst = () => sent.push(...range(50).map((press) => flooder.press(`x ${press % 8}`, message)));
    const timer = setInterval(burst, 250);
    const lap = await arena.lap(1, 50);
    clearInterval(timer);
    await sleep(1500);
    return lap;
  };
  const results = await alternate(3, [() => arena.lap(1, 50), flooded]);
  const outcomes = await Promise.all(sent);
  await arena.close();

  const [calm, beside] = results.map((laps) => median(laps.flatMap(({ waitsMs }) => waitsMs)));
  const failed = outcomes.filter(({ kind }) => kind === 'failed').length;
  report(
    'Alone, and beside the flood',
    `${calm.toFixed(0)} and ${beside.toFixed(0)} ms, ${(beside / calm).toFixed(2)}×`,
  );
  report(
    'The flood’s presses refused',
    `${outcomes.filter((outcome) => outcome.message?.ephemeral).length} of ${outcomes.length}`,
  );
  report('The flood’s presses unanswered', `${failed}`, { text: 'none', met: failed === 0 });
}
