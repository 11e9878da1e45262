import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { fieldOf, textOf } from '../../src/stand-in/player.js';
import { emptySquares, winningRoute } from '../support/boards.js';
import { OTHER_SERVER, SERVER } from '../support/places.js';
import { fireAt, giveUp, reach, salvo, visit, winDaily } from '../support/play.js';
import { rowsIn, startTable } from '../support/table.js';

const DAY = 86_400_000;

async function win({ player, saved }, shots) {
  await player.command('missiles');
  const { deal } = await saved(player, 'missiles');
  return salvo(player, [...emptySquares(deal).slice(0, shots - 10), ...deal.buildings]);
}

test('stats count wins, and giving up after a move, but not untouched or testing games', async () => {
  const table = await startTable();
  const { player, world } = table;
  expect(textOf((await win(table, 31)).message)).not.toMatch('personal best');
  expect(textOf((await win(table, 20)).message)).toMatch('personal best');
  await player.press('Play');
  await giveUp(player);
  await player.press('Play');
  await fireAt(player, [0]);
  const question = (await player.press('Give up')).message;
  await Promise.all([player.press('Yes, give up', question), player.press('Yes, give up', question)]);
  world.revealBoards = true;
  await win(table, 10);

  const { message } = await reach(player, 'Stats');
  expect(['Played', 'Won', 'Best', 'Average'].map((name) => fieldOf(message, name))).toEqual([
    '3',
    '2 (67%)',
    '20 shots',
    '25.5 to win',
  ]);
  expect(fieldOf(message, 'Games by shots').replace(/█+/g, '█')).toBe(
    '```\n20-24 █ 1\n25-29  0\n30-34 █ 1\n lost █ 1\n```',
  );
});

test('a slower win leaves the best as it was', async () => {
  const table = await startTable();
  await win(table, 12);
  expect(textOf((await win(table, 30)).message)).not.toMatch('personal best');
  expect(fieldOf((await reach(table.player, 'Stats')).message, 'Best')).toBe('12 shots');
});

test('records compare like settings only', async () => {
  const { player, saved } = await startTable();
  await player.command('treasurehunt', { chests: 40 });
  await visit(player, 8, winningRoute((await saved(player, 'treasurehunt')).deal));
  await player.command('treasurehunt', { chests: 10 });
  await player.press('↑ 1');
  await player.command('treasurehunt', { size: 10 });
  await player.press('Yes, give up');
  await player.press('Menu');
  const { message } = await reach(player, 'Stats');
  expect([fieldOf(message, 'Played'), fieldOf(message, 'Best')]).toEqual(['2', '–']);
  expect(fieldOf(message, 'Other settings')).toBe('8×8 · 40 chests · 5 bandits: won 1 of 1, best 10');
});

test('a record does not grow with games, settings, days or servers', async () => {
  const table = await startTable();
  const { player, clock, record } = table;
  const sizes = [];
  for (const round of range(40)) {
    player.place = { ...SERVER, guildId: String(BigInt(SERVER.guildId) + BigInt(round)) };
    await winDaily(table, player);
    await player.command('treasurehunt', { chests: 10, bandits: 5 + round });
    await player.press('↑ 1');
    await giveUp(player);
    await player.command('treasurehunt', { bandits: 0 });
    // A server is remembered for as long as a title won there can last, which is a little over a year.
    clock.time += 18 * DAY;
    sizes.push(JSON.stringify(await record(player)).length);
  }
  expect(sizes[39]).toBeLessThan(sizes[24] + 100);
  const { stats } = (await record(player)).games.treasurehunt;
  expect([stats.played, stats.tallies.at(-1).settings.bandits]).toEqual([40, 5]);
});

test('deleting leaves only a mark, which denies a second Daily until midnight', async () => {
  const table = await startTable();
  const { player, clock, path } = table;
  const rival = table.newPlayer();
  await winDaily(table, player);
  clock.time += DAY;
  await winDaily(table, rival);
  player.place = OTHER_SERVER;
  await winDaily(table, player);
  const board = (await player.command('treasurehunt', { size: 8 })).message;
  await player.press('Menu');
  await reach(player, 'Stats');
  await player.press('Delete my data');
  await player.press('Back');
  expect(JSON.stringify(rowsIn(path))).toContain(player.user.id);

  await player.press('Delete my data');
  expect((await player.press('Yes, delete')).message.components).toEqual([]);
  await player.press('↑ 1', board);
  expect(textOf((await player.command('missiles', { daily: true })).message)).toMatch('had your try');
  const rows = rowsIn(path);
  expect(JSON.stringify(rows)).not.toContain(player.user.id);
  expect(rows.filter(({ value }) => value.includes(rival.user.id))).toHaveLength(1);
  const marks = rows.filter(({ key }) => key.startsWith('mark:'));
  expect(marks.map(({ expires }) => Math.round((expires - table.clock.time) / 3_600_000))).toEqual([12]);

  expect(fieldOf((await player.command('treasurehunt', { daily: true })).message, 'Moves')).toBe('0');
  clock.time += DAY;
  expect(fieldOf((await player.command('missiles', { daily: true })).message, 'Missiles')).toBe('50 left');
});
