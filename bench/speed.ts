import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../src/core/grid.js';
import { Arena, alternate, type Lap } from './arena.js';
import { type Playing, playerAt, playFlood, playMissiles, playTreasureHunt } from './players.js';
import { heading, median, report, reportRatios } from './report.js';

const PLAYERS = 64;
const ROUNDS = 11;
const LAP = 4000;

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

export async function benchThroughput(): Promise<void> {
  for (const [game, play] of Object.entries({ Missiles: playMissiles, 'Treasure Hunt': playTreasureHunt })) {
    heading(`${game}: presses a second with ${PLAYERS} players, median of ${ROUNDS} rounds`);
    const arenas = await openPair(play);
    const laps = arenas.map((arena) => () => arena.lap(PLAYERS, LAP));
    await alternate(3, laps);
    const [limit, ours] = await alternate(ROUNDS, laps);
    for (const arena of arenas) await arena.close();

    const against = (figure: keyof Lap) => ours.map((lap, round) => lap[figure] / limit[round][figure]);
    report('The do-nothing bot', summary(limit));
    report('Ours', summary(ours));
    reportRatios(
      'Presses a second against it',
      against('perSecond'),
      'at least 0.9×',
      (ratio) => ratio >= 0.9,
    );
    reportRatios(
      'CPU time a press against it',
      against('cpuMsPerPress'),
      'at most 1.1×',
      (ratio) => ratio <= 1.1,
    );
  }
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
