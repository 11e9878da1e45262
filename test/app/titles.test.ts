import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { lengthenResults } from '../../src/app/results/lengthen.js';
import { range } from '../../src/core/grid.js';
import { errors } from '../../src/stand-in/api-error.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { OTHER_SERVER, SERVER } from '../support/places.js';
import { eraseData, winDaily } from '../support/play.js';
import { launch } from '../support/process.js';
import { put } from '../support/stores.js';
import { rowsIn, startTable } from '../support/table.js';

const DAY = 86_400_000;
const noon = (month, day, year = 2030) => Date.UTC(year, month - 1, day, 12);

/** The first player leads January, and the second is the runner-up. Both have won on so many days. */
async function afterJanuary(days = 5) {
  const table = await startTable();
  const { player, clock, idle } = table;
  const [second, manager] = [table.newPlayer(), table.newPlayer()];
  manager.user.canManageServer = true;
  for (const _ of range(days)) {
    await winDaily(table, player);
    await winDaily(table, second, 11);
    clock.time += DAY;
  }
  /** Someone opens a Daily on that date. */
  async function goTo(...date) {
    clock.time = noon(...date);
    await manager.command('radar', { daily: true }).then(idle);
  }
  async function champions() {
    await idle();
    await manager.command('missiles', { menu: true });
    const { message } = await manager.press('Leaderboard');
    if (!labelsOf(message).includes('Champions')) return [];
    return textOf((await manager.press('Champions')).message).match(/\*\*.*/g);
  }
  return { ...table, second, manager, goTo, champions };
}

test('four winning days earn no title', async () => {
  const { goTo, champions } = await afterJanuary(4);
  await goTo(2, 1);
  expect(await champions()).toEqual([]);
});

test.each(['off', 'refused'])(
  'a title lasts twelve months, and is in Stats, with recaps %s',
  async (recaps) => {
    const { goTo, champions, manager, player, faults, clock, store, path } = await afterJanuary();
    if (recaps === 'off') await manager.command('gridgames').then(() => manager.press('Turn recaps off'));
    else faults.next = ({ body }) => /☀️/.test(JSON.stringify(body)) && { error: errors.resourceLimit(60) };
    await goTo(2, 10);
    faults.next = undefined;
    clock.time = noon(1, 31, 2031);
    expect(await champions()).toEqual(['**January** · player1 · 500 points']);
    await player.command('missiles', { menu: true });
    expect(fieldOf((await player.press('Stats')).message, '🏆 Champion in this server')).toBe('January');
    clock.time += DAY;
    expect(await champions()).toEqual([]);
    clock.time += 7 * DAY;
    await store.keepTime();
    expect(rowsIn(path).filter(({ key }) => key.startsWith('titles:'))).toEqual([]);
  },
);

test.each([
  ['deletion', [2, 20], ['**January** · player2 · 500 points']],
  ['hiding', [2, 20], ['**January** · player2 · 500 points']],
  ['deletion', [5, 20], []],
  ['hiding', [5, 20], []],
  ['reset', [5, 20], []],
])('after a %s on %j, the title is %j', async (change, date, expected) => {
  const { goTo, champions, manager, player, clock, idle } = await afterJanuary();
  await goTo(2, 1);
  clock.time = noon(...date);
  if (change === 'deletion') await eraseData(player);
  else await manager.command('gridgames', change === 'hiding' ? { hide: player.user } : {});
  if (change === 'reset') await manager.press('Reset tables').then(() => manager.press('Yes, reset'));
  await idle();
  clock.time = noon(6, 1);
  expect(await champions()).toEqual(expected);
});

test('a month is crowned although nobody opens a Daily until the month after next', async () => {
  const { goTo, champions } = await afterJanuary();
  await goTo(3, 1);
  await goTo(6, 1);
  expect(await champions()).toEqual(['**January** · player1 · 500 points']);
});

test('a deletion leaves the month’s other titles as they are', async () => {
  const { goTo, champions, second, clock } = await afterJanuary();
  await goTo(2, 1);
  clock.time = noon(6, 1);
  await eraseData(second);
  expect(await champions()).toEqual(['**January** · player1 · 500 points']);
});

test('forget and a restore reach a title whose results have expired, although its holder has moved on', async () => {
  const table = await afterJanuary();
  const { goTo, player, clock, store, path } = table;
  await goTo(2, 1);
  clock.time = noon(12, 1);
  player.place = OTHER_SERVER;
  await winDaily(table, player);
  await store.keepTime();
  const folder = dirname(path);
  const run = (file, ...args) => launch(folder, { STORE_URL: `sqlite://${file}` }, args).exited;
  const namesPlayer = (file) =>
    new RegExp(`${player.user.id}|player1`).test(JSON.stringify(rowsIn(join(folder, file))));
  await run('games.sqlite', 'backup', 'backups/before.sqlite');
  await run('games.sqlite', 'forget', player.user.id);
  await run('restored/games.sqlite', 'restore', 'backups/before.sqlite');
  expect(['backups/before.sqlite', 'games.sqlite', 'restored/games.sqlite'].map(namesPlayer)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  [[2, 15], false],
  [[1, 31], false],
  [[1, 30], true],
])(
  'after an upgrade on %j from 30 days of results, January has a champion: %s',
  async (date, hasChampion) => {
    const { store, world, clock, player } = await startTable();
    clock.time = noon(...date);
    for (const day of range(8))
      await put(store, `results:missiles:${SERVER.guildId}:${noon(1, 20 + day) / DAY - 0.5}`, {
        version: 2,
        entries: [['7', 12, 'Ann']],
      });
    await put(store, 'bot:results-lengthened', undefined);
    store.remembered.clear();
    await lengthenResults(store, world);
    clock.time = noon(2, 20);
    await player.command('missiles', { menu: true });
    expect(/Champion/.test(textOf((await player.press('Leaderboard')).message))).toBe(hasChampion);
  },
);

test('someone who missed yesterday is told that today’s Daily keeps their streak', async () => {
  const table = await startTable();
  const { player, clock } = table;
  await winDaily(table, player);
  const told = [];
  for (const _ of range(3)) {
    clock.time += DAY;
    told.push(
      /keep your 1-day streak/.test(textOf((await player.command('missiles', { menu: true })).message)),
    );
  }
  expect(told).toEqual([false, true, false]);
});
