import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { missiles } from '../../src/games/missiles/index.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { huntGame } from '../support/arbitraries.js';
import { huntDeal, SAMPLE_DEAL, shotsAt, walk, winningRoute } from '../support/boards.js';
import { OTHER_SERVER, SERVER } from '../support/places.js';
import { boardOf, eraseData, fireAt, giveUp, pressSquare, visit, winDaily } from '../support/play.js';
import { startTable } from '../support/table.js';

const DAY = 86_400_000;
const storyOf = (game, deal, moves) => game.story(unwrap(game.play(deal, moves)));

test('a strip tells the story', () => {
  expect(storyOf(missiles, SAMPLE_DEAL, shotsAt([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]))).toBe(
    '⚡🐌🚶🏭🏭🏭🏭🏭🏭🏭',
  );
  const deal = huntDeal('$$$$---- B------- -------- -------- -------- -------- -------- --------');
  expect(storyOf(treasureHunt, deal, walk(8, [0, 20, 8, 21, 22, 1]))).toBe('⚡🦹🐌🏳️');
  fc.assert(
    fc.property(huntGame, ({ game, deal: dealt, moves }) => [...storyOf(game, dealt, moves)].length < 14),
  );
});

test('a result is shared once, by name, as plain content, and with its date once its day is over', async () => {
  const table = await startTable();
  const { player, clock } = table;
  const late = table.newPlayer();
  const end = (await winDaily(table, player)).message;
  await winDaily(table, late);
  const [first, second] = await Promise.all([1, 2].map(() => player.press('Share', end)));
  expect([first.message.ephemeral, first.message.pinged, second.message.ephemeral]).toEqual([
    false,
    [],
    true,
  ]);
  expect(first.message).toMatchObject({
    content: `**player1** · 🔥 1-day streak\n🚀 Missiles · 10 shots · #1 so far\n${'⚡'.repeat(10)}`,
    embeds: [],
  });
  clock.time += DAY;
  expect(textOf((await player.press('Share', end)).message)).toMatch('already');
  expect(textOf((await late.press('Share')).message)).toMatch(/Missiles · Daily 15 Jan · 10 shots\n/);
});

describe('one player’s shares', () => {
  /** Finishes all three Dailies. `share` presses Share on one, and `shown` gives the games in each share of a channel. */
  async function sharing() {
    const table = await startTable();
    const { player, saved, discord } = table;
    await winDaily(table, player);
    await player.command('treasurehunt', { daily: true });
    await visit(player, 8, winningRoute((await saved(player, 'treasurehunt', 'daily')).deal));
    await player.command('radar', { daily: true });
    for (const square of (await saved(player, 'radar', 'daily')).deal.buildings)
      await pressSquare(player, square);
    const share = (game) => player.command(game, { daily: true }).then(() => player.press('Share'));
    const shown = ({ channelId }) =>
      discord.messages
        .visibleTo({}, channelId)
        .map(({ content }) => content.match(/Hunt|Missiles|Radar/g).join());
    return { ...table, share, shown };
  }

  test('make one message, with a button for each game', async () => {
    const { share, shown, newPlayer } = await sharing();
    for (const game of ['missiles', 'treasurehunt']) await share(game);
    const { message } = await share('radar');
    await expect.poll(() => shown(SERVER)).toEqual(['Hunt,Missiles,Radar']);
    expect(textOf((await newPlayer().press('🚀', message)).message)).toMatch('Missiles · Daily');
  });

  test('never hold a result from another channel', async () => {
    const { share, shown, player } = await sharing();
    await share('missiles');
    player.place = OTHER_SERVER;
    await share('treasurehunt');
    player.place = SERVER;
    await share('radar');
    await expect.poll(() => [shown(SERVER), shown(OTHER_SERVER)]).toEqual([['Missiles,Radar'], ['Hunt']]);
  });

  test.each(['a quarter of an hour', 'a restart'])('are not repeated after %s', async (gap) => {
    const { share, shown, clock, restart, idle } = await sharing();
    await share('missiles');
    if (gap === 'a restart') await restart();
    else clock.time += 15 * 60_000;
    await share('radar');
    await idle();
    expect(shown(SERVER)).toEqual(['Missiles', 'Radar']);
  });
});

test.each(['@everyone', '<@400000000000000001>', '# big', '[a](https://example.com)', '**x'])(
  'the name %s stays text in a share',
  async (nick) => {
    const table = await startTable();
    table.player.user.nick = nick;
    await winDaily(table, table.player);
    const { content, pinged } = (await table.player.press('Share')).message;
    expect([pinged, /^\*\*`[^`]+`\*\* · /.test(content)]).toEqual([[], true]);
  },
);

test('where answers are forced private, Share says so and can still be used elsewhere', async () => {
  const table = await startTable();
  const player = table.newPlayer({ ...SERVER, userInstallOnly: true, forcesPrivate: true });
  await winDaily(table, player);
  expect(textOf((await player.press('Share')).message)).toMatch('keeps my answers private');
  player.place = SERVER;
  expect((await player.press('Share')).message.ephemeral).toBe(false);
});

test.each([[[]], [[0]]])(
  'a Daily given up after %j is revealed only when its day has ended',
  async (shots) => {
    const { player, clock, discord } = await startTable();
    discord.lenient = true;
    const board = (await player.command('missiles', { daily: true })).message;
    await fireAt(player, shots);
    expect(textOf((await giveUp(player)).message)).toMatch(/^(?!.*🏭).*stays hidden/su);
    expect(boardOf((await player.command('missiles', { daily: true })).message)).not.toMatch('🏭');
    clock.time += DAY;
    expect(boardOf((await player.press('x 1', board)).message)).toMatch('🏭');
  },
);

test.each(['deleting', 'giving up untouched'])('after %s, nothing invites today’s Daily', async (how) => {
  const table = await startTable();
  const { player } = table;
  if (how === 'deleting') {
    const end = (await winDaily(table, player)).message;
    await eraseData(player);
    for (const label of ['Share', 'Review'])
      expect(textOf((await player.press(label, end)).message)).toMatch('deleted your data');
  } else {
    await player.command('missiles', { daily: true });
    expect(labelsOf((await giveUp(player)).message).join()).not.toMatch(/Share|Review/);
  }
  await player.command('missiles');
  expect(fieldOf((await player.press('Menu')).message, 'Daily')).toMatch('had your try');
  expect(fieldOf((await player.press('Leaderboard')).message, 'Today')).toMatch('had your try');
});

test('commands and buttons agree on an untouched Daily: yesterday’s plays, and an older one has closed', async () => {
  const { newPlayer, clock } = await startTable();
  const players = [newPlayer(), newPlayer()];
  for (const player of players) await player.command('treasurehunt', { daily: true });
  const tried = [];
  for (const player of players) {
    clock.time += DAY;
    const typed = await player.command('treasurehunt', { daily: true, move: 'up' });
    tried.push([typed, await player.press('↑ 2')].map(({ message }) => fieldOf(message, 'Moves')));
  }
  expect(tried).toEqual([
    ['1', '2'],
    [undefined, undefined],
  ]);
});
