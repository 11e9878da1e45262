import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { controlsOf, fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { boardOf, followUp, pressSquare, reach, winDaily } from '../support/play.js';
import { startTable } from '../support/table.js';

const missesOf = ({ buildings, clues }) =>
  range(25).filter((square) => ![...buildings, ...clues].includes(square));

async function winRadarDaily({ saved, clock }, player, seconds, misses = 0) {
  await player.command('radar', { daily: true });
  const { deal } = await saved(player, 'radar', 'daily');
  clock.time += 1000 * seconds;
  for (const square of [...missesOf(deal).slice(0, misses), ...deal.buildings])
    await pressSquare(player, square);
  return player.message;
}

test('five quick presses on the first board win, and a double click is one shot', async () => {
  const { player, saved, discord } = await startTable();
  const { message } = await player.command('radar');
  const { deal } = await saved(player, 'radar');
  expect(textOf(message)).toMatch(/third miss loses.*8 squares around/s);
  expect(labelsOf(message).join('')).toBe(boardOf(message).replaceAll(/\n|\uFE0F|\u20E3/gu, ''));
  expect(controlsOf(message).map(({ style }) => style === 2)).toEqual(
    range(25).map((square) => deal.clues.includes(square)),
  );

  discord.rest.roundTripMs = 50;
  await Promise.all(
    [deal.buildings[0], ...deal.buildings].map((square) => pressSquare(player, square, message)),
  );
  expect([fieldOf(player.message, 'Missiles'), fieldOf(player.message, 'Hits')]).toEqual([
    '2 left',
    '5 of 5',
  ]);
  expect(textOf(player.message)).toMatch('You won');
  expect(fieldOf((await reach(player, 'Stats')).message, 'Wins by misses')).toMatch(/^```\n +0 █+ 1\n/);
});

test('three misses by command lose, and Review proves a square for each', async () => {
  const { player, saved } = await startTable();
  await player.command('radar');
  const { deal } = await saved(player, 'radar');
  expect((await player.command('radar', { x: 0, y: 4 })).message.content).toMatch('0,4 is open already');
  for (const square of missesOf(deal).slice(0, 3))
    await player.command('radar', { x: square % 5, y: Math.floor(square / 5) });
  expect(boardOf(player.message).match(/🏭/gu)).toHaveLength(5);
  expect(textOf(player.message)).toMatch('that was your third miss');
  const review = textOf((await player.press('Review')).message);
  expect(review.match(/Shot \d missed/g)).toHaveLength(3);
  expect(review).toMatch(/🎯.*🅰️ is a \d/s);
  expect(review).not.toMatch(/\d,\d|par|Accuracy/);
});

test('on the text board each button names its square', async () => {
  const { player } = await startTable();
  await player.command('treasurehunt');
  await reach(player, 'Text board');
  const { message } = await player.command('radar');
  expect(labelsOf(message).slice(4, 7)).toEqual(['4,0', '0,1: 1', '1,1']);
  expect(message.content).toMatch(/```\n {4}0 1 2 3 4\n0 \|( [-\d]){5}\n/);
});

test('the Daily ranks by shots and then by time, is shared, and is in the recap', async () => {
  const table = await startTable();
  const { player, newPlayer, clock, discord } = table;
  await winRadarDaily(table, newPlayer(), 5, 1);
  await winRadarDaily(table, newPlayer(), 75);
  const end = await winRadarDaily(table, player, 42);
  const ranking = '**#1** player1 · 0:42.0\n**#2** player3 · 1:15.0\n**#3** player2 · 0:05.0 · 1 miss';
  expect(fieldOf((await player.press('Leaderboard', end)).message, 'Today').replace(' (you)', '')).toBe(
    ranking,
  );
  expect(textOf((await player.press('Share', end)).message)).toMatch(/Radar · 0:42.0 · #1 so far$/);
  clock.time += 86_400_000;
  const { recap } = await player.command('radar', { daily: true });
  expect(fieldOf(recap, '🛰️ Radar')).toBe(`${ranking}\n👑 Leading this month: player1 · 100 points`);
  expect((await followUp(discord, player, /Daily 16 Jan/)).ephemeral).toBe(true);
});

test('an end screen offers the Dailies not yet done, and Radar’s clock waits for Start', async () => {
  const table = await startTable();
  const { player, clock, saved } = table;
  const offers = (message) => labelsOf(message).filter((label) => /Hunt|Radar|Missiles/.test(label));
  const end = (await winDaily(table, player)).message;
  expect(offers(end)).toEqual(['🧭 Treasure Hunt', '🛰️ Radar']);
  expect((await player.press('🛰️ Radar')).kind).toBe('posted');
  clock.time += 60_000;
  await player.press('Start');
  clock.time += 2000;
  for (const square of (await saved(player, 'radar', 'daily')).deal.buildings)
    await pressSquare(player, square);
  expect([offers(player.message), /Time: (.*)/.exec(textOf(player.message))[1]]).toEqual([
    ['🧭 Treasure Hunt'],
    '0:02.0',
  ]);
});
