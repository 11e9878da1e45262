import { expect, test } from 'vitest';
import { Rankings } from '../../src/app/results/rankings.js';
import { range } from '../../src/core/grid.js';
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
