import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { realWorld } from '../../src/app/host/world.js';
import { assembleBot } from '../../src/cli/assemble.js';
import { textOf } from '../../src/stand-in/player.js';
import { timeInName } from '../../src/store/sqlite/copies.js';
import { createLog } from '../../src/util/log.js';
import { envFor } from '../support/child.js';
import { startDiscord } from '../support/discord.js';
import { salvo } from '../support/play.js';
import { launch, launchBot } from '../support/process.js';
import { hasRedis, put, redisForTest, slotAt, storeForTest } from '../support/stores.js';
import { rowsIn, storeTools } from '../support/table.js';
import { tempFolder } from '../support/temp.js';

const DAY = 86_400_000;
const MARCH_21 = Date.UTC(2031, 2, 21, 12);

function setHostClock(time) {
  vi.setSystemTime(time);
  onTestFinished(() => vi.useRealTimers());
}

/** The environment of a process whose host's clock is out by so much. */
const hostOutBy = (ms) => ({
  NODE_OPTIONS: `--import=data:text/javascript,Date.now=(real=>()=>real()+${ms})(Date.now)`,
});

/** A bot with its real clock, on a stand-in whose time starts on 21 March. */
async function startSite(address = { kind: 'sqlite', path: join(tempFolder(), 'data/games.sqlite') }) {
  const { discord, newPlayer } = await startDiscord({ tolerated: [10015] });
  discord.aheadMs = MARCH_21 - discord.time;
  const site = { discord, newPlayer, address, player: newPlayer(), logs: [] };
  const log = createLog('info', { write: (line) => site.logs.push(line) });
  site.stop = () => site.bot?.stop().then(() => site.store.close());
  site.restart = async () => {
    await site.stop();
    const store = await storeForTest(address);
    const world = realWorld({ timeZone: 'UTC', revealBoards: false }, store.clock);
    const connection = { token: discord.token, apiUrl: discord.apiUrl };
    const bot = assembleBot(connection, { store, world, log });
    onTestFinished(() => bot.stop());
    Object.assign(site, { store, bot }, storeTools(store));
    await bot.start();
  };
  site.win = async (player = site.player) => {
    const { interaction } = await player.command('missiles', { daily: true });
    await expect.poll(() => textOf(interaction.shown.at(-1))).toMatch('50 left');
    return textOf(
      (await salvo(player, (await site.saved(player, 'missiles', 'daily')).deal.buildings)).message,
    );
  };
  site.keys = async () => {
    const keys = [];
    for await (const rows of site.store.backend.rows()) keys.push(...rows.map(({ key }) => key));
    return keys.filter((key) => !key.startsWith('bot:')).sort();
  };
  await site.restart();
  return site;
}

test.each(['SQLite', ...(hasRedis ? ['Redis'] : [])])(
  'a host that is two years ahead loses nothing on %s, also across a restart, and is told once',
  async (kind) => {
    setHostClock(MARCH_21);
    const site = await startSite(
      kind === 'Redis' ? { kind: 'redis', url: (await redisForTest()).url } : undefined,
    );
    await site.win();
    const before = await site.keys();
    expect(before.map((key) => key.split(':')[0])).toEqual(['daily', 'player', 'results', 'server']);
    const warnings = () => site.logs.filter((line) => /clock is 730 days ahead/.test(line)).length;

    setHostClock(MARCH_21 + 730 * DAY);
    await site.bot.tick();
    expect(warnings()).toBe(1);
    await site.bot.tick();
    expect(textOf((await site.player.press('Leaderboard')).message)).toMatch(/21 Mar.*#1/s);
    expect(warnings()).toBe(1);
    await site.restart();
    expect(await site.keys()).toEqual(before);

    site.discord.aheadMs += 3 * DAY;
    expect(await site.win()).toMatch(/24 Mar.*1-day streak/s);
  },
);

test('a streak is kept through a host that is weeks behind, and one that restarts five days behind', async () => {
  const site = await startSite();
  const ends = [];
  for (const [day, hostsDay] of [0, -20, 2, -2, 4].entries()) {
    setHostClock(MARCH_21 + hostsDay * DAY);
    if (day === 3) await site.restart();
    ends.push(
      /(\d+) Mar.*(\d)-day/s
        .exec(await site.win())
        .slice(1)
        .join(' '),
    );
    site.discord.aheadMs += DAY;
  }
  expect(ends).toEqual(['21 1', '22 2', '23 3', '24 4', '25 5']);
});

test('the days that a machine sleeps through end no streak', async () => {
  setHostClock(MARCH_21);
  const site = await startSite();
  await site.win();
  await Promise.all(site.bot.dispatcher.inHand);
  site.discord.aheadMs += 5 * DAY;
  setHostClock(MARCH_21 + 5 * DAY);
  await site.bot.tick();
  expect(await site.win()).toMatch(/26 Mar.*2-day streak/s);
  expect(site.logs.join()).not.toMatch('clock');
});

test('a mock whose ids are counters plays on the date of its responses', async () => {
  const site = await startSite();
  site.discord.rewrite = (body) => (body.token ? { ...body, id: '7' } : body);
  site.discord.rest.intercept = ({ path, body }) => {
    if (path.startsWith('/interactions/7/')) site.answer = body;
    return path.startsWith('/interactions/') ? { error: new Error('Only its body is wanted') } : undefined;
  };
  void site.player.command('missiles', { daily: true });
  await expect.poll(() => JSON.stringify(site.answer)).toMatch('Daily 21 Mar');
});

test('stored down days that lie ahead are dropped', async () => {
  const site = await startSite();
  const today = Math.floor(MARCH_21 / DAY);
  const down = [
    [today - 9, today - 8],
    [today - 1, today + 700],
    [today + 800, today + 900],
  ];
  await put(site.store, 'bot:uptime', { version: 1, lastDay: today, down });
  await site.restart();
  await site.bot.tick();
  expect((await site.store.read(slotAt('bot:uptime'))).down).toEqual([down[0], [today - 1, today - 1]]);
});

test.each([730, -3000])('commands go by the store’s time on a host that is %i days out', async (days) => {
  const site = await startSite();
  const [leaver, stayer] = [site.player, site.newPlayer()];
  for (const player of [leaver, stayer]) await site.win(player);
  await site.stop();
  const folder = dirname(dirname(site.address.path));
  const env = hostOutBy(MARCH_21 - Date.now() + days * DAY);
  const run = async (...args) => (await launch(folder, env, args).exited).stdout;
  const kinds = (path) =>
    rowsIn(path).flatMap(({ key }) => /^(daily|player|results|server)/.exec(key)?.[0] ?? []);

  const [backup] = /\S+2031-03-21T\d+Z-manual.sqlite/.exec(await run('backup'));
  expect(await run('forget', leaver.user.id)).toMatch('leaderboard results: 1');
  expect(readFileSync(join(folder, 'data/backups/games-deletions.txt'), 'utf8')).toMatch(' 2031-03-21T');
  expect(await run('restore', backup)).toMatch(/left out.*: 1/);
  expect(await run('copy-store', 'sqlite://data/games.sqlite', 'sqlite://copy.sqlite')).toMatch(
    'stores match',
  );
  expect(kinds(join(folder, 'copy.sqlite'))).toEqual(['daily', 'player', 'results', 'server']);

  const bot = await launchBot(folder, site.discord, env);
  await bot.printed(`games-${timeInName(MARCH_21).slice(0, 11)}`);
  await bot.stop('SIGTERM');
  expect(readdirSync(join(folder, 'data')).filter((name) => /replaced.*Z$/.test(name))).toEqual([
    expect.stringContaining('2031-03-21'),
  ]);
  const { stdout } = await launch(folder, { ...env, ...envFor(site.discord) }, ['doctor']).exited;
  expect(stdout.match(/! This machine’s clock is \d+ days \w+/g)).toEqual([
    `! This machine’s clock is ${Math.abs(days)} days ${days > 0 ? 'ahead' : 'behind'}`,
  ]);
});

test.runIf(hasRedis)('Redis is given a lifetime, whatever the date', async () => {
  const redis = await redisForTest();
  const store = await storeForTest({ kind: 'redis', url: redis.url });
  store.clock.observeDate(Date.UTC(2020, 0), performance.now());
  await put(store, 'brief', 1, 5 * DAY);
  expect(Math.round((await redis.command('PTTL', 'grid-games::brief')) / DAY)).toBe(5);
});
