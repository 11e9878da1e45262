import { expect, test, vi } from 'vitest';
import { resultsSlot } from '../../src/app/records/results.js';
import { range } from '../../src/core/grid.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { DM, OTHER_SERVER, SERVER } from '../support/places.js';
import { eraseData, fireAt, giveUp, winDaily } from '../support/play.js';
import { put } from '../support/stores.js';
import { rowsIn, startTable } from '../support/table.js';

const DAY = 86_400_000;

async function leaderboardOf(player) {
  await player.command('missiles');
  await player.press('Menu');
  return (await player.press('Leaderboard')).message;
}

/** Today, yesterday and the month as a player sees them, with each name cut to its number. */
async function tablesFor(player) {
  const message = await leaderboardOf(player);
  expect(message.pinged).toEqual([]);
  return message.embeds[0].fields.map(({ value }) => value.replace(/\*\*|player| ·/g, '').split('\n'));
}

const keyAgo = ({ world, clock }, days) =>
  resultsSlot('missiles', SERVER.guildId, world.calendar.dayOf(clock.time) - days).key;

test('ties share a place, losses come last, and the viewer is shown beyond the top ten', async () => {
  const table = await startTable();
  await table.player.command('missiles', { daily: true });
  await fireAt(table.player, [0]);
  await giveUp(table.player);
  for (const shots of [12, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20])
    await winDaily(table, table.newPlayer(), shots);
  const [today] = await tablesFor(table.player);
  expect(today.slice(0, 4)).toEqual(['#1 3 10 shots', '#2 2 12 shots', '#2 4 12 shots', '#4 5 13 shots']);
  expect(today.slice(9)).toEqual(['#10 11 19 shots', '1 lost (you)']);
  table.clock.time += DAY;
  expect((await tablesFor(table.player))[1]).toEqual(today);
});

test('a month adds up points, and two winning days make no champion', async () => {
  const table = await startTable();
  const [first, second, third] = [table.player, table.newPlayer(), table.newPlayer()];
  await winDaily(table, first, 30);
  table.clock.time += 16 * DAY;
  await Promise.all([winDaily(table, second, 11), winDaily(table, third, 11)]);
  expect(fieldOf((await winDaily(table, first, 21)).message, 'Daily')).toMatch(
    /#3\*\* of 3 so far, worth 34 points.*month so far: 134 points/s,
  );
  expect(
    (await tablesFor(first))[2].map((line) => line.replace(/^#2 \d/, '#2').replace('\u00A0', ' ')),
  ).toEqual(['#1 1 134 points 🥇 1 (you)', '#2 100 points 🥇 1', '#2 100 points 🥇 1']);
  table.clock.time += 28 * DAY;
  const tables = await leaderboardOf(first);
  expect([fieldOf(tables, 'This month'), fieldOf(tables, '🏆 Champion: January')]).toEqual([
    'Nobody has a result.',
    undefined,
  ]);
});

test('two who are called the same get their usernames', async () => {
  const table = await startTable();
  for (const nick of ['Sam', 'sam\u200B', 'Kim']) {
    const player = table.newPlayer();
    player.user.nick = nick;
    await winDaily(table, player);
  }
  expect(fieldOf(await leaderboardOf(table.player), 'Today').match(/(?<=\* ).*(?= ·)/g)).toEqual([
    'Sam\u00A0`@player2`',
    'sam\u00A0`@player3`',
    'Kim',
  ]);
});

test('servers are separate, a result joins wherever its player looks, and a DM explains itself', async () => {
  const table = await startTable();
  const { player } = table;
  player.place = DM;
  await winDaily(table, player);
  expect(textOf((await player.press('Leaderboard')).message)).toMatch('belong to servers');
  player.place = SERVER;
  for (const _ of [1, 2]) expect((await tablesFor(player))[0]).toEqual(['#1 1 10 shots (you)']);
  expect((await tablesFor(table.newPlayer(OTHER_SERVER)))[0][0]).toMatch('Nobody');
});

test('everyone has a place, and a crowd of viewers reads each past day once', async () => {
  const table = await startTable();
  const entries = range(1500).map((index) => [String(index + 1), 20, `n${index}`]);
  for (const ago of range(30)) await put(table.store, keyAgo(table, ago), { version: 2, entries }, DAY);
  const reads = vi.spyOn(table.store.backend.adapter, 'get');
  await winDaily(table, table.player, 25);
  const viewers = range(20).map(() => table.newPlayer());
  for (const viewer of viewers) await viewer.command('missiles').then(() => viewer.press('Menu'));
  const earlier = reads.mock.calls.length;
  await Promise.all(viewers.map((viewer) => viewer.press('Leaderboard')));
  expect(fieldOf((await table.player.press('Leaderboard')).message, 'Today')).toMatch(/#1501.*\(you\)/);
  const readsOf = (ago) =>
    reads.mock.calls.slice(earlier).filter(([key]) => key === keyAgo(table, ago)).length;
  // The recap and the Daily's end have added them up already.
  expect([readsOf(29), readsOf(10), readsOf(1)]).toEqual([0, 0, 0]);
  expect(readsOf(0)).toBeLessThan(viewers.length);
});

test('a past day changes at once when its player deletes their data', async () => {
  const table = await startTable();
  const { player, clock, path } = table;
  const viewer = table.newPlayer();
  player.user.nick = '**<@1>** https://a.b';
  await winDaily(table, player);
  clock.time += DAY;
  const yesterday = async () => fieldOf(await leaderboardOf(viewer), 'Yesterday');
  expect(await yesterday()).toBe('**#1** `**<@1>** https://…` · 10 shots');
  await eraseData(player);
  expect(await yesterday()).toMatch('Nobody');
  expect(JSON.stringify(rowsIn(path))).not.toMatch('https');
});

test('older entries keep their mentions, and Post shows everyone the tables once', async () => {
  const table = await startTable();
  await put(table.store, keyAgo(table, 0), { version: 1, entries: [['77', 12]] }, DAY);
  await winDaily(table, table.player);
  const { message } = await table.player.press('Leaderboard');
  const [first, second] = await Promise.all([1, 2].map(() => table.player.press('Post', message)));
  expect([first.message.ephemeral, first.message.pinged, second.message.ephemeral]).toEqual([
    false,
    [],
    true,
  ]);
  expect(fieldOf(first.message, 'Today')).toBe('**#1** player1 · 10 shots\n**#2** <@77> · 12 shots');
  expect(labelsOf(first.message)).toEqual(['Play today’s Daily']);
});

test('old days are swept, and players are not', async () => {
  const table = await startTable();
  await winDaily(table, table.player);
  const kindsAfter = async (days) => {
    await table.store.backend.sweep(table.clock.time + days * DAY);
    return rowsIn(table.path).map(({ key }) => key.split(':')[0]);
  };
  expect(await kindsAfter(0.4)).toEqual(['daily', 'player', 'results', 'server']);
  expect(await kindsAfter(62.4)).toEqual(['player', 'results', 'server']);
  expect(await kindsAfter(62.6)).toEqual(['player', 'server']);
});

test('looking again changes no total', async () => {
  const table = await startTable();
  await winDaily(table, table.player, 20);
  table.clock.time += DAY;
  await winDaily(table, table.player, 10);
  for (const _ of range(3))
    expect((await tablesFor(table.player))[2]).toEqual(['#1 1 200 points 🥇\u00A02 (you)']);
});

test('each day keeps the name that it was played under, and the month takes the latest', async () => {
  const table = await startTable();
  for (const nick of ['Before', 'After']) {
    table.clock.time += DAY;
    table.player.user.nick = nick;
    await winDaily(table, table.player);
  }
  const names = (await tablesFor(table.player)).map(([line]) => line.split(' ')[1]);
  expect(names).toEqual(['After', 'Before', 'After']);
});
