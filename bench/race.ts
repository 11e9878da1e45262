import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_RACERS, raceSlot, tableSlot } from '../src/app/race/records.js';
import { playerSlot } from '../src/app/records/player.js';
import { range, sum } from '../src/core/grid.js';
import { radar } from '../src/games/radar/index.js';
import type { Outcome } from '../src/stand-in/interaction.js';
import { labelsOf, type ScriptedPlayer, textOf } from '../src/stand-in/player.js';
import { emptySquares } from '../test/support/boards.js';
import { pressSquare } from '../test/support/play.js';
import { raceIdIn } from '../test/support/racing.js';
import { REDIS_SERVER } from '../test/support/redis.js';
import { heading, median, report, reportRatios } from './report.js';
import { Venue } from './venue.js';

const WARM_UP_ROUNDS = 1;
const ROUNDS = 5;
const ARRIVING_MS = 900;
/** Longer than the table waits between redraws. */
const LAST_REDRAW_MS = 2500;

class LateAnswer extends Error {}

/** A hundred newcomers to one channel, who each win five Radar boards without a miss or a pause. */
class Round {
  readonly waitsMs: number[] = [];
  /** Players who dropped out because an answer came too late. */
  late = 0;
  private readonly players: ScriptedPlayer[];

  constructor(private readonly venue: Venue) {
    this.players = venue.newPlayers(MOST_RACERS, venue.newServer());
  }

  async solo(): Promise<void> {
    await this.everyone(async (player) => {
      for (const index of radar.course.keys()) {
        await this.answered(index === 0 ? player.command('radar') : player.press('Play'));
        const { games } = await this.venue.store.read(playerSlot(player.user.id));
        await this.win(player, games.radar.match.deal);
      }
    });
  }

  /** From the command until Finish has redrawn the table and every racer's own message. */
  async race(): Promise<void> {
    const { store, discord } = this.venue;
    const [host] = this.players;
    const table = await this.answered(host.command('radar', { race: true }));
    const id = raceIdIn(table);
    const { deals } = await store.read(raceSlot(id));
    await this.everyone(async (player) => {
      await this.answered(player.press('Join', table));
      for (const [index, deal] of deals.entries()) {
        await this.answered(player.press(index === 0 ? 'Start' : 'Next'));
        await this.win(player, deal);
      }
    });
    if (this.late > 0) return;
    const own = this.players.map(({ message }) => message.id);
    await this.answered(host.press('Finish', table));
    const signal = AbortSignal.timeout(30_000);
    while (!own.every((one) => labelsOf(discord.messages.get(one)).includes('Review 1')))
      await once(discord, 'change', { signal });
    const { racers } = await store.read(tableSlot(id));
    if (sum(racers.map(({ boards }) => boards.length)) !== MOST_RACERS * deals.length)
      throw new Error('The table does not hold every board once');
  }

  /** How long Yes, finish takes to be stored and answered, while everyone is still firing as fast as they can. */
  async finishInPlay(): Promise<number> {
    const { store } = this.venue;
    const [host, ...racers] = this.players;
    const table = await this.answered(host.command('missiles', { race: true }));
    const slot = raceSlot(raceIdIn(table));
    const misses = emptySquares((await store.read(slot)).deals[0]).slice(0, 49);
    for (const racer of racers) await racer.press('Join', table).then(() => racer.press('Start'));
    await host.press('Finish', table);
    const firing = racers.map(async (racer) => {
      for (const label of misses.flatMap((square) => [`x ${square % 8}`, `y ${square >> 3}`]))
        if (labelsOf(racer.message).includes(label)) await racer.press(label);
    });
    await sleep(500);
    const start = performance.now();
    await host.press('Yes, finish');
    const tookMs = performance.now() - start;
    const { endedAt } = await store.read(slot);
    await Promise.all(firing);
    return endedAt === undefined ? Infinity : tookMs;
  }

  private async everyone(play: (player: ScriptedPlayer) => Promise<void>): Promise<void> {
    const arrive = async (player: ScriptedPlayer, index: number) => {
      await sleep((index * ARRIVING_MS) / MOST_RACERS);
      await play(player).catch((error) => {
        if (!(error instanceof LateAnswer)) throw error;
        this.late++;
      });
    };
    await Promise.all(this.players.map(arrive));
  }

  private async win(player: ScriptedPlayer, { buildings }): Promise<void> {
    for (const square of buildings) await this.answered(pressSquare(player, square));
    if (!textOf(player.message).includes('You won')) throw new Error('A board was not won');
  }

  /** A press that was refused would be cheaper than a move, so it stops the benchmark. */
  private async answered(pending: Promise<Outcome>) {
    const start = performance.now();
    const { message } = await pending;
    if (!message) throw new LateAnswer('No answer came within 3 seconds');
    if (message.embeds.length === 0) throw new Error(`A press was not played: ${message.content}`);
    this.waitsMs.push(performance.now() - start);
    return message;
  }
}

async function measure(venue: Venue, way: 'solo' | 'race') {
  const round = new Round(venue);
  const before = await venue.cpuMs();
  await round[way]();
  await sleep(LAST_REDRAW_MS);
  const { waitsMs, late } = round;
  return { cpuMs: ((await venue.cpuMs()) - before) / waitsMs.length, waitsMs, late };
}

async function raceAgainstSolo(venue: Venue): Promise<void> {
  const all = [];
  for (const _ of range(WARM_UP_ROUNDS + ROUNDS))
    all.push({ solo: await measure(venue, 'solo'), race: await measure(venue, 'race') });
  const rounds = all.slice(WARM_UP_ROUNDS).filter(({ solo, race }) => solo.late + race.late === 0);
  const cpuOf = (way: string) => median(rounds.map((round) => round[way].cpuMs)).toFixed(2);
  report('CPU time a press: racing, and alone', `${cpuOf('race')} and ${cpuOf('solo')} ms`);
  reportRatios(
    `Their ratio, in ${rounds.length} rounds with no late answer`,
    rounds.map(({ solo, race }) => race.cpuMs / solo.cpuMs),
    'at most 1.7×',
    (ratio) => ratio <= 1.7,
  );
  const waitsMs = all.flatMap(({ race }) => race.waitsMs);
  const late = sum(all.map(({ race }) => race.late));
  report(`Late or failed, of ${waitsMs.length + late} racing presses`, `${late}`, {
    text: 'none',
    met: late === 0,
  });
  report('The longest wait for an answer', `${Math.max(...waitsMs).toFixed(0)} ms`);
  const finishes = [];
  for (const _ of range(3)) finishes.push(await new Round(venue).finishInPlay());
  const slowest = Math.max(...finishes);
  report('Finish with everyone playing, slowest of 3', `${slowest.toFixed(0)} ms`, {
    text: 'within 1 s',
    met: slowest <= 1000,
  });
}

export async function benchRace(): Promise<void> {
  for (const onRedis of REDIS_SERVER ? [false, true] : [false]) {
    heading(`A Radar race of ${MOST_RACERS}, on ${onRedis ? 'Redis with two processes' : 'SQLite'}`);
    const venue = await Venue.open(onRedis);
    await raceAgainstSolo(venue).finally(() => venue.close());
  }
}
