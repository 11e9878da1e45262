import { expect, test } from 'vitest';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { giveUp, highlighted } from '../support/play.js';
import { startTable } from '../support/table.js';

test('a double click is one move, and one deal', async () => {
  const { player, saved } = await startTable();
  const menu = (await player.command('treasurehunt')).message;
  const dealt = await Promise.all([player.press('Play', menu), player.press('Play', menu)]);
  expect(dealt[1].message).toEqual(dealt[0].message);
  await Promise.all([player.press('↑ 1'), player.press('↑ 1')]);
  expect((await saved(player, 'treasurehunt')).moves).toEqual([[0, -1]]);
  expect(fieldOf(player.message, 'Moves')).toBe('1');
});

test('a column and a row pressed before the redraw fire at the new column', async () => {
  const { player, saved } = await startTable();
  await player.command('missiles');
  await player.press('x 1');
  await Promise.all([player.press('x 6'), player.press('y 2')]);
  expect((await saved(player, 'missiles')).moves).toEqual([[6, 2]]);
});

test('answers land in order, even when the first is slower', async () => {
  const { player, faults } = await startTable();
  await player.command('missiles');
  const delays = [150];
  faults.next = () => ({ delayMs: delays.pop() });
  await Promise.all([player.press('x 6'), player.press('y 2')]);
  expect(fieldOf(player.message, 'Missiles')).toBe('49 left');
});

test('an outdated board takes a column, but redraws for a row or a typed move', async () => {
  const { player, saved } = await startTable();
  const old = (await player.command('missiles')).message;
  await player.command('missiles', { x: 0, y: 0 });
  await player.press('Type…', old);
  for (const { message } of [await player.submit('7,7'), await player.press('y 5', old)]) {
    expect(message.id).toBe(old.id);
    expect(textOf(message)).toMatch('Outdated');
    expect(fieldOf(message, 'Missiles')).toBe('49 left');
  }
  expect(highlighted((await player.press('x 4', old)).message)).toEqual(['x 4']);
  await player.press('y 4');
  expect((await saved(player, 'missiles')).moves).toEqual([
    [0, 0],
    [4, 4],
  ]);
});

test('an outdated offset means what its label says, unless that is now off the grid', async () => {
  const { player } = await startTable();
  const old = (await player.command('treasurehunt', { size: 8 })).message;
  await player.command('treasurehunt', { move: '3 right' });
  expect(highlighted((await player.press('→ 2', old)).message)).toEqual(['→ 2']);
  expect(textOf((await player.press('→ 7', old)).message)).toMatch('off the grid');
});

test('the buttons of an earlier game cannot touch the next one', async () => {
  const { player, saved } = await startTable();
  const board = (await player.command('treasurehunt', { size: 8 })).message;
  const question = (await player.press('Give up')).message;
  await player.press('Yes, give up');
  await player.press('Play');
  await player.press('↑ 1', board);
  await player.press('Yes, give up', question);
  expect(await saved(player, 'treasurehunt')).toMatchObject({ moves: [], gaveUp: false });
});

test('an outsider changes nothing, and is invited in private', async () => {
  const { player, newPlayer, record, discord } = await startTable();
  const outsider = newPlayer();
  const board = (await player.command('missiles')).message;
  const end = (await giveUp(player)).message;
  const before = await record(player);
  for (const message of [board, end]) {
    for (const label of labelsOf(message)) {
      expect((await outsider.press(label, message)).message).toMatchObject({
        ephemeral: true,
        content: expect.stringMatching('/missiles'),
      });
    }
  }
  expect(await record(player)).toEqual(before);
  expect(await record(outsider)).toBeUndefined();
  expect(discord.messages.get(end.id)).toBe(end);
  expect((await outsider.press('Start my own')).message).toMatchObject({
    ephemeral: false,
    invoker: outsider.user,
  });
});

test('unknown and malformed custom ids get a private answer', async () => {
  const { player, record } = await startTable();
  const { message } = await player.command('missiles');
  const before = await record(player);
  const me = player.user.id;
  const ids = [
    '',
    'hello',
    ':::::',
    `chess:play:${me}:::`,
    `missiles:dance:${me}:::`,
    `missiles:aim:${me}:::NaN`,
    `missiles:commit:${me}:::`,
    `missiles:form:${me}:::`,
  ];
  for (const custom_id of ids) {
    const outcome = await player.act('component', { component_type: 2, custom_id }, message);
    expect(outcome.message).toMatchObject({
      ephemeral: true,
      content: expect.stringMatching('nothing changed'),
    });
  }
  expect((await player.act('command', { id: '1', type: 1, name: 'chess' })).message.ephemeral).toBe(true);
  expect(await record(player)).toEqual(before);
});

test('an interaction that is delivered twice is one move', async () => {
  const { player, discord, saved, requests } = await startTable({ tolerated: [40060] });
  await player.command('treasurehunt', { size: 8 });
  const { interaction } = await player.command('treasurehunt', { move: 'up' });
  const before = requests.length;
  discord.gateway.dispatch(player.place.guildId, 'INTERACTION_CREATE', interaction.payload());
  await expect.poll(() => requests.length).toBe(before + 1);
  expect((await saved(player, 'treasurehunt')).moves).toHaveLength(1);
});
