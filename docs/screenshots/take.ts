// Photographs the playground. With no argument it renews the README's pictures. Given a folder, it puts every
// screen there, as emoji and as text, at desktop and phone width.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { assembleBot } from '../../src/cli/assemble.js';
import { demoClock } from '../../src/cli/demo-clock.js';
import { Calendar } from '../../src/core/days.js';
import { seededRandom } from '../../src/core/random.js';
import { Playground } from '../../src/playground/server.js';
import { StandIn } from '../../src/stand-in/stand-in.js';
import { openStore } from '../../src/store/open.js';
import { createLog } from '../../src/util/log.js';
import { chatIn, launchBrowser } from '../../test/support/browser.js';
import { raceTour } from './race-tour.js';
import { type Snap, tour } from './tour.js';

const README_SCREENS = ['missiles-hint', 'duel-playing', 'race-table', 'radar-hint'];

async function photograph(
  browser: Browser,
  width: number,
  asText: boolean,
  pathOf: (screen: string) => string | undefined,
) {
  const folder = mkdtempSync(join(tmpdir(), 'grid-games-'));
  const store = await openStore({ kind: 'sqlite', path: join(folder, 'games.sqlite') });
  const discord = await StandIn.start();
  const days = await demoClock(store, discord);
  let thought = 0;
  const world = {
    revealBoards: false,
    calendar: new Calendar('UTC'),
    now: () => store.clock.now() + thought,
    random: () => seededRandom('tour'),
  };
  const bot = assembleBot(
    { token: discord.token, apiUrl: discord.apiUrl },
    { store, world, log: createLog('warn') },
  );
  await bot.start();
  const playground = await Playground.start(discord, 0, days);
  const page = await browser.newPage({ viewport: { width, height: 1000 } });
  await page.goto(playground.url);

  const chat = chatIn(page);
  if (asText) await chat.press('/treasurehunt', 'Settings', 'Text board', 'Dismiss message', 'Quit');
  const snap: Snap = async (screen, whole) => {
    const path = pathOf(screen);
    await page.waitForFunction(() => [...document.images].every((image) => image.complete));
    await page.mouse.move(0, 0);
    if (path) await (whole ? page : chat.last()).screenshot({ path });
  };
  await snap('page-welcome', true);
  const think = (ms: number) => {
    thought += ms;
  };
  await raceTour(chat, world.random, snap, think);
  await tour(chat, world.random, snap, think);

  await page.close();
  await playground.close();
  await bot.stop();
  await discord.close();
  await store.close();
  rmSync(folder, { recursive: true });
}

const [folder] = process.argv.slice(2);
const browser = await launchBrowser();
if (folder) {
  for (const width of [390, 1100]) {
    for (const style of ['emoji', 'text']) {
      await photograph(browser, width, style === 'text', (screen) =>
        join(folder, `${width}-${style}-${screen}.png`),
      );
    }
  }
} else {
  await photograph(browser, 390, false, (screen) =>
    README_SCREENS.includes(screen) ? `docs/screenshots/${screen}.png` : undefined,
  );
  const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
  await page.goto(pathToFileURL('src/playground/page/icon.svg').href);
  await page.screenshot({ path: 'docs/icon.png' });
}
await browser.close();
