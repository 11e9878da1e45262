import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { games } from '../../commands/index.js';
import { range } from '../../src/core/grid.js';
import { seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { missiles } from '../../src/games/missiles/index.js';
import { radar } from '../../src/games/radar/index.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { checkMessage, checkModal } from '../../src/stand-in/limits.js';
import { LANGUAGES, translatorFor } from '../../src/text/languages.js';
import { cluesGame, huntGame, missilesGame, radarGame } from '../support/arbitraries.js';
import { appInMemory } from '../support/memory.js';
import { messagesAt } from '../support/screens.js';

const DAY = 86_400_000;
const WIDEST_NAME = `2 ${'𝔚_'.repeat(15)}`;

function check(body) {
  const checked = body.custom_id ? checkModal(body) : checkMessage(body);
  expect(JSON.stringify(checked)).not.toMatch(/undefined|NaN|\[object/);
}

describe.each(LANGUAGES)('in %s', (locale) => {
  const t = translatorFor(locale);

  test('every solo screen and form fits Discord’s limits', async () => {
    const largest = huntGame.filter(({ deal }) => deal.size === 12);
    for (const position of [huntGame, largest, cluesGame, missilesGame, radarGame].flatMap((games) =>
      fc.sample(games, locale === 'en' ? 6 : 2),
    )) {
      const { playing, ended, reviews } = await messagesAt(position, { locale });
      [...playing, ...ended, ...reviews].forEach(check);
    }
  });

  test.each([false, true])(
    'a duel, full leaderboards and the recap fit too (as text: %s)',
    async (asText) => {
      // A month's first recap is the longest.
      const { ask, put, logs, clock, world } = appInMemory({ time: Date.UTC(2030, 0, 14, 12) });
      const press = async (game, action, more) => {
        const bodies = await ask({
          game,
          action,
          locale,
          name: WIDEST_NAME,
          user: '1',
          installed: true,
          manager: true,
          ...more,
        });
        bodies.forEach(check);
        return bodies;
      };
      await press(missiles, 'style', { value: asText ? 'text' : 'emoji' });
      for (const game of games) {
        const entries = [
          ...range(20).map((index) => [
            `${10 ** 17 + index * 100}`,
            100 + index,
            WIDEST_NAME,
            3_599_000,
            'u'.repeat(32),
          ]),
          ['1', 199, WIDEST_NAME, 1],
        ];
        for (const ago of range(45))
          put(`results:${game.id}:1:${world.calendar.dayOf(clock.time) - ago}`, { version: 2, entries });
      }
      const reminders = range(50).map((index) => [
        `${10n ** 18n + BigInt(index)}`,
        world.calendar.dayOf(clock.time),
      ]);
      put('server:1', { version: 1, revision: 0, recaps: true, reminders: Object.fromEntries(reminders) });
      expect(await press(missiles, 'daily', { kind: 'daily' })).toHaveLength(2);
      for (const game of games) {
        for (const action of ['leaderboard', 'post', 'languages', 'panel', 'reset', 'launcher', 'remind'])
          await press(game, action);
        await press(game, 'daily', { kind: 'daily' });
      }

      const named = { user: '2', name: WIDEST_NAME, is: 'person' };
      await press(missiles, 'challenge', { kind: 'duel' });
      const [offer] = await press(missiles, 'challenge', { kind: 'duel', named, message: undefined });
      const duel = { kind: 'duel', match: offer.components[0].components[0].custom_id.split(':')[3] };
      await press(missiles, 'accept', { ...duel, user: '2' });
      for (const square of range(40)) {
        clock.time += DAY;
        for (const user of ['1', '2']) {
          for (const action of square === 0 ? ['type', 'nudge', 'giveup', 'move'] : ['move'])
            await press(missiles, action, {
              ...duel,
              user,
              typed: action === 'move' ? { text: `${square % 8},${square >> 3}` } : undefined,
            });
        }
      }
      for (const action of ['resign', 'review', 'rematch']) await press(missiles, action, duel);
      expect(logs.filter(({ err }) => err)).toEqual([]);
    },
  );

  test.each([false, true])('a full race’s table fits too (as text: %s)', async (textBoard) => {
    for (const [game, moves] of [
      [radar, 7],
      [missiles, 50],
      [treasureHunt, 2000],
    ]) {
      const { ask, put, logs, clock } = appInMemory();
      const press = async (action, match = 'r') =>
        (await ask({ game, action, locale, user: '99', kind: 'race', match })).forEach(check);
      const deals = game.course.map((settings) => game.deal(seededRandom('race'), settings));
      const name = WIDEST_NAME;
      const racers = range(100).map((user) => ({
        user: `${user}`,
        name,
        username: 'u'.repeat(32),
        boards: deals
          .slice(Number(user > 17 && deals.length > 1))
          .map(() => ({ won: true, moves, ms: 700_000 + 100 * user })),
      }));
      const wins = range(10).map((user) => ({ user: `${user}`, name, wins: 100 }));
      put('race:r', {
        version: 1,
        id: 'r',
        host: '99',
        language: locale,
        textBoard,
        startedAt: clock.time,
        deals,
        wins,
      });
      put('racers:r', { version: 1, racers });
      await ask({ game, action: 'style', value: textBoard ? 'text' : 'emoji', user: '99' });
      for (const action of ['show', 'join', 'finish']) await press(action);
      for (const action of ['next', 'type', 'giveup', 'resign']) await press(action, 'r-0');
      for (const action of ['end', 'show', 'join']) await press(action);
      await press('review', 'r-0');
      expect(logs).toEqual([]);
    }
  });

  test('every move that a hint or an example can print is accepted, in any case', () => {
    const view = unwrap(treasureHunt.play({ size: 12, chests: [0, 1, 2, 3], bandits: [] }, []));
    for (const [x, y] of range(23 * 23).map((index) => [(index % 23) - 11, Math.floor(index / 23) - 11])) {
      const written = treasureHunt.typing.write([x, y], t);
      for (const typed of x === 0 && y === 0
        ? []
        : [written, written.toLocaleUpperCase(locale), written.toUpperCase()])
        expect(treasureHunt.typing.read(typed, view, t), typed).toEqual({ ok: true, value: [[x, y]] });
    }
    const [, example] = /[:：]\s*([^:：]+)$/.exec(t('command.move'));
    for (const typed of [example, '3 up 2 right'])
      expect(treasureHunt.typing.read(typed, view, t), typed).toEqual({ ok: true, value: [[2, -3]] });
    for (const [, typed] of t('missiles.help.firing').matchAll(/`(.+?)`/g))
      expect(missiles.typing.read(typed, view, t).ok).toBe(true);
  });
});
