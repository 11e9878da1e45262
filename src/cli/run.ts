import { commands } from '../../commands/index.js';
import { Bot } from '../bot/bot.js';
import { realWorld } from '../bot/world.js';
import { createLog } from '../log.js';
import { connectStore } from './connect-store.js';
import { loadVariables } from './env-file.js';
import { readSettings, readToken } from './settings.js';
import { stopSignal } from './signals.js';

/** Runs the bot until a signal stops it, or throws `Fatal`. */
export async function run(): Promise<void> {
  const variables = loadVariables();
  const settings = readSettings(variables);
  const token = readToken(variables);
  const log = createLog(settings.logLevel);
  const store = await connectStore(settings.store);
  const world = realWorld(settings.revealBoards);
  const bot = new Bot({ ...settings.discord, token }, { commands, store, world, log });
  if (settings.revealBoards)
    log.warn('REVEAL_BOARDS is on: ordinary games show what is hidden, and count for nothing');

  try {
    const fatal = await Promise.race([stopSignal(), bot.start().then(() => bot.failure)]);
    if (fatal) throw fatal;
    log.info('Finishing the presses in hand, then stopping');
  } finally {
    await bot.stop();
    await store.close();
  }
}
