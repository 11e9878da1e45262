import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { controlsOf, fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { emptySquares } from '../support/boards.js';
import { startDuel } from '../support/duelling.js';
import { DM } from '../support/places.js';
import { boardOf, fireAt, giveUp, pressSquare, reach, salvo, winDaily } from '../support/play.js';
import { startTable } from '../support/table.js';

const DAY = 86_400_000;

const buttonsOf = (message) => controlsOf(message).flatMap(({ label }) => label ?? []);

test.each([
  [
    'treasurehunt',
    ['Play', 'Daily', 'Race', 'Duel', 'Stats', 'Leaderboard', 'How to play', 'Settings', 'Quit'],
  ],
  ['missiles', ['Play', 'Daily', 'Race', 'Duel', 'Stats', 'Leaderboard', 'How to play', 'Settings', 'Quit']],
  ['radar', ['Race', 'Stats', 'Leaderboard', 'How to play', 'Settings', 'Quit', 'Play', 'Daily']],
])('the menu of %s has one accent, and opens privately for anyone else', async (game, labels) => {
  const { player, newPlayer } = await startTable();
  const { message } = await player.command(game, { menu: true });
  expect(buttonsOf(message)).toEqual(labels);
  expect(controlsOf(message).filter(({ style = 2 }) => style !== 2)).toHaveLength(1);
  const { message: own } = await newPlayer().press('Settings', message);
  expect([own.ephemeral, own.embeds[0].title]).toEqual([true, 'Settings']);
});

test('menu:True keeps the game in progress, and takes no other option', async () => {
  const { player, saved } = await startTable();
  await player.command('radar');
  await pressSquare(player, (await saved(player, 'radar')).deal.buildings[0]);
  await player.command('radar', { menu: true });
  expect(fieldOf((await player.press('Resume')).message, 'Hits')).toBe('1 of 5');
  expect(textOf((await player.command('radar', { menu: true, daily: true })).message)).toMatch(
    'nothing else',
  );
});

test('an end closes with its result, and how that compares with the best', async () => {
  const { player, saved } = await startTable();
  const results = [];
  for (const [shots, isHinted] of [[20, true], [20], [25], [20], [20, true], [12]]) {
    await player.command('missiles');
    if (isHinted) await player.press('Hint');
    const { deal } = await saved(player, 'missiles');
    const { message } = await salvo(player, [...emptySquares(deal).slice(0, shots - 10), ...deal.buildings]);
    const { name, value } = message.embeds[0].fields.at(-1);
    results.push(`${name} ${value}`);
  }
  expect(results).toEqual([
    'You won with 20 missiles! 🏆 Your first win!',
    'You won with 20 missiles! 🏆 A new personal best!\nYour average: 20.0',
    'You won with 25 missiles! Your best: 20 shots\nYour average: 20.0',
    'You won with 20 missiles! That equals your best.\n⚡ Better than your average of 21.7!',
    'You won with 20 missiles! Your best: 20 shots',
    'You won with 12 missiles! 🏆 A new personal best!\n⚡ Better than your average of 21.0!',
  ]);
});

test('a Daily’s end has six controls, and an empty leaderboard has no Post', async () => {
  const table = await startTable();
  await table.player.command('radar', { menu: true });
  expect(labelsOf((await table.player.press('Leaderboard')).message)).toEqual([]);
  expect(labelsOf((await winDaily(table, table.player)).message)).toEqual([
    '🧭 Treasure Hunt',
    '🛰️ Radar',
    'Review',
    'Leaderboard',
    'Share',
    'Menu',
  ]);
});

test('Settings counts what is stored over all games, in private', async () => {
  const table = await startTable();
  const { player } = table;
  const stored = async () => {
    await player.command('radar', { menu: true });
    return fieldOf((await player.press('Settings')).message, 'What I keep about you');
  };
  expect(await stored()).toBe('No games, and no results.');
  await winDaily(table, player);
  await startDuel(table);
  expect(await stored()).toBe('🚀 Missiles: 2 games\nDaily results, with your name, in 1 server.');
  await player.press('Delete my data');
  expect((await player.press('Back')).message).toMatchObject({
    ephemeral: true,
    embeds: [{ title: 'Settings' }],
  });
});

test('My duels takes the place of Duel, and offers a new one', async () => {
  const table = await startTable();
  const { challenger } = await startDuel(table);
  expect(labelsOf((await challenger.command('missiles', { menu: true })).message)).not.toContain('Duel');
  await challenger.press('My duels');
  expect(labelsOf((await challenger.press('Duel')).message)).toContain('Easy bot');
});

test('pressing a Radar number says what it tells, and keeps the rules', async () => {
  const { player, saved } = await startTable();
  await player.command('radar');
  for (const clue of (await saved(player, 'radar')).deal.clues) {
    const n = labelsOf(player.message)[clue];
    expect(textOf((await pressSquare(player, clue)).message)).toMatch(
      new RegExp(`A number counts.*This ${n} has ${n === '0' ? 'no' : n} building`, 's'),
    );
  }
});

test('a Daily that was given up is revealed by Review, but only after its day', async () => {
  const { player, clock } = await startTable();
  await player.command('missiles', { daily: true });
  await fireAt(player, [0]);
  await giveUp(player);
  expect(textOf((await player.press('Review')).message)).not.toMatch('🏭');
  clock.time += DAY;
  await player.command('missiles', { daily: true });
  await reach(player, 'Stats');
  expect(boardOf((await player.press('Review')).message)).toMatch('🏭');
});

test('so is one that was given up untouched, as its end says', async () => {
  const { player, clock } = await startTable();
  await player.command('missiles', { daily: true });
  expect(textOf((await giveUp(player)).message)).toMatch('Tomorrow, **Review** under **Stats**');
  expect(labelsOf((await reach(player, 'Stats')).message)).not.toContain('Review');
  clock.time += DAY;
  await player.command('missiles', { daily: true });
  await reach(player, 'Stats');
  const { message } = await player.press('Review');
  expect([boardOf(message), message.embeds[0].fields ?? []]).toEqual([expect.stringContaining('🏭'), []]);
});

test('Share in the bot’s own DM does not use up the share', async () => {
  const table = await startTable();
  const { player } = table;
  const { place } = player;
  player.place = DM;
  await winDaily(table, player);
  await player.press('Share');
  player.place = place;
  await player.command('missiles', { daily: true });
  expect((await player.press('Share')).message.ephemeral).toBe(false);
});

test('a text board has a key for each of its letters, and no emoji board', async () => {
  const { player, saved } = await startTable();
  await player.command('radar', { menu: true });
  await reach(player, 'Text board');
  const shown = [];
  for (const [game, options] of [
    ['missiles', {}],
    ['treasurehunt', { size: 12 }],
    ['treasurehunt', { clues: true }],
  ]) {
    shown.push(
      (await player.command(game, options)).message,
      (await player.press('Hint')).message,
      (await reach(player, 'How to play')).message,
    );
  }
  await player.command('radar');
  const { buildings, clues } = (await saved(player, 'radar')).deal;
  for (const square of range(25)
    .filter((one) => ![...buildings, ...clues].includes(one))
    .slice(0, 3))
    await pressSquare(player, square);
  expect(textOf((await player.press('Review')).message)).toMatch(
    /^[^🟦🎯⬜]*`\*`[^🟦🎯⬜]*`\.` empty[^🟦🎯⬜]*$/u,
  );
  for (const { content } of shown) {
    const [, grid, key] = content.split('```');
    const rows = grid.split('\n').filter((row) => /^ ?\d/.test(row) && !/^ {2}/.test(row));
    const letters = [...rows.join('').replace(/[\d |]/g, ''), ...(grid.match(/\^/) ?? [])];
    expect(letters.length).toBeGreaterThan(3);
    expect([...new Set(letters)].filter((letter) => !key.includes(`\`${letter}\``))).toEqual([]);
    expect(content).not.toMatch(/[📡💰🦹📍]/u);
  }
});
