import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { NEW_PLAYER, playerSlot } from '../src/app/records/player.js';
import { Calendar } from '../src/core/days.js';
import { pointOf, range, sum } from '../src/core/grid.js';
import { seededRandom } from '../src/core/random.js';
import { missiles } from '../src/games/missiles/index.js';
import { ScriptedPlayer, textOf } from '../src/stand-in/player.js';
import { StandIn } from '../src/stand-in/stand-in.js';
import { openStore } from '../src/store/open.js';
import { pressOldButton } from '../test/support/old-button.js';
import { OTHER_SERVER, SERVER } from '../test/support/places.js';
import { startRedis } from '../test/support/redis.js';
import { scratchFolder, startMeasured } from './arena.js';
import { userId } from './players.js';

export const today = new Calendar('UTC').dayOf(Date.now());
const deal = missiles.deal(seededRandom('crowd'), {});
const [last, ...earlier] = deal.buildings.map((square) => pointOf(square, 8));
const misses = range(64)
  .filter((square) => !deal.buildings.includes(square))
  .map((square) => pointOf(square, 8));

/** A bot on SQLite, or two on one Redis. */
export class Venue {
  users = 0;
  servers = 0n;

  static async open(onRedis: boolean) {
    const venue = new Venue();
    venue.folder = scratchFolder();
    venue.redis = onRedis ? await startRedis(venue.folder) : undefined;
    const path = join(venue.folder, 'games.sqlite');
    venue.store = await openStore(
      onRedis ? { kind: 'redis', url: venue.redis.url } : { kind: 'sqlite', path },
    );
    venue.discord = await StandIn.start();
    venue.envs = onRedis
      ? ['0', '1'].map((SHARD_IDS) => ({ STORE_URL: venue.redis.url, SHARD_COUNT: '2', SHARD_IDS }))
      : [{ STORE_URL: `sqlite://${path}` }];
    await venue.start();
    return venue;
  }

  async start() {
    this.bots = [];
    for (const env of this.envs) this.bots.push(await startMeasured(this.discord, this.folder, { env }));
  }

  /** A server that nobody has played in. Consecutive ones are on different shards. */
  newServer() {
    const base = this.servers++ % 2n === 0n ? SERVER : OTHER_SERVER;
    return { ...base, guildId: String(BigInt(base.guildId) + this.servers) };
  }

  put(records) {
    return this.store.backend.swap(
      records.map(([key, value]) => ({ key, expected: undefined, next: JSON.stringify({ value }) })),
    );
  }

  newPlayers(count: number, place) {
    return range(count).map(
      () =>
        new ScriptedPlayer(
          this.discord,
          { id: userId(++this.users), username: `player${this.users}` },
          place,
        ),
    );
  }

  /** The CPU time that the bots have used so far. */
  async cpuMs() {
    return sum(await Promise.all(this.bots.map(async (bot) => (await bot.usage()).cpuMs)));
  }

  /** Players who are each one press from winning. */
  async finishers(count: number, kind: string, place) {
    const players = this.newPlayers(count, place);
    await this.put(
      players.map(({ user }, index) => {
        const moves = [...misses.slice(0, 10 + (index % 30)), ...earlier];
        const match = { id: 'm', settings: {}, deal, moves, aim: last[0], gaveUp: false, revealed: false };
        const seat = kind === 'daily' ? { daily: { ...match, day: today } } : { match };
        return [playerSlot(user.id).key, { version: 5, ...NEW_PLAYER, games: { missiles: seat } }];
      }),
    );
    return players;
  }

  /** Everyone presses at once. */
  async together(players, idFor) {
    const usage = () => Promise.all(this.bots.map((bot) => bot.usage()));
    const [before, start] = [await usage(), performance.now()];
    const outcomes = await Promise.all(
      players.map((player) => pressOldButton(this.discord, player, idFor(player.user.id), true)),
    );
    const [seconds, after] = [(performance.now() - start) / 1000, await usage()];
    return {
      seconds,
      texts: outcomes.map(({ message }) => (message ? textOf(message) : '')),
      late: outcomes.filter(({ kind }) => kind === 'failed').length,
      cpuMs: sum(after.map(({ cpuMs }, index) => cpuMs - before[index].cpuMs)),
      peakMb: Math.max(...after.map(({ peakMb }) => peakMb)),
    };
  }

  async win(count: number, kind: string) {
    const players = await this.finishers(count, kind, this.newServer());
    const lap = await this.together(players, (user) => `missiles:row:${user}:m::${last[1]}:${kind}`);
    return { ...lap, players, late: lap.texts.filter((text) => !text.includes('You won')).length };
  }

  view(players) {
    return this.together(players, (user) => `missiles:leaderboard:${user}:::`);
  }

  async close() {
    await Promise.all(this.bots.map((bot) => bot.stop('SIGTERM')));
    await this.store.close();
    await this.discord.close();
    await this.redis?.kill();
    rmSync(this.folder, { recursive: true });
  }
}
