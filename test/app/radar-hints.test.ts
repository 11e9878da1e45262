import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { controlsOf, fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { boardOf, pressSquare, reach, salvo } from '../support/play.js';
import { startRace } from '../support/racing.js';
import { startTable } from '../support/table.js';

const DAY = 86_400_000;
/** The bottom left square is always a clue. */
const CLUE = 20;

const greenIn = (message) => controlsOf(message).flatMap(({ style }, square) => (style === 3 ? square : []));
const idsIn = (message) => controlsOf(message).map(({ custom_id }) => custom_id);

async function start(level = 'hard') {
  const table = await startTable();
  await table.player.command('radar', { level });
  const tap = async (square, afterMs = 2000) => {
    table.clock.time += afterMs;
    return (await pressSquare(table.player, square)).message;
  };
  return { ...table, tap, deal: (await table.saved(table.player, 'radar')).deal };
}

async function win({ player, saved, clock }, seconds, slot = 'match') {
  clock.time += 1000 * seconds;
  for (const square of (await saved(player, 'radar', slot)).deal.buildings) await pressSquare(player, square);
  return player.message;
}

test('a clue says what it tells, and only the same clue again, after a second, asks for a hint', async () => {
  const { tap, deal, saved, player } = await start();
  const other = deal.clues.find((clue) => clue !== CLUE);
  const first = textOf(await tap(CLUE));
  expect(first).toMatch(/This \d has.*again for a hint.*`\/radar menu:True`/s);
  expect(textOf(await tap(CLUE, 999))).toBe(first);
  expect(textOf(await tap(other))).not.toMatch('Hint');
  expect((await saved(player, 'radar')).assisted).toBeUndefined();
  const hint = textOf(await tap(other, 1000));
  expect(hint).toMatch(/assisted.*🅰️.*Hint 1\//s);
  expect(textOf(await tap(CLUE, 500))).toBe(hint);
});

test.each([false, true])(
  'hints lead through a Hard board, which is then won but not clean (as text: %s)',
  async (asText) => {
    const table = await start();
    const { tap, player, deal } = table;
    if (asText) {
      await player.command('radar', { menu: true }).then(() => reach(player, 'Text board'));
      await player.command('radar');
    }
    const ids = idsIn(player.message);
    for (const _ of range(5)) {
      let message = await tap(CLUE);
      for (let step = 1; greenIn(message).length === 0; step++) {
        message = await tap(CLUE);
        expect([textOf(message), idsIn(message)]).toEqual([expect.stringMatching(`Hint ${step}/`), ids]);
      }
      const [target] = greenIn(message);
      expect(deal.buildings).toContain(target);
      expect(labelsOf(message)[target]).toBe(asText ? `${target % 5},${Math.floor(target / 5)}: *` : '🎯');
      expect(textOf(await tap(CLUE))).toBe(textOf(message));
      expect(textOf(await tap(target))).not.toMatch('Hint');
    }
    expect(textOf((await reach(player, 'Stats')).message)).toMatch(/Clean wins\W+0.*Best time\W+–/s);
  },
);

test('a hint outlasts a restart, and the second tap on a miss asks for nothing', async () => {
  const table = await start();
  const { tap, deal } = table;
  const miss = range(25).find((square) => ![...deal.buildings, ...deal.clues].includes(square));
  const shot = textOf(await tap(miss));
  expect(textOf(await tap(miss, 200))).toBe(shot);
  expect(textOf(await tap(miss))).toMatch('again for a hint');
  const picture = boardOf(await tap(miss));
  await table.restart();
  expect(boardOf((await table.player.command('radar')).message)).toBe(picture);
});

test.each(['Daily', 'race'])('a %s gives no hint, and offers none', async (kind) => {
  const table = await start();
  const { player, tap } = table;
  if (kind === 'Daily') await player.command('radar', { daily: true });
  else await (await startRace(table)).join(player).then(() => player.press('Start'));
  for (const _ of range(3)) expect(textOf(await tap(CLUE))).toMatch(/^(?!.*(hint|Hint)).*This \d has/s);
});

test('the Daily’s cover gives the level and the rules, and lets a newcomer practise first', async () => {
  const table = await startTable();
  const { player, clock, saved } = table;
  clock.time = Date.UTC(2030, 0, 19, 12);
  await player.command('radar', { menu: true });
  const cover = (await player.press('Daily')).message;
  expect(textOf(cover)).toMatch(/Daily 19 Jan · Hard.*third miss loses.*8 squares around/s);
  await player.press('Practise first');
  expect((await player.press('Start')).message).toMatchObject({ id: cover.id, ephemeral: true });
  expect(textOf(await win(table, 30))).toMatch(/Radar · Easy.*first win/s);
  expect(await saved(player, 'radar', 'daily')).toBeUndefined();
  expect(labelsOf((await player.press('Daily')).message)).toEqual(['Start']);
});

test('a win offers Daily until today’s is begun, and a loss does not', async () => {
  const { player, saved } = await startTable();
  const offers = [];
  for (const ending of ['lose', 'win', 'win after the Daily']) {
    if (ending.endsWith('Daily')) await player.command('missiles', { daily: true });
    await player.command('missiles');
    const { buildings } = (await saved(player, 'missiles')).deal;
    const squares =
      ending === 'lose'
        ? range(64)
            .filter((at) => !buildings.includes(at))
            .slice(0, 50)
        : buildings;
    offers.push(labelsOf((await salvo(player, squares)).message).includes('Daily'));
  }
  expect(offers).toEqual([false, true, false]);
});

test('a clean win is compared with the usual time as well as the best', async () => {
  const table = await startTable();
  const ends = [];
  for (const seconds of [50, 90, 90, 60, 70]) {
    await table.player.command('radar');
    ends.push((await win(table, seconds)).embeds[0].fields.at(-1).value);
  }
  expect(ends.slice(3)).toEqual([
    'Your best time: 0:50.0\n⚡ Faster than your usual 1:30.0!',
    'Your best time: 0:50.0\nYour usual time: 1:00.0',
  ]);
  expect(textOf((await table.player.press('Review')).message)).toMatch(
    /Result\nYou won with no miss!\nTime: 1:10.0$/,
  );
  expect(fieldOf((await reach(table.player, 'Stats')).message, 'Clean wins')).toBe('5');
});

test('yesterday’s Daily, finished late, offers today’s first, and stays in sight until that is started', async () => {
  const table = await startTable();
  const { player, clock, saved, discord } = table;
  await player.command('radar', { daily: true });
  clock.time += DAY;
  const end = await win(table, 5, 'daily');
  expect(labelsOf(end).slice(0, 2)).toEqual(['🛰️ Radar', '🧭 Treasure Hunt']);
  await player.press('🛰️ Radar');
  await table.redrawn();
  expect(textOf(discord.messages.get(end.id))).toMatch('You won');
  await player.press('Start');
  expect((await saved(player, 'radar', 'daily')).day).toBe(Math.floor(clock.time / DAY));
});
