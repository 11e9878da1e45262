import { describe, expect, test } from 'vitest';
import { controlsOf, fieldOf, textOf } from '../../src/stand-in/player.js';
import { startDuel } from '../support/duelling.js';
import { highlighted, pressSquare } from '../support/play.js';
import { startTable } from '../support/table.js';

const idsOf = (message) => controlsOf(message).map(({ custom_id, disabled }) => [custom_id, disabled]);

test('the stand-in fails a press whose id has left the message, unless it is lenient', async () => {
  const { player, discord } = await startTable();
  const board = (await player.command('missiles')).message;
  await player.press('Menu');
  expect((await player.press('x 1', board)).kind).toBe('failed');
  discord.lenient = true;
  expect((await player.press('x 1', board)).kind).toBe('updated');
});

// Every press is made on the first board, as on a phone that has yet to redraw it.
describe.each([false, true])('lenient: %s', (lenient) => {
  async function start(game, options) {
    const table = await startTable();
    table.discord.lenient = lenient;
    const board = (await table.player.command(game, options)).message;
    const tap = async (...labels) => {
      for (const label of labels) expect((await table.player.press(label, board)).kind).toBe('updated');
    };
    return { ...table, board, tap };
  }

  test('a Radar is won with double taps', async () => {
    const { player, saved, board } = await start('radar');
    const [last, ...others] = (await saved(player, 'radar')).deal.buildings;
    for (const square of others) {
      const [first, second] = [
        await pressSquare(player, square, board),
        await pressSquare(player, square, board),
      ];
      expect([textOf(second.message), idsOf(second.message)]).toEqual([textOf(first.message), idsOf(board)]);
    }
    expect(textOf((await pressSquare(player, last, board)).message)).toMatch('won with no miss');
  });

  test('Missiles fires at the column pressed last, once for a double tap', async () => {
    const { player, saved, board, tap } = await start('missiles');
    await tap('x 2', 'y 1', 'y 2', 'x 5', 'y 2', 'y 2');
    expect((await saved(player, 'missiles')).moves.join(' ')).toBe('2,1 2,2 5,2');
    expect(textOf(player.message)).toMatch(/47 left.*at 5,2/s);
    expect(idsOf(player.message)).toEqual(idsOf(board));
  });

  test('Treasure Hunt goes to the squares that the labels meant', async () => {
    const { player, saved, board, tap } = await start('treasurehunt', { size: 8 });
    await tap('→ 2', '↑ 1', '↑ 1', '→ 3', '↑ 4');
    expect((await saved(player, 'treasurehunt')).moves.join(' ')).toBe('2,-1 1,-3');
    expect(idsOf(player.message)).toEqual(idsOf(board));
  });

  test('a duel is played on its first board', async () => {
    const table = await startTable();
    table.discord.lenient = lenient;
    const duel = await startDuel(table);
    const [board, first, second] = [duel.message(), duel.mover(), duel.waiter()];
    for (const [player, label] of [
      [first, 'x 1'],
      [first, 'y 1'],
      [first, 'y 1'],
      [second, 'x 2'],
      [second, 'y 3'],
    ])
      expect((await player.press(label, board)).kind).toBe('updated');
    expect([(await duel.stored()).moves.join(' '), idsOf(duel.message())]).toEqual(['1,1 2,3', idsOf(board)]);
  });
});

test.each([
  ['missiles', {}, 'x 6', 'y 2', [6, 2]],
  ['treasurehunt', { size: 8 }, '→ 6', '↑ 2', [6, -2]],
  ['treasurehunt', { size: 12 }, '→ 6', '↑ 2', [6, -2]],
])('aiming in %s %j stores nothing, and survives a restart', async (game, options, column, row, move) => {
  const { player, record, saved, restart } = await startTable();
  await player.command(game, options);
  const before = await record(player);
  await (options.size === 12 ? player.choose(column) : player.press(column));
  expect(await record(player)).toEqual(before);
  await restart();
  await player.press(row);
  expect((await saved(player, game)).moves).toEqual([move]);
});

test('a board posted anew keeps the column, and a square picked twice on purpose is explained', async () => {
  const { player } = await startTable();
  await player.command('missiles');
  await player.press('x 4');
  expect(highlighted((await player.command('missiles')).message)).toEqual(['x 4']);
  for (const label of ['y 4', 'x 4', 'y 4']) await player.press(label);
  expect([fieldOf(player.message, 'Missiles'), textOf(player.message)]).toEqual([
    '49 left',
    expect.stringMatching('4,4 twice'),
  ]);
});

test('each opening of a form has an id of its own, so that a phone brings back no old text', async () => {
  const { player } = await startTable();
  await player.command('missiles');
  const first = (await player.press('Type…')).modal;
  await player.submit('nonsense');
  const second = (await player.press('Type…')).modal;
  expect(second.components[0].component.value).toBe('nonsense');
  expect(second.custom_id).not.toBe(first.custom_id);
});
