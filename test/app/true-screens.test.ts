import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { missiles } from '../../src/games/missiles/index.js';
import { BOT } from '../../src/stand-in/entities.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { duelIn, startDuel } from '../support/duelling.js';
import { appInMemory } from '../support/memory.js';
import { boardOf, eraseData, pressSquare, type, winDaily } from '../support/play.js';
import { startRace } from '../support/racing.js';
import { startTable } from '../support/table.js';

const MINUTE = 60_000;
const DAY = 86_400_000;

async function startServer() {
  const table = await startTable();
  const manager = table.newPlayer();
  Object.assign(manager.user, {
    canManageServer: true,
    canTimeOut: true,
    canManageMessages: true,
    username: 'manager',
  });
  return { ...table, manager, hide: ({ user }) => manager.command('gridgames', { hide: user }) };
}

async function racesOf(player) {
  await player.command('radar', { menu: true });
  return fieldOf((await player.press('Stats')).message, 'Races');
}

test('the menu says what is waiting, that its clock runs, and that a pick is for the next game', async () => {
  const { player, saved } = await startTable();
  await player.command('radar');
  await pressSquare(player, (await saved(player, 'radar')).deal.buildings[0]);
  await player.command('radar', { menu: true });
  expect(fieldOf((await player.choose('Hard')).message, 'Game in progress')).toBe(
    '**Easy**\nIt is saved, and its clock is still running.\nYour pick is for the next game: Hard',
  );
});

test('the example in Type… is a move that is accepted, wherever the player stands', async () => {
  const { player } = await startTable();
  await player.command('treasurehunt', { size: 8 });
  await type(player, 'H8');
  const { modal } = await player.press('Type…');
  expect(modal.components[0].description).toBe('For example: 3 down 2 left');
  expect(fieldOf((await player.submit('3 down 2 left')).message, 'Moves')).toBe('2');
});

describe('a race', () => {
  test.each([
    ['with four boards won', [{}, {}, {}, {}]],
    ['during their first board', []],
  ])('that someone leaves %s is won by the other, and counted', async (_, boards) => {
    const table = await startTable();
    const [stayer, leaver] = [table.player, table.newPlayer()];
    const race = await startRace(table);
    await race.run(leaver, boards);
    await race.toLastShot(leaver, boards.length);
    await eraseData(leaver);
    await race.run(stayer, [{}, ...range(4).map(() => ({ misses: 3 }))]);
    const { message } = await stayer.press('Finish', race.message());
    expect(message.content).toBe('🏆 player1 won the race!');
    expect(boardOf(message)).toMatch(/^\*\*#1\*\* player1 .*\n\*\*Withdrawn\*\*\nA former player$/);
    expect([fieldOf(message, 'Races won'), await racesOf(stayer)]).toEqual(['player1: 1', 'won 1 of 1']);
  });

  test('whose winner is hidden afterwards names no winner, also once they have deleted their data', async () => {
    const table = await startServer();
    const [winner, second] = [table.player, table.newPlayer()];
    const race = await startRace(table);
    await race.run(winner, [{}, {}]);
    await race.run(second, [{}]);
    await winner.press('Finish', race.message()).then(() => winner.press('Yes, finish'));
    for (const step of [() => table.hide(winner), () => eraseData(winner)]) {
      await step();
      await table.redrawn();
      expect([race.message().content, /player1|former/.test(boardOf(race.message()))]).toEqual([
        'The race is over.',
        false,
      ]);
    }
  });
});

describe('advice on a move by command goes', () => {
  test('when the duel ends', async () => {
    const table = await startTable();
    const duel = await startDuel(table);
    const [mover, waiter] = [duel.mover(), duel.waiter()];
    const { message } = await mover.command('missiles', { x: 3, y: 1 });
    await waiter.press('Resign', duel.message()).then(() => waiter.press('Yes, resign'));
    await expect.poll(() => table.discord.messages.get(message.id)).toBeUndefined();
  });

  test('when the race ends', async () => {
    const table = await startTable();
    const racer = table.newPlayer();
    const race = await startRace(table, 'missiles');
    await race.join(racer).then(() => racer.press('Start'));
    const { message } = await racer.command('missiles', { x: 3, y: 1 });
    expect(message.content).toMatch('race board open');
    await table.player.press('Finish', race.message()).then(() => table.player.press('Yes, finish'));
    await expect.poll(() => table.discord.messages.get(message.id)).toBeUndefined();
  });
});

test('Rematch on an older end screen swaps the opener of the latest duel', async () => {
  const table = await startTable();
  const first = await startDuel(table);
  const players = [first.challenger, first.opponent];
  const resign = (duel) =>
    players[0]
      .press('Resign', duel.message())
      .then(() => players[0].press('Yes, resign'))
      .then(table.redrawn);
  const openers = [first.mover()];
  await resign(first);
  for (const _ of range(2)) {
    table.clock.time += MINUTE;
    const { message } = await players[0].press('Rematch', first.message());
    await players[1].press('Accept', message);
    const duel = duelIn(table, message, players);
    openers.push(duel.mover());
    await resign(duel);
  }
  expect(openers.map((opener) => opener === openers[0])).toEqual([true, false, true]);
});

test('a sender who was declined cannot ping again by deleting their data, until one is accepted or 30 days pass', async () => {
  for (const end of ['accepted', 'waited']) {
    const { player, newPlayer, clock } = await startTable();
    const other = newPlayer();
    const challenge = async (game) => {
      clock.time += 10 * MINUTE;
      return (await player.command(game, { opponent: other.user })).message;
    };
    await other.press('Decline', await challenge('missiles'));
    await eraseData(player);
    const muted = await challenge('missiles');
    expect(muted).toMatchObject({ ephemeral: false, pinged: [] });
    if (end === 'accepted') await other.press('Accept', muted);
    else clock.time += 30 * DAY;
    expect((await challenge('treasurehunt')).pinged).toEqual([other.user.id]);
  }
});

describe('a hidden player', () => {
  test('plays on in a running duel under no name or mention, and can still be nudged out', async () => {
    const table = await startServer();
    const { player, clock } = table;
    const duel = await startDuel(table);
    if (duel.mover() !== player) await duel.fire(false);
    const [target, other] = [await duel.square(true), duel.opponent];
    await table.hide(player);
    await table.redrawn();
    const named = new RegExp(`player1|Rude|${player.user.id}`);
    expect(textOf(duel.message())).not.toMatch(named);
    clock.time += DAY;
    expect((await other.press('Nudge', duel.message())).message.pinged).toEqual([]);
    await table.idle();
    clock.time += DAY;
    expect(labelsOf((await other.press('Nudge', duel.message())).message)).toContain('Claim win');

    player.user.nick = 'Rude';
    await player.press(`x ${target % 8}`, duel.message());
    const { message } = await player.press(`y ${target >> 3}`, duel.message());
    expect(textOf(message)).toMatch('A hidden player: hit');
    expect(textOf(message)).not.toMatch(named);
  });

  test('cannot be challenged, takes no rematch, and is not named by their Decline', async () => {
    const table = await startServer();
    const { player } = table;
    const duel = await startDuel(table);
    const other = duel.opponent;
    await player.press('Resign', duel.message()).then(() => player.press('Yes, resign'));
    await table.redrawn();
    await player.press('Rematch', duel.message());
    const offer = (await other.command('treasurehunt', { opponent: player.user })).message;
    await table.hide(player);
    for (const attempt of [
      () => other.press('Rematch', duel.message()),
      () => table.newPlayer().command('missiles', { opponent: player.user }),
    ])
      expect((await attempt()).message).toMatchObject({
        ephemeral: true,
        content: expect.stringMatching('can’t be challenged'),
      });
    expect((await player.press('Decline', offer)).message.content).toMatch(/^A hidden player declined/);
  });

  test('needs Manage Server to show themselves, and is mentioned where the list has only their id', async () => {
    const table = await startServer();
    const { player, manager } = table;
    player.user.canTimeOut = true;
    await table.hide(player);
    expect((await player.command('gridgames', { show: player.user })).message.content).toMatch(
      'Manage Server',
    );
    expect((await manager.command('gridgames')).message).toMatchObject({
      content: `${player.user.id}: <@${player.user.id}>`,
      pinged: [],
    });
    expect((await table.hide({ user: BOT })).message.content).toMatch('can’t be hidden');
  });
});

test('the panel offers the month’s top ten for hiding, and does not send a manager to a command that they cannot see', async () => {
  const { ask, put, world, clock } = appInMemory();
  const today = world.calendar.dayOf(clock.time);
  for (const [ago, first] of [100, 200, 300, 300, 300, 300, 300, 300, 300, 300, 300, 300, 300].entries())
    put(`results:missiles:1:${today - ago}`, {
      version: 3,
      entries: range(10).map((at) => [`${first + at}`, 10 + at, `N${first + at}`]),
    });
  const [panel] = await ask({
    game: missiles,
    action: 'panel',
    fromLeaderboard: true,
    installed: true,
    manager: true,
  });
  expect(panel.components[2].components[0].options.slice(0, 10).map(({ value }) => Number(value))).toEqual(
    range(10).map((at) => 300 + at),
  );
  expect(panel.embeds[0].description).not.toMatch('/gridgames');
});

test('a launcher opens the leaderboard that its presser is on, or else one with results, and each can be posted', async () => {
  const table = await startServer();
  const { player, manager, newPlayer, saved } = table;
  await manager.command('gridgames');
  const launcher = (await manager.press('Post a launcher')).message;
  for (const _ of range(2)) await winDaily(table, newPlayer());
  await player.command('radar', { daily: true });
  for (const square of (await saved(player, 'radar', 'daily')).deal.buildings)
    await pressSquare(player, square);
  expect(textOf((await manager.press('Leaderboard', launcher)).message)).toMatch(/^🚀 Missiles/);

  const { id } = (await player.press('Leaderboard', launcher)).message;
  const press = async (label) => textOf((await player.press(label, table.discord.messages.get(id))).message);
  expect(await press('Post')).toMatch(/^🛰️ Radar · Leaderboard/);
  await press('🚀 Missiles');
  expect(await press('Post')).toMatch(/^🚀 Missiles · Leaderboard/);
});
