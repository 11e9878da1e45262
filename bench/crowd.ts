import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { resultsSlot } from '../src/app/leaderboard/records.js';
import { NEW_PLAYER, playerSlot } from '../src/app/player/record.js';
import { Calendar } from '../src/core/days.js';
import { pointOf, range, sum } from '../src/core/grid.js';
import { seededRandom } from '../src/core/random.js';
import { missiles } from '../src/games/missiles/index.js';
import { ScriptedPlayer, textOf } from '../src/stand-in/player.js';
import { StandIn } from '../src/stand-in/stand-in.js';
import { openStore } from '../src/store/open.js';
import { OTHER_SERVER, SERVER } from '../test/support/places.js';
import { REDIS_SERVER, startRedis } from '../test/support/redis.js';
import { scratchFolder, startMeasured } from './arena.js';
import { userId } from './players.js';
import { heading, report, reportRatios } from './report.js';

const today = new Calendar('UTC').dayOf(Date.now());
const deal = missiles.deal(seededRandom('crowd'), {});
const [last, ...earlier] = deal.buildings.map((square) => pointOf(square, 8));
const misses = range(64)
  .filter((square) => !deal.buildings.includes(square))
  .map((square) => pointOf(square, 8));

/** A bot on SQLite, or two on one Redis. */
class Venue {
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
    const envs = onRedis
      ? ['0', '1'].map((SHARD_IDS) => ({ STORE_URL: venue.redis.url, SHARD_COUNT: '2', SHARD_IDS }))
      : [{ STORE_URL: `sqlite://${path}` }];
    venue.bots = [];
    for (const env of envs) venue.bots.push(await startMeasured(venue.discord, venue.folder, { env }));
    return venue;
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

  /** Players who are each one press from winning. */
  async finishers(count: number, kind: string, place) {
    const players = range(count).map(
      () =>
        new ScriptedPlayer(
          this.discord,
          { id: userId(++this.users), username: `player${this.users}` },
          place,
        ),
    );
    await this.put(
      players.map(({ user }, index) => {
        const moves = [...misses.slice(0, 10 + (index % 30)), ...earlier];
        const match = { id: 'm', settings: {}, deal, moves, aim: last[0], gaveUp: false, revealed: false };
        const seat = kind === 'daily' ? { daily: { ...match, day: today } } : { match };
        return [playerSlot(user.id).key, { ...NEW_PLAYER, games: { missiles: seat } }];
      }),
    );
    return players;
  }

  /** Everyone presses at once. */
  async together(players, idFor) {
    const messages = players.map(({ user }) =>
      this.discord.messages.post({ channelId: '1', invoker: user }, { content: '.', flags: 64 }),
    );
    const usage = () => Promise.all(this.bots.map((bot) => bot.usage()));
    const [before, start] = [await usage(), performance.now()];
    const outcomes = await Promise.all(
      players.map((player, index) =>
        player.act('component', { component_type: 2, custom_id: idFor(player.user.id) }, messages[index]),
      ),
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
    const lap = await this.together(players, (user) => `missiles:commit:${user}:m::${last[1]}:${kind}`);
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

async function finishTogether(venue: Venue): Promise<void> {
  const ratios = [];
  for (const _ of range(15)) {
    const [ordinary, daily] = [await venue.win(200, 'ordinary'), await venue.win(200, 'daily')];
    if (ordinary.late + daily.late > 0) throw new Error('A winning press was not played');
    ratios.push(daily.cpuMs / ordinary.cpuMs);
  }
  reportRatios(
    '200 finish together: CPU against ordinary wins',
    ratios.slice(4),
    'at most 2×',
    (ratio) => ratio <= 2,
  );

  const { late, seconds, players } = await venue.win(2000, 'daily');
  const stored = await venue.store.read(resultsSlot('missiles', players[0].place.guildId, today));
  report('2,000 finish together: late or failed', `${late}`, { text: 'none', met: late === 0 });
  report('All done after', `${seconds.toFixed(1)} s`, { text: 'within 10 s', met: seconds <= 10 });
  report('With a place', `${stored.entries.length}`, {
    text: 'everyone',
    met: stored.entries.length === 2000,
  });
}

/** Each day has 2,000 results, from a server of 10,000 players. */
async function viewTogether(venue: Venue): Promise<void> {
  const place = venue.newServer();
  for (const ago of range(30)) {
    const entries = range(2000)
      .map((index) => (index + 700 * ago) % 10_000)
      .map((index) => [userId(index + 1e6), 10 + (index % 40), `player${index}`]);
    await venue.put([[resultsSlot('missiles', place.guildId, today - ago).key, { version: 2, entries }]]);
  }
  const { texts, seconds, peakMb } = await venue.view(await venue.finishers(300, 'ordinary', place));
  const late = texts.filter((text) => !text.includes('Last 30 days')).length;
  report('300 view 30 full days: late or failed', `${late}, in ${seconds.toFixed(1)} s`, {
    text: 'none',
    met: late === 0,
  });
  report('Most memory', `${peakMb.toFixed(0)} MB`, { text: 'under 300 MB', met: peakMb < 300 });
}

export async function benchCrowd(): Promise<void> {
  for (const onRedis of REDIS_SERVER ? [false, true] : [false]) {
    heading(`A server’s crowd, on ${onRedis ? 'Redis with two processes' : 'SQLite'}`);
    for (const trial of [finishTogether, viewTogether]) {
      const venue = await Venue.open(onRedis);
      await trial(venue).finally(() => venue.close());
    }
  }
}
