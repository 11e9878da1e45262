import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { fieldOf, textOf } from '../../src/stand-in/player.js';
import { envFor, freePort } from '../support/child.js';
import { startDiscord } from '../support/discord.js';
import { OTHER_SERVER, SERVER } from '../support/places.js';
import { salvo } from '../support/play.js';
import { launch, launchBot } from '../support/process.js';
import { relayTo } from '../support/relay.js';
import { hasRedis, lossyRelay, put, redisForTest, slotAt, storeForTest } from '../support/stores.js';
import { startTable, storeTools } from '../support/table.js';
import { tempFolder } from '../support/temp.js';

describe.runIf(hasRedis)('on Redis', () => {
  test.each([
    ['killed', (redis) => redis.kill(), (redis) => redis.start(), {}],
    ['frozen', (redis) => redis.freeze(), (redis) => redis.thaw(), { mayHaveWritten: true }],
    [
      'out of memory',
      (redis) => redis.command('CONFIG', 'SET', 'maxmemory', '1'),
      (redis) => redis.command('CONFIG', 'SET', 'maxmemory', '0'),
      { mayHaveWritten: false, message: expect.stringMatching('OOM') },
    ],
  ])('a write fails while it is %s, and works again afterwards', async (_, harm, heal, failure) => {
    const redis = await redisForTest();
    const store = await storeForTest({ kind: 'redis', url: redis.url });
    await put(store, 'a', 1);
    await put(store, 'b', 1);
    await harm(redis);
    await expect(put(store, 'b', 2)).rejects.toMatchObject({ name: 'StoreFailure', ...failure });
    await heal(redis);
    await put(store, 'b', 3);
    expect([await store.read(slotAt('a')), await store.read(slotAt('b'))]).toEqual([1, 3]);
  });

  test.each(['yes', 'no'])('a write follows a failover, with replica-serve-stale-data %s', async (stale) => {
    const old = await redisForTest('--replica-serve-stale-data', stale);
    const promoted = await redisForTest();
    const relay = await relayTo(old);
    const store = await storeForTest({ kind: 'redis', url: relay.url });
    await put(store, 'a', 1);
    relay.target = promoted;
    await old.command('REPLICAOF', '127.0.0.1', `${promoted.port}`);
    await Promise.all(range(5).map((index) => put(store, `b${index}`, 2)));
    expect(await promoted.command('DBSIZE')).toBe(5);
  });

  test('play goes on after a proxy has swallowed a connection and the next one’s handshake', async () => {
    const relay = await relayTo(await redisForTest());
    const store = await storeForTest({ kind: 'redis', url: `${relay.url}/1` });
    await put(store, 'a', 1);
    relay.isSilent = true;
    await expect(put(store, 'a', 2)).rejects.toMatchObject({ name: 'StoreFailure' });
    relay.isSilent = false;
    await expect.poll(() => put(store, 'a', 3).catch(() => 'failed')).toBeUndefined();
  });

  test('a move whose reply from Redis is lost is made once, and answered as made', async () => {
    const relay = await lossyRelay(await redisForTest());
    const { player, saved } = await startTable({ redisUrl: relay.url });
    await player.command('treasurehunt', { size: 8 });
    for (const move of [() => player.command('treasurehunt', { move: 'up' }), () => player.press('↑ 2')]) {
      relay.repliesToLose = 1;
      expect(textOf((await move()).message)).toMatch('Pick left/right');
      expect(relay.repliesToLose).toBe(0);
    }
    expect((await saved(player, 'treasurehunt')).moves).toEqual([
      [0, -1],
      [0, -2],
    ]);
  });

  test('two processes: one registers, and a player pressing on both loses and doubles nothing', async () => {
    const { url } = await redisForTest();
    const { discord, newPlayer, requests } = await startDiscord();
    const shard = (id) =>
      launchBot(tempFolder(), discord, { STORE_URL: url, SHARD_COUNT: '2', SHARD_IDS: id });
    await shard('1');
    expect(requests.filter(({ path }) => /applications\/\d+\/commands$/.test(path))).toEqual([]);
    await shard('0');
    expect(discord.commands.overwrites).toBe(1);
    const { saved } = storeTools(await storeForTest({ kind: 'redis', url }));
    const inBoth = (player, act) =>
      [SERVER, OTHER_SERVER].map((place, side) => {
        player.place = place;
        return act(side);
      });

    const players = range(6).map(() => newPlayer());
    const play = async (player) => {
      await Promise.all(inBoth(player, () => player.command('missiles', { daily: true })));
      const { buildings } = (await saved(player, 'missiles', 'daily')).deal;
      const shots = range(64)
        .filter((square) => !buildings.includes(square))
        .slice(0, 20);
      const fire = (square) => player.command('missiles', { daily: true, x: square % 8, y: square >> 3 });
      await Promise.all(range(10).flatMap((pair) => inBoth(player, (side) => fire(shots[2 * pair + side]))));
      const stored = (await saved(player, 'missiles', 'daily')).moves.map(([x, y]) => y * 8 + x);
      expect(stored.sort((a, b) => a - b)).toEqual(shots);

      await player.command('missiles', { daily: true });
      await salvo(player, buildings.slice(1));
      const { message } = await player.press(`x ${buildings[0] % 8}`);
      await Promise.all(inBoth(player, () => player.press(`y ${buildings[0] >> 3}`, message)));
      expect(await saved(player, 'missiles', 'stats')).toMatchObject({ played: 1, won: 1 });
      const end = player.message;
      await Promise.all(inBoth(player, () => player.press('Leaderboard', end)));
      return end;
    };
    const [end] = await Promise.all(players.map(play));
    for (const { message } of await Promise.all(
      inBoth(players[0], () => players[0].press('Leaderboard', end)),
    )) {
      expect(fieldOf(message, 'This month').match(/#1.* 100 points/g)).toHaveLength(6);
    }
  });

  test('it refuses a Redis that would lose games, and never shows the password', async () => {
    const { port } = await redisForTest(
      '--appendonly',
      'no',
      '--maxmemory',
      '99mb',
      '--maxmemory-policy',
      'allkeys-lru',
      '--requirepass',
      'hunter#2',
    );
    const { discord } = await startDiscord();
    const envWith = (password, at = port) => ({
      ...envFor(discord),
      LOG_LEVEL: 'trace',
      STORE_URL: `redis://:${password}@127.0.0.1:${at}`,
    });
    const ends = [
      await launch(tempFolder(), envWith('hunter%232')).exited,
      await launch(tempFolder(), envWith('hunter%232'), ['doctor']).exited,
      await launch(tempFolder(), envWith('hunter3')).exited,
      await launch(tempFolder(), envWith('hunter#2')).exited,
      await launch(tempFolder(), envWith('hunter3', await freePort())).exited,
    ];
    const said = ends.map(({ status, stdout, stderr }) => `${status} ${stdout}${stderr}`);
    const expected = [
      /^1 .*no append-only.*noeviction/s,
      /^1 .*✘ Store.*appendonly/s,
      /^1 .*WRONGPASS.*\n.*password.*\n$/,
      /^1 STORE_URL.*\n.*percent-encoded/,
      /^1 .*ECONNREFUSED/,
    ];
    expect(said).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    expect(said.join()).not.toMatch('hunter');
  });
});
