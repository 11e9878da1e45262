import { describe, expect, test } from 'vitest';
import { games } from '../../commands/index.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { shotsAt, walk, winningRoute } from '../support/boards.js';
import { CHROMIUM } from '../support/browser.js';
import { usePages } from '../support/page.js';
import { isAvailable } from '../support/programs.js';
import { tapsOn } from '../support/taps.js';

describe.runIf(isAvailable(CHROMIUM, 'Chromium')).each([
  ['on a phone', 390],
  ['on a desktop', 1100],
])('a second tap or Enter costs nothing %s', (_, width) => {
  const openPage = usePages();

  async function start() {
    const opened = await openPage(width, 720);
    return { ...opened, tap: tapsOn(opened) };
  }

  test('in Missiles', async () => {
    const { chat, tap, shows, dealOf } = await start();
    await chat.send('/missiles');
    await chat.press('x 0', 'y 7');
    await tap('Menu', 'Resume', 'Give up', 'Back', 'Give up', 'Yes, give up', 'Play', 'Hint');
    for (const slot of ['match', 'daily']) {
      const [[x, y], ...others] = shotsAt((await dealOf('missiles', slot)).buildings);
      await chat.type(others.join(' '));
      await chat.press(`x ${x}`);
      await tap(`y ${y}`);
      await shows('You won');
      await tap.anywhereOnPad();
      await tap(...(slot === 'match' ? ['Menu', 'Daily', 'Menu', 'Resume'] : ['Share']));
    }
    await tap('Leaderboard', 'Post', 'Menu', 'Stats', 'Delete my data', 'Back');
    await tap('Settings', 'Delete my data', 'Back', 'Back');
    await chat.press('Next day', 'Daily');
    await expect.poll(() => chat.last().textContent()).toMatch('Missiles · Daily');
    await chat.press('Dismiss message');
    await shows(/Yesterday’s Dailies.*Player 1 · 10 shots/s);
    await tap('🧭 Treasure Hunt');
    await chat.press('Player 1', '/missiles', 'Player 2', 'x 1');
    await tap('Start my own', 'Play');
  });

  test('in a duel', async () => {
    const { chat, tap, shows, clock } = await start();
    await chat.send('/missiles opponent:@Player 2');
    await chat.press('Player 2');
    await tap('Accept');
    clock.time += 86_400_000;
    if (/Player 2, your/.test(await chat.last().textContent())) await chat.press('Player 1');
    await tap('Nudge');
    clock.time += 3_600_000;
    await tap('Nudge');
    await shows('may claim');
    await chat.press('Dismiss message');
    await tap('Resign', 'Yes, resign');
    await chat.press('Dismiss message');
    await shows('resigned');
    await tap('Rematch');
    await chat.send('/missiles opponent:@Grid Games');
    await chat.press('Hard bot', 'x 1');
    await shows('Hard bot');
  });

  test('in Radar, wherever the last press falls', async () => {
    const { chat, tap, shows, dealOf } = await start();
    async function win(slot, row) {
      const { buildings } = await dealOf('radar', slot);
      const order = buildings.toSorted((a, b) => (Math.floor(a / 5) === row) - (Math.floor(b / 5) === row));
      for (const at of order.slice(0, -1)) await chat.press(at);
      await tap(order.at(-1));
      await shows('You won');
      return Math.floor(order.at(-1) / 5) === row;
    }
    await chat.send('/radar');
    for (let row = 0; row < 5; await tap('Play')) row += Number(await win('match', row));
    await win('match');
    await tap('Menu', 'Daily', 'Start');
    await win('daily', 4);
    await tap('Share', 'Leaderboard', '🧭 Treasure Hunt', 'Start');
    await chat.send('/radar');
    await chat.press((await dealOf('radar')).buildings[0]);
    await chat.send('/radar level:hard');
    await tap('Yes, give up', 'Start');
  });

  test.each(games.map(({ id }) => id))('in a race of %s', async (game) => {
    const { chat, tap, shows, courseOf } = await start();
    const win = {
      async radar({ buildings }) {
        for (const at of buildings.slice(0, -1)) await chat.press(at);
        await tap(buildings.at(-1));
      },
      async missiles({ buildings }) {
        const [[x, y], ...others] = shotsAt(buildings);
        await chat.type(others.join(' '));
        await chat.press(`x ${x}`);
        await tap(`y ${y}`);
        await tap.anywhereOnPad();
      },
      async treasurehunt(deal) {
        const { columnLabel, rowLabel } = treasureHunt.pad;
        for (const [turn, [x, y]] of walk(8, winningRoute(deal)).entries()) {
          await chat.press(columnLabel(x));
          await (turn === 9 ? tap : chat.press)(rowLabel(y));
        }
        await tap.anywhereOnPad();
      },
    };
    await chat.press('/treasurehunt');
    await (game === 'treasurehunt' ? tap('Race') : chat.send(`/${game} race:True`));
    await chat.press('Player 2', 'Join', 'Player 1');
    await tap('Join');
    for (const [board, deal] of (await courseOf(game)).entries()) {
      await tap(board === 0 ? 'Start' : 'Next');
      await win[game](deal);
    }
    await shows('You are #1 of 2');
    await chat.press('Dismiss message');
    await tap('Finish', 'Yes, finish');
    await chat.press('Dismiss message');
    await shows('Player 1 won the race');
    await tap('Race again');
    await shows('Nobody has joined');
    await tap('Finish');
  });

  test.each([8, 12])('in Treasure Hunt on %i', async (size) => {
    const { chat, tap, shows, dealOf } = await start();
    await chat.send('/treasurehunt size:10');
    await chat.press('↑ 1');
    await chat.send(`/treasurehunt size:${size}`);
    // This answer is wider than Type…, so its edge lies over the new board's Hint, which makes no move.
    await tap.allowing('Hint', 'Yes, give up');
    await tap('Menu', 'Resume', 'Give up', 'Back', 'Give up', 'Yes, give up', 'Play');
    const moves = walk(size, winningRoute(await dealOf('treasurehunt')));
    const { columnLabel, rowLabel } = treasureHunt.pad;
    for (const [turn, [x, y]] of moves.entries()) {
      await (size === 12 ? chat.choose : chat.press)(columnLabel(x));
      await (turn === moves.length - 1 ? tap : chat.press)(rowLabel(y));
    }
    await shows('You won');
    await tap.anywhereOnPad();
    await tap('Menu', 'Leaderboard', 'Dismiss message', 'Daily', 'Menu', 'Resume');
  });

  test('in a server’s settings', async () => {
    const { chat, tap, shows } = await start();
    await chat.press('/treasurehunt', 'Leaderboard');
    await tap('Server settings', 'Reset tables', 'Back', 'Reset tables', 'Yes, reset');
    await chat.send('/gridgames');
    await tap('Post a launcher', '🧭 Treasure Hunt');
    await shows('Treasure Hunt · Daily');
    await chat.press('Player 4');
    await tap('Leaderboard', 'Server settings', 'Leaderboard');
  });
});
