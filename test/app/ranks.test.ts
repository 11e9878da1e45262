import { expect, test } from 'vitest';
import { placingsOf } from '../../src/app/race/placings.js';
import { DayTable } from '../../src/app/results/day-table.js';
import { addUp, MonthTable } from '../../src/app/results/month.js';
import { Rankings } from '../../src/app/results/rankings.js';
import { range } from '../../src/core/grid.js';
import { radar } from '../../src/games/radar/index.js';
import { appInMemory } from '../support/memory.js';

const DAY = 86_400_000;

test('only a player’s best twenty days count, today among them, and every first place breaks a tie', async () => {
  const { put: store, store: stored } = appInMemory();
  const first = Date.UTC(2030, 0, 1) / DAY;
  // The first player is second of two on the first four days, and then wins. The other is second after that.
  for (const day of range(25))
    store(`results:radar:1:${first + day}`, {
      version: 2,
      entries: [
        ['1', day < 4 ? 7 : 5],
        ['2', 6],
      ],
    });
  const tables = await new Rankings(stored).tables('radar', '1', first + 24);
  expect((await tables.leaderboard()).tops.month).toMatchObject([
    { user: '1', points: 2000, firsts: 21 },
    { user: '2', points: 4 * 100 + 16 * 50, firsts: 4 },
  ]);
});

test('the month shows each player’s latest name, whatever it holds and however alike their ids are', async () => {
  const { put: store, store: stored } = appInMemory();
  const first = Date.UTC(2030, 0, 1) / DAY;
  const [long, next] = ['18446744073709551614', '18446744073709551615'];
  const days = [
    [
      ['1', 5, 'Old', 1000, 'old'],
      ['11', 6],
      [long, 7, '𝔚 名前'],
    ],
    [
      [next, 5, 'x\n1 {"name":"Forged"}'],
      ['1', 6, 'New', 1000, 'new'],
    ],
    [['2', 5, 'Today']],
  ];
  for (const [day, entries] of days.entries())
    store(`results:radar:1:${first + day}`, { version: 3, entries });
  const { tops, month } = await (await new Rankings(stored).tables('radar', '1', first + 2)).leaderboard();
  expect(tops.month.map(({ user, name, username, points }) => [user, name, username, points])).toEqual([
    ['1', 'New', 'new', 150],
    [next, 'x\n1 {"name":"Forged"}', undefined, 100],
    ['2', 'Today', undefined, 100],
    ['11', undefined, undefined, 67],
    [long, '𝔚 名前', undefined, 34],
  ]);
  expect(month.find('3')).toBeUndefined();
});

test('a day goes by moves and then by time, with a time that is not real last among its moves', () => {
  const entries = [
    ['more moves', 6, '', 1000],
    ['unreal', 5, '', 200],
    ['slow', 5, '', 3_599_000],
    ['quick', 5, '', 9000],
    ['lost', null],
    ['as quick', 5, '', 9040],
  ];
  const placesIn = (count) => new DayTable(entries).top(count).map(({ user, place }) => `${place} ${user}`);
  expect(placesIn(5)).toEqual(['1 quick', '1 as quick', '3 slow', '4 unreal', '5 more moves']);
  expect(placesIn(1)).toEqual(['1 quick']);
});

test('level points go to the player with more first places, who alone is champion, and no points earn no place', async () => {
  const lost = ['loser', null];
  const days = [
    ...range(5).map(() => [['winner', 5], lost]),
    ...range(10).map((day) => [
      [`guest ${day}`, 5],
      ['steady', 6],
    ]),
  ];
  const month = new MonthTable(await addUp(days.map((entries) => new DayTable(entries))));
  expect(['winner', 'steady', 'loser'].map((user) => month.find(user))).toMatchObject([
    { points: 500, place: 1 },
    { points: 500, place: 2 },
    { points: 0, place: undefined },
  ]);
  expect(month.champions(10).map(({ user }) => user)).toEqual(['winner']);
});

test('a race puts a time that is not real last, and only a counted race keeps a deleted racer’s place', () => {
  const won = (ms) => ({ won: true, moves: 5, ms });
  const racers = [
    { user: 'unreal', boards: [won(200), won(5000)] },
    { user: 'slow', boards: [won(90_000), won(90_000)] },
    { user: '', boards: [won(5000), won(5000)] },
  ];
  const placesIn = (race) =>
    placingsOf(radar, { deals: [1, 2], ...race }, racers).map(({ user, place }) => [user, place]);
  const whileOpen = [
    ['slow', 1],
    ['unreal', 2],
    ['', undefined],
  ];
  expect([placesIn({}), placesIn({ endedAt: 1, uncounted: true })]).toEqual([whileOpen, whileOpen]);
  expect(placesIn({ endedAt: 1 })).toEqual([
    ['', 1],
    ['slow', 2],
    ['unreal', 3],
  ]);
});
