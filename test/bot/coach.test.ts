import { expect, test } from 'vitest';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { giveUp, type } from '../support/play.js';
import { startTable } from '../support/table.js';

test.each([
  ['missiles', {}],
  ['treasurehunt', { size: 8 }],
])('typing in the %s hints wins an assisted game that sets no record', async (game, options) => {
  // The hints lose one Missiles game in twelve. This seed deals one that they win.
  const { player } = await startTable({ seed: 'winnable' });
  await player.command(game, options);
  while (labelsOf(player.message).includes('Hint')) {
    const { message } = await player.press('Hint');
    expect(message.ephemeral).toBe(true);
    await type(player, /`(.+?)`/.exec(textOf(message))[1]);
  }
  expect(textOf(player.message)).toMatch(/assisted.*You won/s);

  const review = (await player.press('Review')).message;
  expect(review.ephemeral).toBe(true);
  expect(fieldOf(review, 'Accuracy')).toMatch(/^100%/);
  expect(fieldOf(review, 'Result')).toMatch('par');
  const stats = (await player.press('Stats')).message;
  expect([fieldOf(stats, 'Won'), fieldOf(stats, 'Best')]).toEqual(['1 (100%)', '–']);
});

test('a review lists three mistakes, and is only for the finished game it was posted with', async () => {
  const { player, saved } = await startTable();
  await player.command('treasurehunt', { size: 8, bandits: 0 });
  for (const move of ['up', 'down', 'up', 'down', 'up', 'down', 'right', 'left']) await type(player, move);
  const { id } = await saved(player, 'treasurehunt');
  const early = { component_type: 2, custom_id: `treasurehunt:review:${player.user.id}:${id}:8:` };
  expect(textOf((await player.act('component', early, player.message)).message)).not.toMatch('Accuracy');

  const end = (await giveUp(player)).message;
  expect(
    fieldOf((await player.press('Review')).message, 'Costliest decisions').match(/Better: `/g),
  ).toHaveLength(3);
  await player.press('Play');
  expect(textOf((await player.press('Review', end)).message)).toMatch('replaced');
});
