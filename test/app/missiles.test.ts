import { expect, test } from 'vitest';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { emptySquares, SAMPLE_DEAL } from '../support/boards.js';
import { DM, OTHER_SERVER } from '../support/places.js';
import { boardOf, fireAt, giveUp, highlighted, reach, salvo, seenBy, type } from '../support/play.js';
import { startTable } from '../support/table.js';

async function sampleGame() {
  const table = await startTable();
  await table.player.command('missiles');
  await table.rig(table.player, 'missiles', SAMPLE_DEAL);
  await table.player.command('missiles');
  return table;
}

test('a won game, at one request a press', async () => {
  const { player, requests } = await sampleGame();
  const { kind, message } = await fireAt(player, SAMPLE_DEAL.buildings);
  // Before them come two boards, and the removal of the first.
  expect(requests.filter(({ path }) => /^\/(interactions|webhooks)/.test(path))).toHaveLength(3 + 20);
  expect(kind).toBe('updated');
  expect(textOf(message)).toMatch('You won with 10 missiles');
  expect([fieldOf(message, 'Missiles'), fieldOf(message, 'Hits')]).toEqual(['40 left', '10 of 10']);
  expect(labelsOf(message)).toEqual(['Review', 'Daily', 'Play', 'Menu', 'Quit']);
  expect(fieldOf((await player.press('Play')).message, 'Missiles')).toBe('50 left');
});

test('a lost game reveals the buildings', async () => {
  const { player } = await sampleGame();
  const misses = emptySquares(SAMPLE_DEAL);
  expect(boardOf((await salvo(player, misses.slice(0, 49))).message)).not.toMatch('🏭');
  const { message } = await fireAt(player, [misses[49]]);
  expect(textOf(message)).toMatch('You lost');
  expect(boardOf(message).match(/🏭/gu)).toHaveLength(10);
});

test('the aim shows on its button and the axis, and stays after a shot', async () => {
  const { player } = await sampleGame();
  const unaimed = boardOf(player.message).split('\n');
  expect(textOf((await player.press('y 1')).message)).toMatch('Pick a column first');
  const aimed = boardOf((await player.press('x 3')).message).split('\n');
  expect(aimed).toEqual(unaimed.with(-1, '▪️0️⃣1️⃣2️⃣🔼4️⃣5️⃣6️⃣7️⃣'));
  expect(textOf((await player.press('y 1')).message)).toMatch('A hit at 3,1');
  expect(highlighted(player.message)).toEqual(['x 3']);
  expect(textOf((await player.press('y 2')).message)).toMatch('A miss at 3,2');
  expect(textOf((await player.press('y 2')).message)).toMatch('twice');
  expect(fieldOf(player.message, 'Missiles')).toBe('48 left');
});

test('typed input that is unclear or partly illegal changes nothing, and is explained in private', async () => {
  const { player, saved } = await sampleGame();
  for (const [typed, cause] of [
    ['3,1 9,9', '9,9 is off the board'],
    ['3,1 3,1', 'twice'],
    ['@everyone **hi**', '`@everyone **hi**`'],
  ]) {
    const { message } = await type(player, typed);
    expect(message).toMatchObject({ ephemeral: true, pinged: [] });
    expect(message.content).toContain(cause);
    expect(message.content).toContain('`3,1`');
  }
  expect((await saved(player, 'missiles')).moves).toEqual([]);
});

test('the command fires, and the game follows the player to other servers and DMs', async () => {
  const { player, newPlayer } = await sampleGame();
  player.place = OTHER_SERVER;
  expect(textOf((await player.command('missiles', { x: 3, y: 1 })).message)).toMatch('A hit at 3,1');
  player.place = DM;
  expect(fieldOf((await player.command('missiles')).message, 'Hits')).toBe('1 of 10');
  expect((await player.command('missiles', { x: 3 })).message).toMatchObject({
    ephemeral: true,
    content: expect.stringMatching('both `x` and `y`'),
  });
  expect(textOf((await newPlayer().command('missiles', { x: 0, y: 0 })).message)).toMatch(
    'no game in progress',
  );
});

test('giving up needs a confirmation', async () => {
  const { player } = await sampleGame();
  await fireAt(player, [0]);
  expect(boardOf((await player.press('Give up')).message)).not.toMatch('🏭');
  expect(fieldOf((await player.press('Back')).message, 'Missiles')).toBe('49 left');
  const { message } = await giveUp(player);
  expect(textOf(message)).toMatch('lost after 1 shot');
  expect(boardOf(message)).toMatch('🏭');
});

test('the menu: help, the text board, resuming and quitting', async () => {
  const { player } = await sampleGame();
  await fireAt(player, [11]);
  await player.press('Menu');
  expect((await player.press('How to play')).message.ephemeral).toBe(true);
  await reach(player, 'Text board');
  await player.press('Back');
  const { message } = await player.press('Resume');
  expect(message.embeds).toEqual([]);
  expect(message.content).toMatch(
    '```\n  0 1 2 3 4 5 6 7\n0 - - - - - - - -\n1 - - - H - - - -\n2 - - u - - - - -\n',
  );
  expect(message.content).toMatch('`-`\u00A0unknown');
  expect(message.content).toMatch('**Missiles** 49 left');

  await giveUp(player);
  expect((await reach(player, 'Emoji board')).message.content).toBe('');
  await player.press('Back');
  expect((await player.press('Quit')).message.components).toEqual([]);
});

test('testing mode shows the buildings, and the game stays marked once it is off', async () => {
  const { player, world, saved } = await sampleGame();
  world.revealBoards = true;
  expect(boardOf((await player.press('x 0')).message).match(/🏭/gu)).toHaveLength(10);
  world.revealBoards = false;
  expect(boardOf((await player.press('x 1')).message)).not.toMatch('🏭');
  expect(textOf(player.message)).toMatch('not counted');
  expect((await saved(player, 'missiles')).revealed).toBe(true);
});

test('a refused salvo is shown back, and waits in Type… until a move is made', async () => {
  const { player } = await sampleGame();
  await fireAt(player, [11]);
  const typed = '0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0 0,1 1,1 2,1 3,1';
  const { content } = (await type(player, typed)).message;
  expect(content).toContain(`\`${typed}\``);
  expect(content).toContain('like `4,1`');
  const draft = async () => (await player.press('Type…')).modal.components[0].component.value;
  expect(await draft()).toBe(typed);
  expect(textOf((await player.submit(typed.slice(0, -4))).message)).toMatch('Hits at 0,0 · 7,0');
  expect(await draft()).toBeUndefined();
});

test('a game played by command keeps one board in each channel', async () => {
  const { player, discord, newPlayer } = await startTable();
  const missilesLeft = () => seenBy(discord, player).map((message) => fieldOf(message, 'Missiles'));
  await newPlayer().command('missiles');
  await player.command('missiles');
  await Promise.all([0, 1, 2, 3, 4].map((x) => player.command('missiles', { x, y: 0 })));
  await expect.poll(missilesLeft).toEqual(['50 left', '45 left']);
  const { place } = player;
  player.place = OTHER_SERVER;
  await player.command('missiles', { x: 5, y: 0 });
  player.place = place;
  await player.command('missiles', { x: 0, y: 0 });
  expect(missilesLeft()).toEqual(['50 left', '45 left', undefined]);
});
