import { describe, expect, test } from 'vitest';
import { games } from '../../commands/index.js';
import { LANGUAGES } from '../../src/text/languages.js';
import { CHROMIUM } from '../support/browser.js';
import { appInMemory } from '../support/memory.js';
import { usePages } from '../support/page.js';
import { isAvailable } from '../support/programs.js';

const DAY = 86_400_000;

/** Every row of buttons that is no part of a pad, from a walk through each kind of screen. */
async function rowsIn(locale) {
  const { ask, rows: stored, clock, logs } = appInMemory();
  const found = new Map();
  async function press(game, action, more) {
    const bodies = await ask({ game, action, locale, user: '1', installed: true, manager: true, ...more });
    for (const { components } of bodies.flatMap((body) => body.components))
      if (components[0].type === 2 && !/:(column|row|square|type):/.test(components[0].custom_id))
        found.set(components.map(({ label }) => label).join(' | '), components);
    return bodies.at(-1).components.at(-1)?.components[0].custom_id.split(':')[3];
  }
  const savedIn = (key) => JSON.parse(stored.get(key)).value;
  /** Makes a move, and gives up. */
  async function lose(game, kind, match) {
    await press(game, 'move', { kind, match, value: game.namesSquares ? '0,0' : 'up', turn: 0 });
    if (game.pad.kind === 'squares') await press(game, 'move', { kind, match, value: '4,4' });
    for (const action of ['giveup', 'resign']) await press(game, action, { kind, match });
  }
  for (const game of games) {
    await press(game, 'daily', { kind: 'daily', value: 'start' });
    await lose(game, 'daily');
    for (const action of ['menu', 'play', 'menu']) await press(game, action);
    await lose(game, 'ordinary');
    for (const action of ['stats', 'options', 'delete', 'post', 'panel', 'reset', 'launcher'])
      await press(game, action);
    await press(game, 'leaderboard', { value: 'any' });

    const race = await press(game, 'race', { kind: 'race' });
    await press(game, 'join', { kind: 'race', match: race });
    for (const board of game.course.keys()) {
      await press(game, 'next', { kind: 'race', match: `${race}-${board}` });
      await lose(game, 'race', `${race}-${board}`);
    }
    for (const action of ['finish', 'join']) await press(game, action, { kind: 'race', match: race });
    if (!game.duel) continue;
    await press(game, 'challenge', { kind: 'duel', named: { user: '2', name: 'Two', is: 'person' } });
    const duel = {
      kind: 'duel',
      match: await press(game, 'challenge', { kind: 'duel', message: undefined }),
    };
    await press(game, 'bot', { ...duel, value: 'easy' });
    await press(game, 'menu');
    await lose(game, 'duel', duel.match);
  }
  const [game] = games;
  await press(game, 'move', { value: 'up' });
  await press(game, 'play');
  await press(game, 'move', { value: 'up', message: undefined });
  await press(game, 'start', { value: 'size=10' });
  await press(game, 'style', { value: 'text' });
  await press(game, 'recaps', { value: 'off' });
  await press(game, 'channel', { value: 'here' });
  await press(game, 'recaps', { value: 'on' });
  await press(game, 'panel', { manager: false, timesOut: true, fromLeaderboard: true });
  clock.time += DAY;
  await press(game, 'daily', { kind: 'daily' });
  expect([logs.filter(({ err }) => err), savedIn('server:1').openedBy]).toEqual([[], expect.any(String)]);
  return [...found.values()];
}

describe.runIf(isAvailable(CHROMIUM, 'Chromium'))('at 360 px', () => {
  const openPage = usePages();

  test('no row but a pad’s wraps or has over three buttons, in any language', async () => {
    const { page, chat, post, discord } = await openPage(360);
    const wrapped = [];
    for (const locale of LANGUAGES) {
      const rows = await rowsIn(locale);
      expect(rows.length).toBeGreaterThan(30);
      expect(rows.filter((row) => row.length > 3)).toEqual([]);
      // Drawing a message is the slow part, so each holds five rows. Discord wants its ids to differ.
      const crowded = rows
        .filter((row) => row.length > 1)
        .map((row, index) => row.map((button, place) => ({ ...button, custom_id: `${index} ${place}` })))
        .map((components) => ({ type: 1, components }));
      const posted = [];
      while (crowded.length > 0) posted.push(post({ components: crowded.splice(0, 5) }));
      await chat.settled();
      const tall = await page.$$eval('discord-message .row', (all) =>
        all
          .filter((row) => row.offsetHeight > 40)
          .map((row) => [...row.children].map((button) => button.textContent.trim()).join(' | ')),
      );
      wrapped.push(...tall.map((row) => `${locale}: ${row}`));
      for (const { id } of posted) discord.messages.delete(id);
    }
    expect(wrapped.join('\n')).toBe('');
  });
});
