import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { seededRandom } from '../../src/core/random.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { openStore } from '../../src/store/open.js';
import { shotsAt, winningRoute } from '../support/boards.js';
import { startDiscord } from '../support/discord.js';
import { pressOldButton } from '../support/old-button.js';
import { SERVER } from '../support/places.js';
import { boardOf, reach, salvo, visit, winDaily } from '../support/play.js';
import { launchBot } from '../support/process.js';
import { put } from '../support/stores.js';
import { rowsIn, startTable, storeTools } from '../support/table.js';
import { tempFolder } from '../support/temp.js';

const DAY = 86_400_000;
const MIDNIGHT = Date.UTC(2030, 0, 16);

test('players who start the first Daily together get one board, and the next day another', async () => {
  const { newPlayer, saved, clock } = await startTable();
  const players = range(12).map(() => newPlayer());
  const deals = async () => {
    await Promise.all(players.map((player) => player.command('treasurehunt', { daily: true })));
    const dailies = await Promise.all(players.map((player) => saved(player, 'treasurehunt', 'daily')));
    return [...new Set(dailies.map(({ deal }) => JSON.stringify(deal)))];
  };
  const first = await deals();
  clock.time += DAY;
  const second = await deals();
  expect([first.length, second.length]).toEqual([1, 1]);
  expect(second).not.toEqual(first);
});

test('it is one standard attempt, without hints, beside the ordinary game', async () => {
  const { player, saved, world, discord } = await startTable();
  world.revealBoards = true;
  await player.command('treasurehunt', { size: 12 });
  await player.press('↑ 1');
  await player.press('Menu');
  const { message } = await player.press('Daily');
  expect(labelsOf(message)).not.toContain('Hint');
  expect(boardOf(message)).not.toMatch('💰');
  const { deal, id } = await saved(player, 'treasurehunt', 'daily');
  const forged = `treasurehunt:hint:${player.user.id}:${id}:0::daily`;
  expect(textOf((await pressOldButton(discord, player, forged, true)).message)).toMatch('no hints');

  await visit(player, 8, winningRoute(deal));
  expect(textOf((await player.command('treasurehunt', { daily: true })).message)).toMatch(
    'You won in 10 moves',
  );
  expect(textOf((await player.command('treasurehunt', { daily: true, size: 10 })).message)).toMatch(
    'takes no settings',
  );
  expect(await saved(player, 'treasurehunt')).toMatchObject({ moves: [[0, -1]], deal: { size: 12 } });
});

test('nothing public depends on the Daily’s board', async () => {
  async function publicTrace(seed) {
    const { player, newPlayer, discord, saved, world } = await startTable({ seed });
    const seen = new Set();
    discord.on('change', () => {
      for (const message of discord.messages.visibleTo({ id: '1' }, SERVER.channelId))
        seen.add(`${textOf(message)} ${labelsOf(message)}`);
    });
    await player.command('missiles', { daily: true });
    const { deal } = await saved(player, 'missiles', 'daily');
    world.random = () => () => 0;
    const [x, y] = shotsAt(deal.buildings)[0];
    await player.command('missiles', { daily: true, x, y });
    await player.press('Menu');
    await player.command('missiles');
    const menu = (await player.press('Menu')).message;
    await player.press('Daily');
    const end = (await salvo(player, deal.buildings.slice(1))).message;
    for (const label of ['Review', 'Leaderboard', 'Share', 'Menu']) await player.press(label, end);
    await reach(player, 'Text board');
    await player.press('Stats', menu);
    await player.press('Daily', menu);
    await player.press('Settings', menu);
    await player.press('Emoji board');
    await player.command('missiles');
    const shared = discord.messages
      .visibleTo({ id: '1' }, SERVER.channelId)
      .find((message) => textOf(message).includes('#1 so far'));
    expect((await newPlayer().press('🚀 Missiles', shared)).message.ephemeral).toBe(true);
    return { deal, seen: [...seen] };
  }
  const [one, other] = [await publicTrace('one'), await publicTrace('other')];
  expect(one.deal).not.toEqual(other.deal);
  expect(one.seen).toEqual(other.seen);
  expect(one.seen.join()).toMatch('10 shots · #1 so far');
});

test('a result that cannot reach the leaderboard does not reach the stats either', async () => {
  const table = await startTable();
  const rival = new DatabaseSync(table.path);
  onTestFinished(() => void rival.close());
  rival.exec(
    `CREATE TRIGGER stop BEFORE INSERT ON keyv WHEN new.key LIKE 'results:%' BEGIN SELECT RAISE(FAIL, 'no'); END`,
  );
  expect(textOf((await winDaily(table, table.player)).message)).toMatch('did not count');
  expect(await table.saved(table.player, 'missiles', 'stats')).toBeUndefined();
  rival.exec('DROP TRIGGER stop');
  await winDaily(table, table.player);
  expect((await table.saved(table.player, 'missiles', 'stats')).played).toBe(1);
});

test('finishing is counted once, across double clicks and kill -9', async () => {
  const folder = tempFolder();
  const path = join(folder, 'data', 'games.sqlite');
  const { discord, newPlayer } = await startDiscord();
  const bot = await launchBot(folder, discord);
  const store = await openStore({ kind: 'sqlite', path });
  onTestFinished(() => store.close());
  const { saved } = storeTools(store);
  const players = range(20).map(() => newPlayer());
  const finishers = [];
  for (const player of players) {
    await player.command('missiles', { daily: true });
    const [last, ...others] = (await saved(player, 'missiles', 'daily')).deal.buildings;
    await salvo(player, others);
    const { message } = await player.press(`x ${last % 8}`);
    finishers.push(() => player.press(`y ${last >> 3}`, message));
  }

  // The kill falls while some finishes are stored, some in hand and some not yet begun.
  const first = finishers.map(async (finish, index) => sleep(index).then(finish));
  await first[5];
  await bot.stop('SIGKILL');
  // One that had been deferred would wait for its edit for fifteen minutes.
  for (const { latest } of players) latest.abandon();
  await launchBot(folder, discord);
  await Promise.all([...first, ...finishers.flatMap((finish) => [finish(), finish()])]);

  for (const player of players)
    expect(await saved(player, 'missiles', 'stats')).toMatchObject({ played: 1, won: 1 });
  const { entries } = JSON.parse(rowsIn(path).find(({ key }) => key.startsWith('results')).value).value;
  expect(entries.sort()).toEqual(
    players.map(({ user }) => [user.id, 10, user.username, null, user.username]),
  );
});

test('an untouched Daily from an earlier day neither takes today’s commands nor blocks today’s board', async () => {
  const { player, clock } = await startTable();
  await player.command('missiles', { daily: true });
  clock.time += 5 * DAY;
  expect(textOf((await player.command('missiles', { daily: true, x: 1, y: 1 })).message)).toMatch(
    'no Daily in progress',
  );
  expect(textOf((await player.press('Menu')).message)).not.toMatch('under way');
  expect(textOf((await player.press('Daily')).message)).toMatch('Daily 20 Jan');
});

test('a process whose clock lags does not replace a newer Daily', async () => {
  const { player, clock, saved } = await startTable();
  clock.time = MIDNIGHT;
  await player.command('missiles', { daily: true });
  const daily = await saved(player, 'missiles', 'daily');
  clock.time = MIDNIGHT - 1000;
  expect(textOf((await player.command('missiles', { daily: true })).message)).toMatch('Daily 16 Jan');
  expect(await saved(player, 'missiles', 'daily')).toEqual(daily);
});

test('Menu and Resume lead back to the Daily, whatever is changed between, and a salvo is summed up', async () => {
  const { player, saved } = await startTable();
  await player.command('missiles', { daily: true });
  const { buildings } = (await saved(player, 'missiles', 'daily')).deal;
  const miss = range(64).find((square) => !buildings.includes(square));
  expect(textOf((await salvo(player, [...buildings.slice(0, 2), miss])).message)).toMatch(
    '2 hits in 3 shots',
  );
  await player.press('Menu');
  await reach(player, 'Text board');
  expect(textOf((await player.press('Back')).message)).toMatch(/Daily in progress.*3 moves/s);
  expect(textOf((await player.press('Resume')).message)).toMatch(/Daily 15 Jan.*47 left/s);
  expect(await saved(player, 'missiles')).toBeUndefined();
});

test('a board opened just before midnight takes its first move just after', async () => {
  const { player, clock } = await startTable();
  clock.time = MIDNIGHT - 1000;
  await player.command('treasurehunt', { daily: true });
  clock.time = MIDNIGHT + 1000;
  expect(textOf((await player.press('↑ 1')).message)).toMatch(/Daily 15 Jan.*Moves\n1/s);
});

test('the Treasure Hunt Daily has clues, but a day that was dealt without keeps its rules', async () => {
  const { player, clock, store, saved } = await startTable();
  const deal = treasureHunt.deal(seededRandom('old day'), treasureHunt.standard);
  await put(store, `daily:treasurehunt:${Math.floor(clock.time / DAY)}`, {
    version: 2,
    deal,
    salt: 'salt',
    tombstonesEnd: null,
  });
  expect(fieldOf((await player.command('treasurehunt', { daily: true })).message, 'Found')).toBeUndefined();
  clock.time += DAY;
  expect(fieldOf((await player.command('treasurehunt', { daily: true, clues: true })).message, 'Found')).toBe(
    '–',
  );
  await visit(player, 8, winningRoute((await saved(player, 'treasurehunt', 'daily')).deal));
  expect(textOf((await player.press('Share')).message)).toMatch(/10 moves · #1 so far\n⚡⚡⚡⚡🏆$/u);
});
