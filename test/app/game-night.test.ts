import { expect, test } from 'vitest';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { emptySquares } from '../support/boards.js';
import { boardOf, eraseData, giveUp, pressSquare, salvo, seenBy } from '../support/play.js';
import { raceIdIn, startRace } from '../support/racing.js';
import { startTable } from '../support/table.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

const finish = async (player, race) => (await player.press('Finish', race.message())).message;

/** The first wins a Missiles race, and the others give up. */
async function playOut(race, [winner, ...others]) {
  for (const racer of [winner, ...others]) await race.join(racer).then(() => racer.press('Start'));
  await salvo(winner, race.deals[0].buildings);
  for (const racer of others) await giveUp(racer);
}

test('anyone can finish a race once nobody has joined or moved for ten minutes', async () => {
  const table = await startTable();
  const [guest, slow] = [table.newPlayer(), table.newPlayer()];
  const race = await startRace(table);
  expect(fieldOf(race.message(), 'Host')).toBe('player1');
  await race.join(slow).then(() => slow.press('Start'));
  table.clock.time += 9 * MINUTE;
  await pressSquare(slow, race.deals[0].buildings[0]);
  table.clock.time += 10 * MINUTE - 1;
  expect(textOf(await finish(guest, race))).toMatch('Only its host');
  table.clock.time += 1;
  await finish(guest, race);
  await guest.press('Yes, finish');
  await expect.poll(() => labelsOf(race.message())).toContain('Race again');
});

test('a race that nobody has joined is not done, so a guest waits ten minutes for it too', async () => {
  const table = await startTable();
  const race = await startRace(table);
  table.clock.time += 9 * MINUTE;
  expect(textOf(await finish(table.newPlayer(), race))).toMatch('Only its host');
});

test('one idle racer does not let a guest finish a race in which another is moving', async () => {
  const table = await startTable();
  const [guest, idle, busy] = [table.newPlayer(), table.newPlayer(), table.newPlayer()];
  const race = await startRace(table);
  for (const racer of [idle, busy]) await race.join(racer).then(() => racer.press('Start'));
  table.clock.time += 10 * MINUTE;
  await pressSquare(busy, race.deals[0].buildings[0]);
  expect(textOf(await finish(guest, race))).toMatch('Only its host');
});

test('a move after the question keeps a guest from finishing the race', async () => {
  const table = await startTable();
  const [guest, slow] = [table.newPlayer(), table.newPlayer()];
  const race = await startRace(table);
  await race.join(slow);
  table.clock.time += 10 * MINUTE;
  await finish(guest, race);
  await slow.press('Start');
  expect(textOf((await guest.press('Yes, finish')).message)).toMatch('Only its host');
});

test.each(['Finish', 'asking again'])(
  '%s ends a race whose host has left, three minutes after all are done',
  async (way) => {
    const table = await startTable();
    const racers = [table.newPlayer(), table.newPlayer()];
    const race = await startRace(table, 'missiles');
    await eraseData(table.player);
    await playOut(race, racers);
    await expect
      .poll(() => textOf(race.message()))
      .toMatch(/Everyone who joined is done.*Host\nA former player/s);
    const ask = async () => (await racers[1].command('missiles', { race: true })).message;
    table.clock.time += 3 * MINUTE - 1;
    expect(textOf(await finish(racers[1], race))).toMatch('Only its host');
    expect(raceIdIn(await ask())).toBe(raceIdIn(race.message()));
    table.clock.time += 1;
    if (way === 'Finish') expect(textOf(await finish(racers[1], race))).not.toMatch('Only its host');
    const next = await ask();
    expect([raceIdIn(next) === raceIdIn(race.message()), fieldOf(next, 'Races won')]).toEqual([
      false,
      'player2: 1',
    ]);
    await expect.poll(() => race.message().content).toBe('🏆 player2 won the race!');
  },
);

test('the question before Finish goes once everyone is done', async () => {
  const table = await startTable();
  const racer = table.newPlayer();
  const race = await startRace(table, 'missiles');
  await race.join(racer).then(() => racer.press('Start'));
  const { id } = await finish(table.player, race);
  await giveUp(racer);
  await expect.poll(() => table.discord.messages.get(id)).toBe(undefined);
});

test('a race of one adds no win, and the count lapses after twelve hours', async () => {
  const table = await startTable();
  const { player, clock } = table;
  const counts = [];
  for (const [others, pause] of [
    [[table.newPlayer()], 0],
    [[], 12 * HOUR - 1],
    [[], 12 * HOUR - 1],
    [[], 12 * HOUR],
  ]) {
    clock.time += pause;
    const race = await startRace(table, 'missiles');
    await playOut(race, [player, ...others]);
    counts.push(fieldOf(await finish(player, race), 'Races won'));
  }
  expect(counts).toEqual(['player1: 1', 'player1: 1', 'player1: 1', undefined]);
});

test('deleting, giving up at once and not starting each earn no place', async () => {
  const table = await startTable();
  const [leaver, leader, quitter, trier] = [
    table.newPlayer(),
    table.player,
    table.newPlayer(),
    table.newPlayer(),
  ];
  const race = await startRace(table);
  await race.run(leaver, [{}, { misses: 3 }]);
  expect(textOf(await race.run(leader, [{}, {}, {}]))).toMatch('#1 of 2 so far');
  await eraseData(leaver);
  await expect
    .poll(() => boardOf(race.message()))
    .toMatch(/#1\*\* player1.*\n\*\*Withdrawn\*\*\nA former player$/s);

  const other = await startRace(table, 'missiles');
  for (const racer of [quitter, trier]) await other.join(racer).then(() => racer.press('Start'));
  await giveUp(quitter);
  await salvo(trier, [...other.deals[0].buildings.slice(1), ...emptySquares(other.deals[0]).slice(0, 41)]);
  await other.join(leader);
  await expect
    .poll(() => boardOf(other.message()))
    .toMatch(/\n\nplayer4 ❌\nplayer3 ❌\n\*\*Still playing\*\*\nplayer1 ⬜$/);
});

test('a move by command during a race says how to move there', async () => {
  const table = await startTable();
  const { player, discord } = table;
  const race = await startRace(table, 'missiles');
  await race.join(player).then(() => player.press('Start'));
  expect(textOf((await player.command('missiles', { x: 3, y: 1 })).message)).toMatch('race board open here');
  await player.command('missiles');
  await player.command('missiles', { x: 3, y: 1 });
  await table.redrawn();
  expect(textOf(seenBy(discord, player).at(-1))).toMatch('race board open here');
});

test('Review names its board, and on a race that has expired leaves the table alone', async () => {
  const table = await startTable();
  const { player } = table;
  const race = await startRace(table);
  expect(textOf(race.message())).not.toMatch(':R>');
  await race.run(player);
  const end = await finish(player, race);
  await player.press('Review', end);
  expect((await player.press('Review 3')).message.embeds[0].title).toMatch('Board 3/5 · Review');
  table.clock.time += 31 * 24 * HOUR;
  await table.restart();
  expect(textOf((await player.press('Review', end)).message)).toBe('That race has expired.');
  await table.redrawn();
  expect(table.discord.messages.get(end.id)).toEqual(end);
});

test('Race on someone else’s menu starts a race', async () => {
  const { player, newPlayer } = await startTable();
  const menu = (await player.command('treasurehunt')).message;
  expect(fieldOf((await newPlayer().press('Race', menu)).message, 'Host')).toBe('player2');
});
