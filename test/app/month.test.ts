import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lengthenResults } from '../../src/app/results/lengthen.js';
import { Rankings } from '../../src/app/results/rankings.js';
import { Calendar } from '../../src/core/days.js';
import { range, sum } from '../../src/core/grid.js';
import { radar } from '../../src/games/radar/index.js';
import { appInMemory } from '../support/memory.js';
import { hasRedis, put, redisForTest, storeForTest } from '../support/stores.js';
import { tempFolder } from '../support/temp.js';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const monthOf = (day) => new Date(day * DAY).toISOString().slice(0, 7);

/** A month's lines, counted from the rules with no cache, column or shortcut. */
function recount(results, month) {
  const counted = results.filter(({ day }) => monthOf(day) === month);
  const isBetter = (a, b) => a.shots !== null && (a.shots < b.shots || (a.shots === b.shots && a.ms < b.ms));
  const lines = [...new Set(counted.map(({ user }) => user))].map((user) => {
    const days = counted
      .filter((result) => result.user === user && result.shots !== null)
      .map((own) => {
        const table = counted.filter(({ day }) => day === own.day);
        return Math.ceil((100 * table.filter((other) => !isBetter(other, own)).length) / table.length);
      });
    return {
      user,
      points: sum(days.sort((a, b) => b - a).slice(0, 20)),
      firsts: days.filter((points) => points === 100).length,
      best: days.slice(0, 5),
    };
  });
  const isAhead = (a, b) => a.points > b.points || (a.points === b.points && a.firsts > b.firsts);
  return lines.map((line) => ({
    ...line,
    place: line.points > 0 ? 1 + lines.filter((other) => isAhead(other, line)).length : undefined,
  }));
}

const user = fc.constantFrom('1', '2', '3', '4');
const play = fc.record({ user, misses: fc.integer({ min: 0, max: 3 }), ms: fc.constantFrom(5000, 9000) });
const event = fc.oneof(
  { weight: 60, arbitrary: fc.constant(undefined) },
  { weight: 6, arbitrary: fc.record({ action: fc.constantFrom('hide', 'unhide'), user }) },
  { weight: 2, arbitrary: fc.record({ action: fc.constant('erase'), user }) },
  { weight: 1, arbitrary: fc.record({ action: fc.constant('wipe') }) },
  {
    weight: 3,
    arbitrary: fc.record({ zone: fc.constantFrom('Europe/London', 'America/New_York', 'Pacific/Auckland') }),
  },
);
const step = fc.record({
  hours: fc.integer({ min: 12, max: 26 }),
  plays: fc.array(play, { minLength: 2, maxLength: 5 }),
  event,
});

test('the month’s sums and the titles equal a plain recount, through deletions, hidings, resets, summer time and changes of zone', async () => {
  let [mostDays, champions, oldTitles] = [0, 0, 0];
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 100, maxLength: 100 }), async (steps) => {
      // March has the start of summer time in London and New York, and early April its end in Auckland.
      const { ask, rows, clock, world, store, logs } = appInMemory({ time: Date.UTC(2030, 1, 27) });
      world.calendar = new Calendar('Europe/London');
      const rankings = new Rankings(store);
      const hidden = new Set();
      let [results, titles] = [[], []];
      for (const { hours, plays, event } of steps) {
        clock.time += hours * HOUR;
        for (const { user, misses, ms } of plays) {
          const asked = { game: radar, user, kind: 'daily', message: undefined };
          await ask({ ...asked, action: 'daily' });
          const { deal, day, moves } =
            JSON.parse(rows.get(`player:${user}`) ?? '{}').value?.games.radar.daily ?? {};
          if (moves?.length !== 0) continue;
          clock.time += ms;
          const empties = range(25).filter((square) => ![...deal.buildings, ...deal.clues].includes(square));
          for (const square of [...empties.slice(0, misses), ...deal.buildings])
            await ask({ ...asked, action: 'move', value: `${square % 5},${Math.floor(square / 5)}` });
          if (day >= world.calendar.dayOf(clock.time))
            results.push({ user, day, ms, shots: misses < 3 ? 5 + misses : null });
        }
        if (event?.zone) world.calendar = new Calendar(event.zone);
        if (event?.action)
          await ask({
            game: radar,
            action: event.action,
            value: event.user,
            user: event.action === 'erase' ? event.user : '9',
            installed: true,
            manager: true,
          });
        if (event?.action === 'hide') hidden.add(event.user);
        if (event?.action === 'unhide') hidden.delete(event.user);
        if (event?.action === 'erase') results = results.filter(({ user }) => user !== event.user);
        if (event?.action === 'wipe') results = [];

        const today = world.calendar.dayOf(clock.time);
        const shown = results.filter(({ user, day }) => !hidden.has(user) && day <= today);
        const tables = await rankings.tables('radar', '1', today);
        const expected = recount(shown, monthOf(today));
        const { month, tops } = await tables.leaderboard();
        expect(expected.map(({ user }) => month.find(user))).toMatchObject(
          expected.map(({ best, ...line }) => line),
        );
        expect(tops.month.map(({ place }) => place)).toEqual(expected.map(({ place }) => place).sort());
        const lastMonth = monthOf(today - new Date(today * DAY).getUTCDate());
        const best = recount(shown, lastMonth).filter((line) => line.place === 1 && line.best.length === 5);
        // Last month's title follows its results. An older one only loses those who were deleted or reset.
        if (event?.action === 'erase') titles = titles.filter(([, user]) => user !== event.user);
        if (event?.action === 'wipe') titles = [];
        await ask({ game: radar, user: '9', kind: 'daily', action: 'daily', message: undefined });
        titles = [
          ...best.map(({ user }) => [lastMonth, user]),
          ...titles.filter(([month]) => month !== lastMonth),
        ];
        const stored = await rankings.titles('radar', '1', today);
        expect(stored.map(({ month, user }) => [monthOf(month), user]).sort()).toEqual(
          titles.filter(([month, user]) => month <= lastMonth && !hidden.has(user)).sort(),
        );
        oldTitles += titles.filter(([month]) => month < lastMonth).length;
        expect((await tables.champions()).map(({ user }) => user).sort()).toEqual(
          best.map(({ user }) => user).sort(),
        );
        champions += best.length;
        mostDays = Math.max(
          mostDays,
          shown.filter(({ user, day, shots }) => user === '1' && shots && monthOf(day) === '2030-03').length,
        );
      }
      expect(logs.filter(({ err }) => err)).toEqual([]);
    }),
    { numRuns: 7, endOnFailure: true },
  );
  expect(Math.min(mostDays, champions, oldTitles)).toBeGreaterThan(10);
});

test.each(['sqlite', ...(hasRedis ? ['redis'] : [])])(
  'results that were stored for 30 days get 62, on %s',
  async (kind) => {
    const redis = kind === 'redis' && (await redisForTest());
    const store = await storeForTest(
      redis ? { kind, url: redis.url } : { kind, path: `${tempFolder()}/games.sqlite` },
    );
    const world = { calendar: new Calendar('UTC'), now: Date.now };
    const key = `results:radar:1:${world.calendar.dayOf(Date.now()) - 29}`;
    const results = { version: 2, entries: [['1', 5, 'One', 9000]] };
    await put(store, key, results, DAY);
    store.remembered.clear();
    await lengthenResults(store, world);
    await store.backend.sweep?.(Date.now() + 32 * DAY);
    if (redis)
      expect(await redis.command('PTTL', (await redis.command('KEYS', `*${key}`))[0])).toBeGreaterThan(
        32 * DAY,
      );
    expect(await store.keyv.get(key)).toEqual({ ...results, version: 3 });
    expect(Math.ceil((JSON.parse(await store.backend.adapter.get(key)).expires - Date.now()) / DAY)).toBe(34);
  },
);
