import { realWorld } from '../app/host/world.js';
import { Playground } from '../playground/server.js';
import { StandIn } from '../stand-in/stand-in.js';
import { createLog } from '../util/log.js';
import { assembleBot } from './assemble.js';
import { connectStore } from './connect-store.js';
import { demoClock } from './demo-clock.js';
import { loadVariables } from './env-file.js';
import { openBrowser } from './open-browser.js';
import { readSettings } from './settings.js';
import { stopSignal } from './signals.js';

const USUAL_PORT = 4180;
const STORE_PATH = 'data/playground.sqlite';

/** Runs the real bot on the stand-in, behind a chat page. No setting can point it at Discord or at real games. */
export async function demo(): Promise<void> {
  const stopped = stopSignal();
  const { REVEAL_BOARDS, DAILY_TIMEZONE } = loadVariables();
  const { revealBoards, timeZone } = readSettings({ REVEAL_BOARDS, DAILY_TIMEZONE });
  const store = await connectStore(
    { kind: 'sqlite', path: STORE_PATH },
    { cure: 'Run the demo in a folder that you can write to.' },
  );
  const discord = await StandIn.start();
  const clock = await demoClock(store, discord);
  const services = {
    store,
    world: realWorld({ revealBoards, timeZone }, store.clock),
    log: createLog('error'),
  };
  const bot = assembleBot({ token: discord.token, apiUrl: discord.apiUrl }, services);
  await bot.start();
  const playground = await Playground.start(discord, USUAL_PORT, clock);

  console.log(`Play at ${playground.url}\nThis is a local playground, not Discord. Press Ctrl+C to stop.`);
  openBrowser(playground.url);

  await stopped;
  await playground.close();
  await bot.stop();
  await discord.close();
  await store.close();
}
