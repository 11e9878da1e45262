import { expect, test } from 'vitest';
import { clockTime } from '../../src/app/screen/text.js';
import { range } from '../../src/core/grid.js';
import { fieldOf, textOf } from '../../src/stand-in/player.js';
import { SERVER } from '../support/places.js';
import { pressSquare, reach } from '../support/play.js';
import { put } from '../support/stores.js';
import { startTable } from '../support/table.js';

const DAY = 86_400_000;

async function winRadar({ saved, clock }, player, ms, { daily = false, misses = 0 } = {}) {
  await player.command('radar', daily ? { daily } : {});
  const { buildings, clues } = (await saved(player, 'radar', daily ? 'daily' : 'match')).deal;
  const empties = range(25).filter((square) => ![...buildings, ...clues].includes(square));
  clock.time += ms;
  for (const square of [...empties.slice(0, misses), ...buildings]) await pressSquare(player, square);
  return textOf(player.message);
}

test.each([
  [0, '0:00.0'],
  [59_999, '0:59.9'],
  [65_300, '1:05.3'],
  [3_600_000, '1:00:00.0'],
  [DAY + 5000, '24:00:05.0'],
])('%i ms reads %s', (ms, text) => {
  expect(clockTime(ms)).toBe(text);
});

test('Stats gives the best and the usual time of clean wins, and a new best is announced', async () => {
  const table = await startTable();
  const { player } = table;
  const times = async () => {
    const { message } = await player.command('radar', { menu: true }).then(() => player.press('Stats'));
    return [fieldOf(message, 'Best time'), fieldOf(message, 'Usual time')];
  };
  await winRadar(table, player, 1000, { misses: 1 });
  expect(await times()).toEqual(['–', '–']);
  const announced = [];
  for (const ms of [20_000, 16 * DAY, 12_350, -5000, 999, 12_310, 30_000, 40_000])
    announced.push(/new best time/.test(await winRadar(table, player, ms)));
  expect([announced, await times()]).toEqual([
    [true, false, true, false, false, false, false, false],
    ['0:12.3', '0:20.0'],
  ]);
});

test('the tables show the time as finely as they compare it, and a time that is not real comes last', async () => {
  const table = await startTable();
  // Where the server has not installed the bot, no recap comes between a player and their board.
  const players = range(3).map(() => table.newPlayer({ ...SERVER, userInstallOnly: true }));
  for (const _ of range(2)) {
    table.clock.time += DAY;
    for (const [index, ms] of [10_490, 10_100, 10_190].entries())
      await winRadar(table, players[index], ms, { daily: true });
  }
  for (const ms of [-5000, 3_600_001]) await winRadar(table, table.newPlayer(), ms, { daily: true });
  await players[0].command('radar', { daily: true });
  const [today] = (await players[0].press('Leaderboard')).message.embeds[0].fields.map(({ value }) =>
    value.match(/#\d|\d:[\d.]+|–:––/g).join(' '),
  );
  expect(today).toBe('#1 0:10.1 #1 0:10.1 #3 0:10.4 #4 –:–– #4 –:––');
});

test('a bad shot by command is given an example that the command takes', async () => {
  const { player } = await startTable();
  await player.command('radar');
  const [, x, y] = /`x:(\d) y:(\d)`/.exec((await player.command('radar', { x: 0, y: 4 })).message.content);
  expect(fieldOf((await player.command('radar', { x: Number(x), y: Number(y) })).message, 'Missiles')).toBe(
    '6 left',
  );
});

test('a stored best of 0:00.0 and a stored time of sixteen days are dropped', async () => {
  const { player, store } = await startTable();
  const times = { best: 0, latest: [0, 16 * DAY, 16 * DAY, 25_000] };
  const tallies = [{ settings: {}, played: 4, won: 4, movesInWins: 20, best: 5, histogram: { 5: 4 }, times }];
  await put(store, `player:${player.user.id}`, {
    version: 4,
    textBoard: false,
    applied: [],
    games: { radar: { stats: { played: 4, won: 4, tallies } } },
  });
  store.remembered.clear();
  await player.command('radar', { menu: true });
  expect(textOf((await player.press('Stats')).message)).toMatch(
    /Played\n4.*Easy.*Best time\n0:25.0\nUsual time\n0:25.0/s,
  );
});

test('a level is remembered, named, counted apart, and suggested after three quick wins', async () => {
  const table = await startTable();
  const { player, saved } = table;
  const ends = [];
  for (const _ of range(3)) ends.push(await winRadar(table, player, 20_000));
  expect(ends.map((end) => /Radar · Easy/.test(end) && /Try \*\*Medium/.test(end))).toEqual([
    false,
    false,
    true,
  ]);
  await player.press('Menu');
  await player.choose('Hard');
  expect(await winRadar(table, player, 50_000)).toMatch(/Radar · Hard.*Hard: your first win there/s);
  expect(textOf((await reach(player, 'Stats')).message)).toMatch(
    /Played\n4.*Hard\nwon 1 of 1.*Easy: won 3 of 3, best 0:20.0/s,
  );

  await player.command('radar');
  await pressSquare(player, (await saved(player, 'radar')).deal.buildings[0]);
  await player.command('radar', { level: 'medium' });
  await player.press('Yes, give up');
  expect(textOf((await player.press('Start')).message)).toMatch(/Radar · Medium.*7 left/s);
});

test('the Radar Daily gets harder through the week', async () => {
  const { player, clock } = await startTable();
  const levels = [];
  for (const day of range(7)) {
    clock.time = Date.UTC(2030, 0, 21 + day, 12);
    levels.push((await player.command('radar', { daily: true })).message.embeds[0].title.split(' · ').at(-1));
  }
  expect(levels.join(' ')).toBe('Easy Medium Medium Medium Medium Hard Hard');
});
