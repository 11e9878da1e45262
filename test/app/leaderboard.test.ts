import { expect, test, vi } from 'vitest';
import { resultsSlot } from '../../src/app/leaderboard/records.js';
import { dayOf } from '../../src/core/days.js';
import { range } from '../../src/core/grid.js';
import { fieldOf, textOf } from '../../src/stand-in/player.js';
import { DM, OTHER_SERVER, SERVER } from '../support/places.js';
import { fireAt, giveUp, winDaily } from '../support/play.js';
import { rowsIn, startTable } from '../support/table.js';

const DAY = 86_400_000;

/** The two tables as a player sees them, with each user id cut to its last digits. */
async function tablesFor(player) {
  await player.command('missiles');
  await player.press('Menu');
  const { message } = await player.press('Leaderboard');
  expect(message.pinged).toEqual([]);
  return message.embeds[0].fields.map(({ value }) => value.replace(/\*\*|<@40+|>/g, '').split('\n'));
}

test('ties share a place, losses come last, and the viewer is shown beyond the top ten', async () => {
  const table = await startTable();
  await table.player.command('missiles', { daily: true });
  await fireAt(table.player, [0]);
  await giveUp(table.player);
  for (const shots of [12, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20])
    await winDaily(table, table.newPlayer(), shots);
  const [today] = await tablesFor(table.player);
  expect(today.slice(0, 4)).toEqual(['#1 3 10 shots', '#2 2 12 shots', '#2 4 12 shots', '#4 5 13 shots']);
  expect(today.slice(9)).toEqual(['#10 11 19 shots', '#12 1 lost (you)']);
});

test('thirty days rank by wins and then by moves, and the thirty-first drops out', async () => {
  const table = await startTable();
  const [first, second, third] = [table.player, table.newPlayer(), table.newPlayer()];
  await winDaily(table, first, 30);
  table.clock.time += 29 * DAY;
  await Promise.all([winDaily(table, first, 21), winDaily(table, second, 11), winDaily(table, third, 11)]);
  expect((await tablesFor(first))[1].map((line) => line.replace(/^#2 \d/, '#2'))).toEqual([
    '#1 1 2 wins, average 25.5 (you)',
    '#2 1 win, average 11',
    '#2 1 win, average 11',
  ]);
  table.clock.time += DAY;
  expect((await tablesFor(first))[1][2]).toBe('#3 1 1 win, average 21 (you)');
});

test('servers are separate, a result joins wherever its player looks, and a DM explains itself', async () => {
  const table = await startTable();
  const { player } = table;
  player.place = DM;
  await winDaily(table, player);
  expect(textOf((await player.press('Leaderboard')).message)).toMatch('belong to servers');
  player.place = SERVER;
  for (const _ of [1, 2]) expect((await tablesFor(player))[0]).toEqual(['#1 1 10 shots (you)']);
  expect((await tablesFor(table.newPlayer(OTHER_SERVER)))[0]).toEqual([expect.stringMatching('Nobody')]);
});

test('a leaderboard reads thirty keys, and a day keeps its best thousand', async () => {
  const table = await startTable();
  const slot = resultsSlot('missiles', SERVER.guildId, dayOf(table.clock.time));
  await table.store.transact(async (transaction) => {
    await transaction.get(slot);
    transaction.set(slot, { version: 1, entries: range(1000).map((index) => [String(index + 1), 20]) });
  });
  await winDaily(table, table.player, 15);
  const { entries } = await table.store.read(slot);
  expect([entries.length, entries[0]]).toEqual([1000, [table.player.user.id, 15]]);

  const reads = vi.spyOn(table.store.backend.adapter, 'get');
  expect(fieldOf((await table.player.press('Leaderboard')).message, 'Today, 15 Jan')).toMatch('(you)');
  expect(reads.mock.calls.map(([key]) => key.split(':')[0]).sort()).toEqual([
    'player',
    ...new Array(30).fill('results'),
  ]);
});

test('old days are swept, and players are not', async () => {
  const table = await startTable();
  await winDaily(table, table.player);
  const kindsAfter = async (days) => {
    await table.store.backend.sweep(Date.now() + days * DAY);
    return rowsIn(table.path).map(({ key }) => key.split(':')[0]);
  };
  expect(await kindsAfter(0.4)).toEqual(['daily', 'player', 'results']);
  expect(await kindsAfter(29.4)).toEqual(['player', 'results']);
  expect(await kindsAfter(29.6)).toEqual(['player']);
});
