import { describe, expect, test } from 'vitest';
import { games } from '../../commands/index.js';
import { NEW_SERVER, serverSlot } from '../../src/app/records/server.js';
import { PANEL_ACTIONS } from '../../src/app/screen/intent.js';
import { range } from '../../src/core/grid.js';
import { missiles } from '../../src/games/missiles/index.js';
import { BOT } from '../../src/stand-in/entities.js';
import { controlsOf, fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { startDuel } from '../support/duelling.js';
import { appInMemory } from '../support/memory.js';
import { OTHER_SERVER, SERVER } from '../support/places.js';
import { eraseData, giveUp, reach, seenBy, winDaily } from '../support/play.js';
import { startRace } from '../support/racing.js';
import { rowsIn, startTable } from '../support/table.js';

const MINUTE = 60_000;
const DAY = 86_400_000;
const GENERAL = { ...SERVER, channelId: '300000000000000009' };

async function startServer() {
  const table = await startTable();
  const manager = table.newPlayer();
  Object.assign(manager.user, { canManageServer: true, username: 'manager' });
  /** Opens the panel, and presses these on it. */
  async function manage(...labels) {
    let outcome = await manager.command('gridgames');
    for (const label of labels) outcome = await manager.press(label);
    return outcome.message;
  }
  const stored = () => table.store.read(serverSlot(SERVER.guildId));
  return { ...table, manager, manage, stored };
}

async function leaderboardOf(player, game = 'missiles') {
  await player.command(game, { menu: true });
  return (await player.press('Leaderboard')).message;
}

const buttonsOf = (message) => controlsOf(message).flatMap(({ label }) => label ?? []);

test('the command is for servers that installed the bot, and is shown to those with Timeout Members', async () => {
  const { discord } = await startTable();
  expect(discord.commands.list().find(({ name }) => name === 'gridgames')).toMatchObject({
    integration_types: [0],
    contexts: [0],
    default_member_permissions: `${2n ** 40n}`,
  });
});

test.each(PANEL_ACTIONS)(
  '%s is refused to everyone who lacks its permission, and stores nothing',
  async (action) => {
    const isForModerators = ['panel', 'launcher', 'hide', 'unhide'].includes(action);
    for (const [member, isAllowed] of [
      [{ installed: true, managesMessages: true }, false],
      [{ installed: true, timesOut: true }, isForModerators],
      [{ installed: true, manager: true }, true],
      [{ manager: true }, false],
      [{ installed: true, manager: true, match: 'other' }, false],
    ]) {
      const { ask, rows } = appInMemory();
      const [{ content }] = await ask({ game: missiles, action, value: '5', ...member });
      expect(/permission|has added me|another server/.test(content), JSON.stringify(member)).toBe(!isAllowed);
      if (!isAllowed) expect(rows.size).toBe(0);
    }
  },
);

test('each press checks its permission, names it in private, and is logged', async () => {
  const { player, manager, manage, stored, logs } = await startServer();
  player.user.canManageMessages = true;
  expect((await player.command('gridgames')).message).toMatchObject({
    ephemeral: true,
    content: expect.stringMatching('Timeout Members'),
  });
  player.user.canTimeOut = true;
  expect(labelsOf((await player.command('gridgames')).message)).toEqual(['Post a launcher']);

  const panel = await manage();
  expect([panel.ephemeral, buttonsOf(panel)]).toEqual([
    true,
    ['Turn recaps off', 'Only this channel', 'Reset tables', 'Post a launcher'],
  ]);
  Object.assign(manager.user, { canManageServer: false, canTimeOut: true });
  for (const label of buttonsOf(panel).slice(0, 3))
    expect(textOf((await manager.press(label, panel)).message)).toMatch('needs the Manage Server');
  Object.assign(manager, { place: OTHER_SERVER }).user.canManageServer = true;
  expect(textOf((await manager.press('Turn recaps off', panel)).message)).toMatch('another server');
  expect(await stored()).toBeUndefined();

  manager.place = SERVER;
  await manage('Turn recaps off');
  await player.command('gridgames', { hide: manager.user });
  await manage('Reset tables', 'Yes, reset');
  expect(logs.map((line) => JSON.parse(line)).filter(({ change }) => change)).toMatchObject([
    { by: manager.user.id, server: SERVER.guildId, change: 'recaps', value: 'false' },
    { by: player.user.id, change: 'hide', value: manager.user.id },
    { by: manager.user.id, change: 'reset' },
  ]);
});

test('each switch of the panel goes back again', async () => {
  const { manage, stored } = await startServer();
  await manage('Turn recaps off', 'Only this channel');
  expect(await stored()).toMatchObject({ recaps: false, channel: SERVER.channelId });
  await manage('Turn recaps on', 'Every channel');
  const { recaps, channel } = await stored();
  expect([recaps, channel]).toEqual([true, undefined]);
});

describe('hiding', () => {
  test('lists nobody twice, and showing one person leaves the others hidden', async () => {
    const { manager, player, newPlayer, stored } = await startServer();
    const other = newPlayer();
    for (const { user } of [player, other, other]) await manager.command('gridgames', { hide: user });
    await manager.command('gridgames', { show: player.user });
    expect((await stored()).hidden).toEqual([other.user.id]);
  });

  test('takes someone off cached tables and the recap at once, and showing brings their results back', async () => {
    const table = await startServer();
    const { player, manager, clock } = table;
    const honest = table.newPlayer();
    await winDaily(table, player);
    await winDaily(table, honest, 20);
    clock.time += DAY;
    expect(fieldOf(await leaderboardOf(honest), 'Yesterday')).toMatch(/#1\*\* player1.*#2\*\* player3/s);
    await leaderboardOf(manager);
    await manager.press('Server settings');
    await manager.choose('player1');
    const tables = await leaderboardOf(honest);
    expect([fieldOf(tables, 'Yesterday'), textOf(tables).includes('player1')]).toEqual([
      '**#1** player3 · 20 shots (you)',
      false,
    ]);
    expect((await player.command('missiles', { daily: true })).recap).toBeUndefined();
    expect(textOf((await honest.command('missiles', { daily: true })).recap)).not.toMatch('player1');

    await table.manage();
    await manager.choose('player1');
    expect(fieldOf(await leaderboardOf(honest), 'Yesterday')).toMatch('**#1** player1');
  });

  test('takes someone off a running race’s table, and out of its result', async () => {
    const table = await startServer();
    const { player, manager } = table;
    const honest = table.newPlayer();
    const race = await startRace(table);
    await race.run(player);
    await race.run(
      honest,
      range(5).map(() => ({ misses: 1 })),
    );
    await expect.poll(() => textOf(race.message())).toMatch('**#2** player3');
    await manager.command('gridgames', { hide: player.user });
    await expect.poll(() => textOf(race.message())).not.toMatch('player1');
    expect(textOf((await player.press('Finish', race.message())).message)).toMatch('hidden you');
    await eraseData(player);
    manager.user.canManageMessages = true;
    expect((await manager.press('Finish', race.message())).message.content).toBe('🏆 player3 won the race!');
  });

  test('stops sharing, posting, duels and races there, outlasts a deletion, and leaves other servers alone', async () => {
    const table = await startServer();
    const { player, manager, stored } = table;
    const other = table.newPlayer();
    await winDaily(table, other);
    const race = await startRace(table, 'radar', other);
    const offer = (await other.command('missiles', { opponent: player.user })).message;
    const end = (await winDaily(table, player)).message;
    const tables = (await player.press('Leaderboard')).message;
    await manager.command('gridgames', { hide: player.user });
    for (const attempt of [
      () => player.press('Share', end),
      () => player.press('Post', tables),
      () => player.command('treasurehunt', { opponent: other.user }),
      () => player.press('Accept', offer),
      () => player.command('missiles', { race: true }),
      () => race.join(player),
    ])
      expect((await attempt()).message).toMatchObject({
        ephemeral: true,
        content: expect.stringMatching('hidden you'),
      });
    expect((await player.command('missiles')).message.ephemeral).toBe(false);
    await eraseData(player);
    expect((await stored()).hidden).toEqual([player.user.id]);
    expect(labelsOf(await table.manage())).toContain(player.user.id);
    player.place = OTHER_SERVER;
    expect((await player.command('missiles', { race: true })).message.ephemeral).toBe(false);
  });

  test('closes their challenges, and leaves no way round through another server, a bot or Nudge', async () => {
    const table = await startServer();
    const { player, manager, clock } = table;
    const [invited, challenger] = [table.newPlayer(), table.newPlayer()];
    const theirs = (await player.command('treasurehunt', { opponent: invited.user })).message;
    const open = (await player.command('treasurehunt', { opponent: BOT })).message;
    await challenger.command('treasurehunt', { opponent: player.user });
    const duel = await startDuel(table);
    if (duel.mover() === player) await duel.fire(false);
    await manager.command('gridgames', { hide: player.user });
    clock.time += 5 * MINUTE;
    expect(textOf((await invited.press('Accept', theirs)).message)).toMatch('withdrawn');
    const answers = [await player.press('Easy bot', open), await player.press('Nudge', duel.message())];
    player.place = OTHER_SERVER;
    await player.command('treasurehunt', { opponent: challenger.user });
    answers.push(await player.press('Accept'));
    for (const { message } of answers) expect(textOf(message)).toMatch('hidden you');
  });

  test('by several moderators at once loses nobody, up to a hundred', async () => {
    const { newPlayer, stored, manage, store } = await startServer();
    const hidden = range(90).map((index) => `${2000 + index}`);
    await store.transact(async (transaction) => {
      const slot = serverSlot(SERVER.guildId);
      await transaction.get(slot);
      transaction.set(slot, { ...NEW_SERVER, hidden });
    });
    const answers = await Promise.all(
      range(11).map((index) => {
        const moderator = newPlayer();
        moderator.user.canTimeOut = true;
        return moderator.command('gridgames', { hide: { id: `${1000 + index}`, username: 'pest' } });
      }),
    );
    expect([
      (await stored()).hidden.length,
      answers.filter(({ message }) => /can hide 100/.test(message.content)).length,
    ]).toEqual([100, 1]);
    expect((await manage()).components.at(-2).components[0].options).toHaveLength(25);
  });
});

describe('a reset', () => {
  test('erases results and the streak for good, and keeps players’ stats', async () => {
    const table = await startServer();
    const { player, clock, path } = table;
    const traveller = table.newPlayer(OTHER_SERVER);
    await winDaily(table, player);
    clock.time += DAY;
    for (const one of [player, traveller]) await winDaily(table, one);
    await leaderboardOf(player);
    await table.manage('Reset tables', 'Yes, reset');
    traveller.place = SERVER;
    for (const one of [player, traveller]) await one.command('missiles', { daily: true });
    expect(textOf(await leaderboardOf(traveller))).not.toMatch(/player\d/);
    expect(
      rowsIn(path).filter(({ key }) => key.includes(`:${SERVER.guildId}:`) || key === 'withdrawals'),
    ).toEqual([]);
    await winDaily(table, table.newPlayer());
    clock.time += DAY;
    expect(textOf((await player.command('missiles', { daily: true })).recap)).toMatch(
      /streak: 1 day.*player4/s,
    );
    expect(fieldOf((await reach(player, 'Stats')).message, 'Won')).toBe('2 (100%)');
  });

  test('that overlaps a later one leaves the later one’s results out of sight', async () => {
    const table = await startServer();
    const { player, store, clock } = table;
    const discard = store.discard.bind(store);
    let failsFrom = 0;
    store.discard = (slot) =>
      Number(slot.key.split(':')[3]) >= failsFrom ? Promise.reject(new Error('Down')) : discard(slot);
    await table.manage('Reset tables', 'Yes, reset');
    await winDaily(table, player);
    // The first reset can now be finished, and the second cannot.
    failsFrom = Math.floor(clock.time / DAY);
    clock.time += DAY;
    await table.manage('Reset tables', 'Yes, reset');
    expect(textOf(await leaderboardOf(player))).not.toMatch('player1');
  });

  test('that is cut short shows nothing old, and is finished at the next start', async () => {
    const table = await startServer();
    const { player, store, path } = table;
    await winDaily(table, player);
    table.clock.time += DAY;
    const results = () => rowsIn(path).filter(({ key }) => key.startsWith('results:'));
    store.discard = () => Promise.reject(new Error('Killed'));
    await table.manage('Reset tables', 'Yes, reset');
    expect([results().length, textOf(await leaderboardOf(player)).includes('player1')]).toEqual([1, false]);
    delete store.discard;
    await table.restart();
    await expect.poll(results).toEqual([]);
  });
});

describe('Only this channel', () => {
  test('leaves every game playable elsewhere, in private, and names the channel for what is public', async () => {
    const table = await startServer();
    await table.manage('Only this channel');
    const player = table.newPlayer(GENERAL);
    for (const game of games.map(({ id }) => id))
      expect((await player.command(game)).message.ephemeral).toBe(true);
    await player.command('missiles');
    expect((await giveUp(player)).kind).toBe('updated');
    expect((await player.press('Play')).kind).toBe('updated');
    const end = (await winDaily(table, player)).message;
    const tables = (await player.press('Leaderboard')).message;
    for (const attempt of [
      () => player.press('Share', end),
      () => player.press('Post', tables),
      () => player.command('missiles', { opponent: table.player.user }),
      () => player.command('radar', { race: true }),
    ])
      expect(textOf((await attempt()).message)).toMatch(
        new RegExp(`<#${SERVER.channelId}>.*is gone.*Manage Server`),
      );
    expect(seenBy(table.discord, table.newPlayer(GENERAL))).toEqual([]);

    const threaded = table.newPlayer({ ...GENERAL, thread: true, parentId: SERVER.channelId });
    expect((await threaded.command('radar', { race: true })).message.ephemeral).toBe(false);
    table.manager.place = GENERAL;
    await table.manage('Every channel');
    expect((await player.command('missiles')).message.ephemeral).toBe(false);
  });

  test('lets a duel and a race finish where they are', async () => {
    const table = await startServer();
    const duel = await startDuel(table);
    const race = await startRace(table);
    table.manager.place = GENERAL;
    await table.manage('Only this channel');
    expect((await duel.fire(false)).kind).toBe('updated');
    for (const options of [{ opponent: duel.opponent.user }, { race: true }])
      expect(
        (await table.player.command(options.race ? 'radar' : 'missiles', options)).message.ephemeral,
      ).toBe(false);
    await table.redrawn();
    await table.player.press('Finish', race.message());
    expect(textOf((await table.player.press('Race again')).message)).toMatch('keeps public games');
  });

  test('has the recap come with the day’s first command there', async () => {
    const table = await startServer();
    await table.manage('Only this channel');
    await winDaily(table, table.player);
    table.clock.time += DAY;
    expect((await table.newPlayer(GENERAL).command('missiles', { daily: true })).recap).toBeUndefined();
    const { recap, message } = await table.player.command('radar');
    expect([recap.channelId, message.ephemeral, labelsOf(message).length]).toEqual([
      SERVER.channelId,
      false,
      25,
    ]);
  });
});

test.each([
  [undefined, undefined, 'Ракеты'],
  ['pt-BR', undefined, 'Mísseis'],
  ['pt-BR', 'Deutsch', 'Raketen'],
])('in a server of %s that chose %s, a Russian’s recap says %s', async (locale, chosen, title) => {
  const table = await startServer();
  await table.manage();
  if (chosen) await table.manager.choose(`Recap and tables: ${chosen}`);
  await winDaily(table, table.player);
  table.clock.time += DAY;
  const russian = table.newPlayer({ ...SERVER, locale });
  russian.user.locale = 'ru';
  expect(textOf((await russian.command('missiles', { daily: true })).recap)).toMatch(title);
});

test('Post works once in five minutes for each game in a channel', async () => {
  const table = await startServer();
  await winDaily(table, table.player);
  const posts = async (place) => {
    const player = table.newPlayer(place);
    await leaderboardOf(player);
    return !(await player.press('Post')).message.ephemeral;
  };
  expect((await Promise.all([posts(SERVER), posts(SERVER), posts(GENERAL)])).sort()).toEqual([
    false,
    true,
    true,
  ]);
  table.clock.time += 5 * MINUTE;
  expect(await posts(SERVER)).toBe(true);
});

test('a launcher works for anyone, a year later and after a restart', async () => {
  const table = await startServer();
  const launcher = await table.manage('Post a launcher');
  table.clock.time += 400 * DAY;
  await table.restart();
  const { player } = table;
  for (const game of ['🧭 Treasure Hunt', '🚀 Missiles', '🛰️ Radar'])
    expect(textOf((await player.press(game, launcher)).message)).toMatch(`${game} · Daily`);
  await player.press('Leaderboard', launcher);
  expect((await player.press('🛰️ Radar')).message).toMatchObject({
    ephemeral: true,
    embeds: [{ title: expect.stringMatching('Radar · Leaderboard') }],
  });
  expect(table.discord.messages.get(launcher.id)).toEqual(launcher);
});

test('a server’s record expires a year after anyone last played there', async () => {
  const table = await startServer();
  const daysLeft = () =>
    Math.round(
      (rowsIn(table.path).find(({ key }) => key.startsWith('server:')).expires - table.clock.time) / DAY,
    );
  await table.manage('Turn recaps off');
  table.clock.time += 100 * DAY;
  await table.manage('Turn recaps on');
  expect(daysLeft()).toBe(266);
  await table.player.command('radar');
  expect(daysLeft()).toBe(366);
});
