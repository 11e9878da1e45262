import { expect, test } from 'vitest';
import { Calendar } from '../../src/core/days.js';
import { fieldOf, textOf } from '../../src/stand-in/player.js';
import { eraseData, fireAt, giveUp, salvo, winDaily } from '../support/play.js';
import { startTable } from '../support/table.js';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

async function streaksOf(player) {
  await player.command('missiles');
  await player.press('Menu');
  const { message } = await player.press('Stats');
  return ['Daily streak', 'Longest streak'].map((name) => Number.parseInt(fieldOf(message, name), 10));
}

const openDaily = async (player) => textOf((await player.command('missiles', { daily: true })).message);

test('playing every evening in New York keeps a streak', async () => {
  const table = await startTable();
  for (const [index, time] of ['15T18:30', '16T18:30', '17T19:30'].entries()) {
    table.clock.time = Date.parse(`2030-01-${time}-05:00`);
    await winDaily(table, table.player);
    expect(await streaksOf(table.player)).toEqual([index + 1, index + 1]);
  }
});

test('two missed days end a streak, and a Daily with no moves is no day played', async () => {
  const table = await startTable();
  const { player, clock } = table;
  await winDaily(table, player);
  clock.time += DAY;
  await winDaily(table, player);
  clock.time += 2.5 * DAY - 1;
  await openDaily(player);
  await giveUp(player);
  expect(await streaksOf(player)).toEqual([2, 2]);
  clock.time += 1;
  expect(await streaksOf(player)).toEqual([0, 2]);
  await winDaily(table, player);
  expect(await streaksOf(player)).toEqual([1, 2]);
});

test('an unfinished Daily keeps the streak that it can still extend, and counts for its own day', async () => {
  const table = await startTable();
  const { player, clock, saved } = table;
  await winDaily(table, player);
  clock.time += 2 * DAY;
  await openDaily(player);
  const [first, ...others] = (await saved(player, 'missiles', 'daily')).deal.buildings;
  await fireAt(player, [first]);
  clock.time += DAY;
  expect(await streaksOf(player)).toEqual([1, 1]);
  expect(await openDaily(player)).toMatch(/Daily 17 Jan.*Finish this one/s);
  await salvo(player, others);
  await winDaily(table, player);
  expect(await streaksOf(player)).toEqual([3, 3]);
});

test('a time zone that puts the date back grants no second try, even after deleting', async () => {
  const table = await startTable();
  const { player, clock, world } = table;
  await winDaily(table, player);
  clock.time += 13 * HOUR;
  await winDaily(table, player);
  world.calendar = new Calendar('America/New_York');
  expect(await openDaily(player)).toMatch(/Daily 16 Jan.*You won.*<t:1894856400:R>/s);
  expect(await streaksOf(player)).toEqual([2, 2]);
  await eraseData(player);
  expect(await openDaily(player)).toMatch('had your try');
  clock.time += 5 * HOUR;
  expect(await openDaily(player)).toMatch('had your try');
  clock.time += DAY;
  expect(await openDaily(player)).toMatch(/Daily 17 Jan.*50 left/s);
});

test('a day that outlasts its tombstones gets a new board', async () => {
  const table = await startTable();
  const { player, clock, world, saved, newPlayer } = table;
  await winDaily(table, player);
  const { deal } = await saved(player, 'missiles', 'daily');
  await eraseData(player);
  clock.time += 13 * HOUR;
  world.calendar = new Calendar('America/New_York');
  const later = newPlayer();
  expect(await openDaily(later)).toMatch('Daily 15 Jan');
  expect((await saved(later, 'missiles', 'daily')).deal).not.toEqual(deal);
});

test('a time zone that puts the date forward loses no streak', async () => {
  const table = await startTable();
  await winDaily(table, table.player);
  table.clock.time += 2 * DAY + 6 * HOUR;
  table.world.calendar = new Calendar('Asia/Tokyo');
  expect(textOf((await winDaily(table, table.player)).message)).toMatch(/Daily 18 Jan.*2-day streak/s);
});

test.each([false, true])(
  'a Daily opened while the clock was a year ahead locks nobody out (won: %s)',
  async (won) => {
    const table = await startTable();
    const { player, clock } = table;
    clock.time += 365 * DAY;
    await (won ? winDaily(table, player) : openDaily(player));
    clock.time -= 364 * DAY;
    expect(textOf((await winDaily(table, player)).message)).toMatch(/Daily 16 Jan.*You won/s);
    clock.time += DAY;
    await winDaily(table, player);
    expect((await streaksOf(player))[0]).toBeGreaterThanOrEqual(2);
  },
);

test('days on which the bot was down end no streak, and days on which it was up do', async () => {
  const table = await startTable();
  const { player, clock } = table;
  await winDaily(table, player);
  clock.time += 4 * DAY;
  await table.restart();
  expect(await streaksOf(player)).toEqual([1, 1]);
  await winDaily(table, player);
  clock.time += DAY;
  expect(textOf((await player.command('missiles', { daily: true })).recap)).toMatch('streak: 2 days');
  expect(await streaksOf(player)).toEqual([2, 2]);

  clock.time += 2 * DAY;
  await table.newPlayer().command('radar');
  await table.restart();
  expect(await streaksOf(player)).toEqual([0, 2]);
});
