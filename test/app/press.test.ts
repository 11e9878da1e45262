import { DiscordAPIError, RateLimitError } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { QUEUE_LIMIT, Queues } from '../../src/app/press/queue.js';
import { receiptFor } from '../../src/discord/receipts.js';
import { missiles } from '../../src/games/missiles/index.js';
import { appInMemory } from '../support/memory.js';

const soon = () => new Promise((resolve) => setImmediate(resolve));

/** Queues a job that keeps its lock until it is told what to do. */
function waiting(queues, started, name, key = 'key') {
  const job = {};
  job.done = queues.run('player', key, (lock) => {
    started.push(name);
    return new Promise((resolve, reject) => Object.assign(job, { lock, resolve, reject }));
  });
  return job;
}

test('a queue runs one key in arrival order, and other keys meanwhile', async () => {
  const [queues, started] = [new Queues(), []];
  const [first, second] = ['a', 'b', 'c'].map((name) => waiting(queues, started, name));
  waiting(queues, started, 'other', 'other key');
  await soon();
  expect(started).toEqual(['a', 'other']);
  first.lock.releaseUnlessHeld();
  // Releasing twice must not let a third in beside the second.
  first.resolve();
  await soon();
  expect(started).toEqual(['a', 'other', 'b']);
  second.resolve();
  await soon();
  expect(started.at(-1)).toBe('c');
});

test('a lock that is held is not released early, and is released when its time is up', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const [queues, started] = [new Queues(), []];
  const [first] = ['a', 'b'].map((name) => waiting(queues, started, name));
  first.lock.holdFor(1000);
  first.lock.releaseUnlessHeld();
  await soon();
  const whileHeld = [...started];
  vi.advanceTimersByTime(1000);
  vi.useRealTimers();
  await soon();
  expect([whileHeld, started]).toEqual([['a'], ['a', 'b']]);
});

test('a failure fails those behind it, and frees the player’s places', async () => {
  const [queues, started] = [new Queues(), []];
  const jobs = Array.from({ length: QUEUE_LIMIT - 1 }, (_, name) => waiting(queues, started, name));
  expect(queues.isFull('player')).toBe(false);
  jobs.push(waiting(queues, started, 'last'));
  expect([queues.isFull('player'), queues.isFull('other')]).toEqual([true, false]);
  jobs[0].reject(new Error('The store is down'));
  const ends = await Promise.allSettled(jobs.map(({ done }) => done));
  expect(ends.filter(({ status }) => status !== 'rejected')).toEqual([]);
  expect([started, queues.isFull('player')]).toEqual([[0], false]);
});

test('an interaction that comes again is not applied again, and only the latest ids are kept', async () => {
  const { ask, rows } = appInMemory();
  const stored = () => JSON.parse(rows.get('player:7')).value;
  const fire = (shot) =>
    ask({
      id: `${100 + shot}`,
      user: '7',
      game: missiles,
      action: 'move',
      value: `${shot % 8},${shot >> 3}`,
    });
  await ask({ user: '7', game: missiles, action: 'open' });
  for (let shot = 0; shot < 30; shot++) await fire(shot);
  const [answer] = await ask({ id: '110', user: '7', game: missiles, action: 'move', value: '7,7' });
  expect(answer.content).toContain('your game is safe');
  expect([stored().games.missiles.match.moves.length, stored().applied.length]).toEqual([
    30,
    QUEUE_LIMIT + 4,
  ]);
});

test('only the same button again, within ten seconds, is a double click', async () => {
  const { ask, clock } = appInMemory();
  const race = async (id) =>
    (await ask({ game: missiles, kind: 'race', action: 'race', message: { id, isPrivate: false } }))[0]
      .content;
  const answers = [await race('1'), await race('1'), await race('2')];
  clock.time += 10_000;
  expect([...answers, await race('2')]).toEqual(['', 'That is posted already.', '', '']);
});

test('a report has its reader’s style of board, and a race’s table its host’s', async () => {
  const { ask } = appInMemory();
  const race = { game: missiles, kind: 'race', action: 'race' };
  await ask({ ...race, user: '1' });
  await ask({ game: missiles, action: 'style', value: 'text' });
  const [[stats], [table]] = [await ask({ game: missiles, action: 'stats' }), await ask(race)];
  expect([stats.embeds.length, table.embeds.length]).toEqual([0, 1]);
});

test.each([
  [new DiscordAPIError({}, 40060, 400, 'POST', '', {}), 'taken'],
  [new DiscordAPIError({}, 10062, 404, 'POST', '', {}), 'expired'],
  [new DiscordAPIError({}, 200_000, 400, 'POST', '', {}), 'refused'],
  [new RateLimitError({ route: '/webhooks/' }), 'expired'],
  [new Error('Headers Timeout Error'), 'unsure'],
])('%s is the receipt %s', (error, receipt) => {
  expect(receiptFor(error)).toBe(receipt);
});
