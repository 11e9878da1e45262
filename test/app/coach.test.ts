import { expect, test } from 'vitest';
import { NEW_PLAYER } from '../../src/app/records/player.js';
import { MOVE_LIMIT } from '../../src/core/game.js';
import { range } from '../../src/core/grid.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { huntDeal } from '../support/boards.js';
import { appInMemory } from '../support/memory.js';
import { pressOldButton } from '../support/old-button.js';
import { giveUp, highlighted, reach, seenBy, type } from '../support/play.js';
import { startTable } from '../support/table.js';

test.each([
  ['missiles', {}],
  ['treasurehunt', { size: 8 }],
])(
  'following the %s hints in one message wins an assisted game that sets no record',
  async (game, options) => {
    // The hints lose one Missiles game in twelve. This seed deals one that they win.
    const { player, discord } = await startTable({ seed: 'winnable' });
    await player.command(game, options);
    while (labelsOf(player.message).includes('Hint')) {
      const { message } = await player.press('Hint');
      expect(textOf(message)).toMatch(/assisted.*Try `/s);
      expect(textOf((await player.press(highlighted(message).at(-1))).message)).not.toMatch('Try `');
    }
    expect(seenBy(discord, player)).toHaveLength(1);
    expect(textOf(player.message)).toMatch(/assisted.*You won/s);

    const review = (await player.press('Review')).message;
    expect(review.ephemeral).toBe(true);
    expect(fieldOf(review, 'Accuracy')).toMatch(/^100%/);
    expect(fieldOf(review, 'Result')).toMatch(/par.*used hints/s);
    const stats = (await reach(player, 'Stats')).message;
    expect([fieldOf(stats, 'Won'), fieldOf(stats, 'Best')]).toEqual(['1 (100%)', '–']);
  },
);

test('a review lists three mistakes and each lesson once, and lasts until the next game is finished', async () => {
  const { player, saved, discord } = await startTable();
  discord.lenient = true;
  await player.command('treasurehunt', { size: 8, bandits: 0 });
  for (const move of ['up', 'down', 'up', 'down', 'up', 'down', 'right', 'left']) await type(player, move);
  const { id } = await saved(player, 'treasurehunt');
  const early = `treasurehunt:review:${player.user.id}:${id}:8:`;
  expect(textOf((await pressOldButton(discord, player, early)).message)).not.toMatch('Accuracy');

  const end = (await giveUp(player)).message;
  const costliest = fieldOf((await player.press('Review')).message, 'Costliest decisions');
  expect([costliest.match(/Move \d+:/g).length, costliest.match(/stays empty/g).length]).toEqual([3, 1]);
  await player.press('Play');
  await player.press('↑ 1');
  await reach(player, 'Stats');
  expect(textOf((await player.press('Review')).message)).toMatch('Gave up after 8 moves');
  await player.command('treasurehunt');
  await giveUp(player);
  expect(textOf((await player.press('Review', end)).message)).toMatch('replaced');
});

test('a hint marks its column and row, and stays until the next move', async () => {
  const { player, saved, restart } = await startTable();
  await player.command('missiles');
  const { message } = await player.press('Hint');
  const [, x, y] = /`(\d),(\d)`/.exec(textOf(message));
  expect(highlighted(message)).toEqual([`x ${x}`, `y ${y}`]);
  await restart();
  expect(textOf((await player.command('missiles')).message)).toBe(textOf(message));
  expect(highlighted((await player.press(`x ${(Number(x) + 1) % 8}`)).message)).toHaveLength(1);
  await player.press('Hint');
  await Promise.all([1, 2].map(() => player.press(`y ${y}`)));
  expect(`${(await saved(player, 'missiles')).moves}`).toBe(`${x},${y}`);
});

/** A game spent walking between two empty squares. */
function pacing(turns, changes) {
  const memory = appInMemory();
  const deal = huntDeal('$$$$---- -------- -------- -------- -------- -------- -------- --------');
  const moves = range(turns).map((turn) => [turn % 2 === 0 ? 1 : -1, 0]);
  const settings = { size: 8, chests: 4, bandits: 0 };
  const match = { id: 'long', settings, deal, moves, aim: 0, gaveUp: false, revealed: false, ...changes };
  memory.put('player:7', { version: 5, ...NEW_PLAYER, games: { treasurehunt: { match } } });
  const press = async (action, value, user = '7') =>
    JSON.stringify(await memory.ask({ user, game: treasureHunt, action, match: 'long', turn: turns, value }));
  return { press, ...memory };
}

test('a new game stops at the limit, and an older one goes on', async () => {
  const fresh = pacing(0);
  await fresh.press('play', '', '8');
  const { moveLimit } = JSON.parse(fresh.rows.get('player:8')).value.games.treasurehunt.match;
  expect(await pacing(MOVE_LIMIT - 1, { moveLimit }).press('move', 'up')).toMatch('Nothing at');
  expect(await pacing(MOVE_LIMIT, { moveLimit }).press('move', 'up')).toMatch('2,000 moves at most');
  expect(await pacing(MOVE_LIMIT).press('move', 'up')).toMatch('Nothing at');
});

test('reviews of a very long game let a press that comes after them go first', async () => {
  const { press } = pacing(30_000, { gaveUp: true });
  const order = [];
  const reviews = range(3).map(() => press('review').finally(() => order.push('review')));
  await new Promise((resolve) => setImmediate(resolve));
  await press('play', '', '8');
  order.push('press');
  expect((await Promise.all(reviews))[0]).toMatch('Only the first 2,000 moves');
  expect(order[0]).toBe('press');
});
