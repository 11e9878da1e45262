import { describe, expect, test } from 'vitest';
import { assembleBot } from '../../src/cli/assemble.js';
import { range } from '../../src/core/grid.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { createLog } from '../../src/util/log.js';
import { pressOldButton } from '../support/old-button.js';
import { OTHER_SERVER, SERVER } from '../support/places.js';
import { eraseData, followUp, pressSquare, winDaily } from '../support/play.js';
import { put } from '../support/stores.js';
import { rowsIn, startTable } from '../support/table.js';

const DAY = 86_400_000;

/** Stopping a bot waits for its follow-ups. */
async function recapsAfter({ discord }, bot) {
  await bot.stop();
  const places = [SERVER, OTHER_SERVER].flatMap(({ channelId }) =>
    discord.messages.visibleTo({ id: '1' }, channelId),
  );
  return places.map(textOf).filter((text) => text.includes('Yesterday’s Dailies'));
}

test('the first Daily of a day posts yesterday’s results, once, whoever races and whatever restarts', async () => {
  const table = await startTable();
  const { discord, clock, store, world, newPlayer, player } = table;
  for (const shots of [14, 11, 13, 12]) await winDaily(table, newPlayer(), shots);
  clock.time += DAY;
  const opened = await Promise.all(range(10).map(() => newPlayer().command('treasurehunt', { daily: true })));
  expect(opened.every(({ message }) => message.ephemeral && fieldOf(message, 'Moves') === '0')).toBe(true);

  const recap = await followUp(discord, player, /Yesterday’s Dailies, 15 Jan.*streak: 1 day/s);
  expect(recap.pinged).toEqual([]);
  expect(fieldOf(recap, '🚀 Missiles').replaceAll('*', '').split('\n')).toEqual([
    '#1 player3 · 11 shots',
    '#2 player5 · 12 shots',
    '#3 player4 · 13 shots',
    '#4\u00A0player2\u00A0(14)',
    '👑 Leading this month: player3 · 100 points',
  ]);
  expect(recap.embeds[0].fields).toHaveLength(1);
  const { message } = await player.press('🚀 Missiles', recap);
  expect([message.ephemeral, message.embeds[0].title]).toEqual([true, '🚀 Missiles · Daily 16 Jan']);

  await table.bot.stop();
  const next = assembleBot(
    { token: discord.token, apiUrl: discord.apiUrl },
    { store, world, log: createLog('silent') },
  );
  await next.start();
  await newPlayer().command('missiles', { daily: true });
  expect(await recapsAfter(table, next)).toHaveLength(1);
});

test('there is none after a day without play, or where the server has not installed the bot', async () => {
  const table = await startTable();
  const guest = table.newPlayer({ ...OTHER_SERVER, userInstallOnly: true });
  for (const skipped of [1, 1, 2, 1, 3, 1, 0]) {
    await winDaily(table, table.player);
    await winDaily(table, guest);
    table.clock.time += skipped * DAY;
  }
  const streaks = (await recapsAfter(table, table.bot)).map((text) => /streak: (\d+) day/.exec(text)[1]);
  expect(streaks).toEqual(['1', '2', '4', '1']);
});

test('only a manager can turn recaps off and on, and the streak goes on meanwhile', async () => {
  const table = await startTable();
  const { player, clock } = table;
  const member = table.newPlayer();
  player.user.canManageServer = true;
  await winDaily(table, member);
  const theirs = (await member.press('Leaderboard')).message;
  expect(labelsOf(theirs)).toEqual(['Post']);
  const forged = `missiles:recaps:${member.user.id}:::off`;
  expect(textOf((await pressOldButton(table.discord, member, forged, true)).message)).toMatch(
    'Manage Server',
  );

  await winDaily(table, player);
  await player.press('Leaderboard');
  const { message } = await player.press('Server settings');
  table.discord.lenient = true;
  await Promise.all([1, 2].map(() => player.press('Turn recaps off', message)));
  expect(() => player.press('Turn recaps off')).toThrow('not there');
  clock.time += DAY;
  await winDaily(table, member);
  await player.press('Turn recaps on');
  clock.time += DAY;
  await winDaily(table, member);
  expect(await recapsAfter(table, table.bot)).toEqual([expect.stringMatching(/16 Jan.*2 days/s)]);
});

test.each([
  [30, 30],
  [200, 'fewer'],
])(
  'of %i players, it gives fifteen scores, then names %s, and counts the rest',
  async (players, expected) => {
    const { player, store, clock } = await startTable();
    const entries = range(players).map((index) => [`${index + 1}`, 10 + index, `Regular${index}`]);
    await put(store, `results:missiles:${SERVER.guildId}:${Math.floor(clock.time / DAY) - 1}`, {
      version: 3,
      entries,
    });
    const [list] = fieldOf((await player.command('missiles', { daily: true })).recap, '🚀 Missiles').split(
      '👑',
    );
    const named = list.match(/Regular\d+/g);
    expect([list.match(/#\d+/g).length, named]).toEqual([
      15,
      range(named.length).map((index) => `Regular${index}`),
    ]);
    expect(named.length + Number(/and (\d+) more/.exec(list)?.[1] ?? 0)).toBe(players);
    expect(named.length >= 30 && (named.length < players ? 'fewer' : players)).toBe(expected);
  },
);

test('it leaves out a game that nobody played yesterday, whoever leads its month', async () => {
  const table = await startTable();
  const { player, clock, saved } = table;
  await winDaily(table, player);
  clock.time += DAY;
  await player.command('radar', { daily: true });
  for (const square of (await saved(player, 'radar', 'daily')).deal.buildings)
    await pressSquare(player, square);
  clock.time += DAY;
  const { recap } = await player.command('radar', { daily: true });
  expect(recap.embeds[0].fields.map(({ name }) => name)).toEqual(['🛰️ Radar']);
});

test('it waits for a Daily outside a private thread', async () => {
  const table = await startTable();
  await winDaily(table, table.player);
  table.clock.time += DAY;
  const inThread = table.newPlayer({ ...SERVER, channelId: '300000000000000077', thread: 'private' });
  expect((await inThread.command('missiles', { daily: true })).recap).toBeUndefined();
  expect((await table.player.command('missiles', { daily: true })).recap).toBeDefined();
});

test('a month’s first recap names the champion, also when nobody played yesterday, and the next does not', async () => {
  const table = await startTable();
  const { player, clock } = table;
  for (const _ of range(5)) {
    await winDaily(table, player);
    clock.time += DAY;
  }
  clock.time = Date.UTC(2030, 1, 3, 12);
  const { recap } = await player.command('missiles', { daily: true });
  expect(fieldOf(recap, '🏆 Champion: January')).toBe('🚀 Missiles: player1 · 500 points');
  await winDaily(table, player);
  clock.time += DAY;
  expect(textOf((await player.command('missiles', { daily: true })).recap)).not.toMatch('Champion');
});

describe('Remind me', () => {
  /** `nextRecap` has the first player win today's Daily, and bring tomorrow's recap. */
  async function reminding(count) {
    const table = await startTable();
    async function nextRecap() {
      await winDaily(table, table.player);
      table.clock.time += DAY;
      return (await table.player.command('missiles', { daily: true })).recap;
    }
    const recap = await nextRecap();
    const people = range(count).map(() => table.newPlayer());
    const answers = await Promise.all(people.map((person) => person.press('Remind me', recap)));
    return { ...table, recap, people, answers, nextRecap };
  }

  test('pings only those who asked and still want it, and never the player who brings it', async () => {
    const { player, recap, people, nextRecap, path } = await reminding(4);
    const [stays, stops, leaves, hidden] = people;
    await player.press('Remind me', recap);
    await stops.press('Remind me', recap);
    await stops.press('Stop reminding me');
    leaves.place = OTHER_SERVER;
    await eraseData(leaves);
    player.user.canTimeOut = true;
    await player.command('gridgames', { hide: hidden.user });
    expect((await nextRecap()).pinged).toEqual([stays.user.id]);
    expect(JSON.stringify(rowsIn(path))).not.toContain(leaves.user.id);
  });

  test('has no Stop under a first tap, and can be stopped on the recap that pings, which stays', async () => {
    const { recap, people, answers, nextRecap, discord } = await reminding(1);
    expect([labelsOf(answers[0].message), labelsOf(recap).includes('Stop reminding me')]).toEqual([
      [],
      false,
    ]);
    const pinging = await nextRecap();
    expect((await people[0].press('Stop reminding me', pinging)).message.ephemeral).toBe(true);
    expect(discord.messages.get(pinging.id)).toEqual(pinging);
    expect((await nextRecap()).pinged).toEqual([]);
  });

  test('pings after a day on which nobody played, and promises nothing while recaps are off', async () => {
    const { player, people, clock, recap } = await reminding(1);
    clock.time += DAY;
    expect((await player.command('missiles', { daily: true })).recap.pinged).toEqual([people[0].user.id]);
    player.user.canManageServer = true;
    await player.command('gridgames').then(() => player.press('Turn recaps off'));
    expect((await player.press('Remind me', recap)).message.content).toMatch('turned recaps off');
  });

  test('lapses after seven days with no Daily there', async () => {
    const table = await reminding(2);
    const pinged = [];
    for (const day of range(9)) {
      if (day === 3) await winDaily(table, table.people[0]);
      pinged.push((await table.nextRecap()).pinged.length);
    }
    expect(pinged).toEqual([2, 2, 2, 2, 2, 2, 2, 1, 1]);
  });

  test('takes fifty people, also at once', async () => {
    const { answers, nextRecap } = await reminding(52);
    expect(answers.filter(({ message }) => /50 reminders already/.test(message.content))).toHaveLength(2);
    expect((await nextRecap()).pinged).toHaveLength(50);
  });
});
