import { commands, games } from '../../commands/index.js';
import { App, type AppOptions } from '../app/app.js';
import { Bot } from '../discord/bot.js';
import type { Connection } from '../discord/client.js';

/** Joins the commands, the app and Discord into a bot that has yet to be started. */
export function assembleBot(connection: Connection, services: Omit<AppOptions, 'games'>): Bot {
  const app = new App({ ...services, games });
  const { store, log, meter } = services;
  return new Bot(connection, { commands, app, clock: store.clock, log, meter });
}
