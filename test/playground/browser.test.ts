import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { Playground } from '../../src/playground/server.js';
import { emptySquares, shotsAt, walk, winningRoute } from '../support/boards.js';
import { CHROMIUM, chatIn, launchBrowser } from '../support/browser.js';
import { isAvailable } from '../support/programs.js';
import { startTable } from '../support/table.js';

const FIRST_PLAYER = { user: { id: '200000000000000011' } };

describe.runIf(isAvailable(CHROMIUM, 'Chromium'))('in a browser', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** Fails the test if the page throws, misses a file or asks another server for anything. */
  async function openPage(width) {
    const table = await startTable();
    const playground = await Playground.start(table.discord);
    const page = await browser.newPage({ viewport: { width, height: 812 } });
    const troubles = [];
    page.on('pageerror', (error) => troubles.push(error));
    page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
    page.on('request', (request) => request.url().startsWith(playground.url) || troubles.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      await playground.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(playground.url);
    const chat = chatIn(page);
    const shows = (text) => expect.poll(() => chat.last().textContent()).toMatch(text);
    const dealOf = async (game) => (await table.saved(FIRST_PLAYER, game)).deal;
    return { ...table, page, chat, shows, dealOf };
  }

  test('Treasure Hunt to the end on a phone, on a board that lines up and stays put', async () => {
    const { page, chat, shows, dealOf } = await openPage(375);
    await chat.press('/treasurehunt');
    await chat.choose('12×12 · 22 chests · 11 bandits');
    await chat.press('Play');
    const cells = () =>
      page.locator('.description img').evaluateAll((images) => images.map((image) => [image.x, image.y]));
    await shows('Last move');
    const start = await cells();
    expect(start).toHaveLength(12 * 14);
    expect([new Set(start.map(([x]) => x)).size, new Set(start.map(([, y]) => y)).size]).toEqual([12, 14]);

    await chat.press('↕ 0');
    await shows('stand still');
    await chat.button('↑ 1').evaluate((button) => [button.click(), button.click()]);
    await shows('Outdated');
    expect(await cells()).toEqual(start);

    const deal = await dealOf('treasurehunt');
    for (const [x, y] of walk(12, [deal.bandits[0], ...winningRoute(deal)], 120)) {
      await chat.choose(treasureHunt.pad.columnLabel(x));
      expect(await cells()).toEqual(start);
      await chat.press(treasureHunt.pad.rowLabel(y));
    }
    await shows('You won in 12 moves');
    expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(375);
  });

  test('a heat map does not wrap on a phone', async () => {
    const { chat, shows } = await openPage(375);
    await chat.press('/missiles', 'Hint');
    await shows('likeliest');
    const tops = await chat
      .last()
      .locator('.description img')
      .evaluateAll((images) => images.map((image) => image.y));
    expect([tops.length, new Set(tops).size]).toEqual([81, 9]);
  });

  test('Missiles to the end by keyboard', async () => {
    const { page, chat, shows, dealOf } = await openPage(1100);
    const tabTo = async (target, key = 'Shift+Tab') => {
      for (let presses = 0; presses < 40; presses++) {
        if (await target.evaluate((element) => element === document.activeElement)) return;
        await page.keyboard.press(key);
      }
      throw new Error('The keyboard cannot reach it');
    };
    const box = page.getByRole('combobox', { name: 'Message' });
    await tabTo(box, 'Tab');
    await page.keyboard.type('/m');
    await page.keyboard.press('Tab');
    expect(await page.getByRole('listbox').textContent()).toMatch(/x:.*y:/s);
    await page.keyboard.press('Enter');
    await shows('50 left');

    const [first, ...others] = shotsAt(emptySquares(await dealOf('missiles')).slice(0, 50));
    for (const label of [`x ${first[0]}`, `y ${first[1]}`]) {
      await tabTo(chat.button(label));
      await page.keyboard.press('Space');
    }
    await shows('49 left');
    await tabTo(chat.button('Type…'), 'Tab');
    await page.keyboard.press('Enter');
    await page.locator('dialog').waitFor();
    await page.keyboard.type(`${others.join(' ')}\n`);
    await shows('You lost');
    expect(await page.evaluate(() => document.activeElement.closest('discord-message') !== null)).toBe(true);
  });

  test('text stays text, private stays private, and silence is a failure', async () => {
    const { page, chat, shows, bot } = await openPage(1100);
    await chat.send('/missiles x:9');
    expect(await page.getByRole('alert').textContent()).toBe('x must be at most 7.');
    await chat.send('/missiles');
    await chat.type('<img src=x onerror=alert(1)>');
    await shows(/<img src=x onerror=alert\(1\)>.*Only you can see this/s);

    await chat.press('Player 2');
    await shows('50 left');
    await chat.press('x 1');
    await shows('someone else’s');
    await chat.press('Dismiss message', 'Player 1');
    await shows('onerror');

    await bot.stop();
    await chat.press('x 1');
    expect(await page.getByRole('alert').textContent()).toBe('This interaction failed');
  });
});
