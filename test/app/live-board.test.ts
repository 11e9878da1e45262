import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { errors } from '../../src/stand-in/api-error.js';
import { BOT } from '../../src/stand-in/entities.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { duelIdOf, startDuel } from '../support/duelling.js';
import { DM, OTHER_SERVER, SERVER } from '../support/places.js';
import { fireAt, followUp, giveUp, highlighted, reach, seenBy, type, winDaily } from '../support/play.js';
import { startTable } from '../support/table.js';

const MINUTE = 60_000;
const channelOf = ({ discord }, player) => expect.poll(() => seenBy(discord, player).map(textOf));
const having = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('ten commands, in turn or at once, leave one board, and so does the next game', async () => {
  const table = await startTable();
  const { player } = table;
  for (const _ of range(10)) await player.command('radar');
  await Promise.all(range(10).map(() => player.command('radar')));
  await player.command('missiles');
  await giveUp(player);
  await player.command('missiles');
  await Promise.all(range(4).map((x) => player.command('missiles', { x, y: 0 })));
  await channelOf(table, player).toEqual(having('Radar', '46 left'));
});

test('a move redraws the board in another channel, and one that was out of reach once it is pressed', async () => {
  const table = await startTable();
  const { player, discord } = table;
  const shown = ({ id }) => expect.poll(() => fieldOf(discord.messages.get(id), 'Missiles'));
  const old = (await player.command('missiles')).message;
  await table.restart();
  const live = (await player.command('missiles')).message;
  player.place = OTHER_SERVER;
  await player.command('missiles', { x: 0, y: 0 });
  await shown(live).toBe('49 left');
  await shown(old).toBe('50 left');

  player.place = SERVER;
  await player.press('x 1', old);
  await player.press('y 1', old);
  await shown(live).toBe('48 left');
  await player.press('y 2', live);
  await shown(old).toBe('47 left');
});

test('a board is not removed until its successor is there, nor for one that only its player sees', async () => {
  const table = await startTable();
  const { player, faults, logs, newPlayer } = table;
  await player.command('missiles');
  faults.next = () => ({ error: errors.unknownInteraction() });
  void player.command('missiles');
  await expect.poll(() => logs.join('')).toMatch('did not take');
  faults.next = undefined;
  player.place = { ...SERVER, hidesAnswers: true };
  await player.command('missiles');
  await table.bot.stop();
  await channelOf(table, newPlayer()).toHaveLength(1);
});

test('a private note replaces the one before it, and goes once the move is mended', async () => {
  const table = await startTable();
  const { player } = table;
  await player.command('missiles');
  for (const text of ['first', 'second']) await type(player, text);
  await channelOf(table, player).toEqual(having('50 left', 'second'));
  await fireAt(player, [0]);
  await channelOf(table, player).toEqual(having('49 left'));
});

test.each([false, true])('Nudge leaves one board, restarted: %s', async (restarts) => {
  const table = await startTable();
  const duel = await startDuel(table);
  table.clock.time += 5 * MINUTE;
  if (restarts) await table.restart();
  const { message } = await duel.waiter().press('Nudge', duel.message());
  expect(message.pinged).toEqual([duel.mover().user.id]);
  await expect.poll(() => seenBy(table.discord, table.player).map(({ id }) => id)).toEqual([message.id]);
});

test('a repeated challenge, and a rematch that both ask for, each leave one message', async () => {
  const table = await startTable();
  const opponent = table.newPlayer();
  await table.player.command('missiles', { opponent: opponent.user });
  const duel = await startDuel(table, table.player, opponent);
  await duel.toMatchPoint(opponent);
  const { message } = await duel.fire(true);
  for (const player of [table.player, opponent]) await player.press('Rematch', message);
  await channelOf(table, opponent).toEqual(having('won!', ', your '));
});

test('deleting one’s data redraws the rival’s board', async () => {
  const table = await startTable();
  const duel = await startDuel(table);
  await duel.fire(false);
  await duel.challenger.command('treasurehunt');
  for (const label of ['Stats', 'Delete my data', 'Yes, delete']) await duel.challenger.press(label);
  await expect.poll(() => textOf(duel.message())).toMatch('A former player resigned');
  expect(textOf(duel.message())).not.toMatch('player1');
});

test.each(['Type…', 'x 1'])(
  'a board that has fallen behind is redrawn by %s, which it refuses',
  async (label) => {
    const table = await startTable();
    const duel = await startDuel(table);
    const [first, board] = [duel.mover(), duel.message()];
    const second = duel.waiter();
    await duel.fire(false);
    const copy = table.discord.messages.post(board, board);
    expect((await first.press(label, copy)).message.content).toMatch('Not your turn');
    await expect.poll(() => table.discord.messages.get(copy.id).content).toMatch(second.user.id);
  },
);

test('resigning has a way back, ends the duel on its own board after a restart, and leads to the menu', async () => {
  const table = await startTable();
  const { challenger, opponent, message, fire } = await startDuel(table);
  await fire(false);
  const { id } = message();
  await table.restart();
  await challenger.press('Resign', message());
  expect(textOf((await challenger.press('Keep playing')).message)).toMatch('goes on');
  await challenger.press('Resign', message());
  await challenger.press('Yes, resign');
  const end = await followUp(table.discord, opponent, /resigned/);
  expect(end.id).toBe(id);
  const { message: menu } = await opponent.press('Menu', end);
  expect([menu.ephemeral, labelsOf(menu)]).toEqual([true, expect.arrayContaining(['Duel'])]);
  expect(textOf((await opponent.press('Stats')).message)).toMatch(/^(?!.*Played).*won 1 of 1/s);
});

test('the menu leads back to running duels, and a command on one’s turn says how to move there', async () => {
  const table = await startTable();
  const duel = await startDuel(table);
  const [mover, waiter] = [duel.mover(), duel.waiter()];
  expect(textOf((await mover.command('missiles', { x: 3, y: 1 })).message)).toMatch('your turn in a duel');
  expect(textOf((await waiter.command('missiles', { x: 3, y: 1 })).message)).not.toMatch('duel');
  await mover.command('missiles');
  expect(fieldOf((await mover.command('missiles', { x: 3, y: 1 })).message, 'Missiles')).toBe('49 left');
  await followUp(table.discord, mover, /your turn in a duel/);

  const before = duel.message();
  await mover.press('Menu');
  await mover.press('My duels');
  const { message } = await mover.choose(waiter.user.username);
  expect([duelIdOf(message), message.ephemeral]).toEqual([duelIdOf(before), false]);
  await expect.poll(() => table.discord.messages.get(before.id)).toBeUndefined();
});

test('a duel takes up Text board and its challenger’s language at once', async () => {
  const table = await startTable();
  const { challenger, opponent, message } = await startDuel(table);
  await opponent.command('treasurehunt');
  await reach(opponent, 'Text board');
  await expect.poll(() => message().embeds).toEqual([]);
  await challenger.command('treasurehunt');
  await reach(challenger, 'Language');
  await challenger.choose('Deutsch');
  await expect.poll(() => textOf(message())).toMatch('Duell');
});

test('a refused press in a duel is explained in its board, and its form asks for one target', async () => {
  const { player } = await startTable();
  await player.command('missiles', { opponent: BOT });
  await player.press('Easy bot');
  expect(await player.press('y 1')).toMatchObject({ kind: 'updated' });
  expect(textOf(player.message)).toMatch('Pick a column first');
  expect((await player.press('Type…')).modal.components[0].label).toMatch('One target');
});

test('Chests & bandits… keeps both numbers after a refusal', async () => {
  const { player } = await startTable();
  await player.command('treasurehunt');
  await reach(player, 'Chests & bandits…');
  await player.submit('60', '9');
  const { modal } = await reach(player, 'Chests & bandits…');
  expect(modal.components.map(({ component }) => component.value)).toEqual(['60', '9']);
});

test('picking a bot whose duel is under way leaves one board', async () => {
  const table = await startTable();
  for (const _ of range(3)) {
    await table.player.command('missiles', { opponent: BOT });
    await table.player.press('Hard bot');
  }
  await channelOf(table, table.player).toHaveLength(1);
});

test('a column pressed just as Nudge replaces the board is not dropped', async () => {
  const table = await startTable();
  const duel = await startDuel(table);
  const [mover, board] = [duel.mover(), duel.message()];
  await mover.press('x 1', board);
  table.clock.time += 5 * MINUTE;
  await Promise.all([duel.waiter().press('Nudge', board), mover.press('x 5', board)]);
  await mover.press('y 2', duel.message());
  expect((await duel.stored()).moves).toEqual([[5, 2]]);
  await channelOf(table, mover).toHaveLength(1);
});

test('a form left open over a board that has since been replaced is answered where it can be seen', async () => {
  const table = await startTable();
  const { player } = table;
  await player.command('treasurehunt', { size: 8 });
  const form = await player.press('Type…');
  await player.command('treasurehunt', { move: 'up' });
  await channelOf(table, player).toHaveLength(1);
  await player.submitTo(form, '2 right');
  await channelOf(table, player).toEqual(having('Outdated'));
});

test('the board comes to show a column whose reply was lost, and a style chosen elsewhere', async () => {
  const { player, faults, discord } = await startTable();
  const { id } = (await player.command('missiles')).message;
  await player.press('x 1');
  faults.next = ({ path }) => path.includes('/callback') && { error: errors.unknownInteraction() };
  void player.press('x 5');
  await expect.poll(() => highlighted(discord.messages.get(id))).toEqual(['x 5']);
  faults.next = undefined;
  await player.command('treasurehunt');
  await reach(player, 'Text board');
  await expect.poll(() => discord.messages.get(id).embeds).toEqual([]);
});

test('a double tap on an outdated Treasure Hunt board makes no move, and a column and a row then do', async () => {
  const { player, restart, saved } = await startTable();
  const { message: old } = await player.command('treasurehunt', { size: 8 });
  await restart();
  await player.command('treasurehunt', { move: '3 up 2 right' });
  for (const notice of ['Outdated', 'Pick a column'])
    expect(textOf((await player.press('↑ 1', old)).message)).toMatch(notice);
  expect((await saved(player, 'treasurehunt')).moves).toHaveLength(1);
  await player.press('↔ 0');
  await player.press('↓ 2');
  expect((await saved(player, 'treasurehunt')).moves).toHaveLength(2);
});

test('a typed move that is refused brings an old board up to date, and can be mended', async () => {
  const { player, restart, discord } = await startTable();
  const { message: old } = await player.command('missiles');
  await restart();
  await player.command('missiles', { x: 3, y: 1 });
  await player.press('Type…', old);
  const { message } = await player.submit('3,1');
  expect([message.id, fieldOf(message, 'Missiles')]).toEqual([old.id, '49 left']);
  expect((await followUp(discord, player, /3,1 twice/)).ephemeral).toBe(true);
  expect(JSON.stringify((await player.press('Type…', message)).modal)).toMatch('"value":"3,1"');
});

test('a redraw puts no Daily on the leaderboard of the server that caused it', async () => {
  const table = await startTable();
  const player = table.newPlayer(DM);
  const { message } = await winDaily(table, player);
  player.place = OTHER_SERVER;
  await player.command('treasurehunt');
  await reach(player, 'Text board');
  await expect.poll(() => table.discord.messages.get(message.id).embeds).toEqual([]);
  expect((await table.record(player)).games.missiles.servers).toBeUndefined();
});

test('a board that is overtaken on its way to Discord goes, and the later one stays', async () => {
  const table = await startTable();
  const { player, faults } = table;
  await player.command('missiles');
  const delays = [300];
  faults.next = () => ({ delayMs: delays.shift() });
  const [, { message }] = await Promise.all([0, 1].map((x) => player.command('missiles', { x, y: 0 })));
  await table.bot.stop();
  expect(seenBy(table.discord, player).map(({ id }) => id)).toEqual([message.id]);
});
