import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { realWorld } from '../../src/app/host/world.js';
import { assembleBot } from '../../src/cli/assemble.js';
import { openStore } from '../../src/store/open.js';
import { createLog } from '../../src/util/log.js';
import { tempFolder } from '../support/temp.js';

const QUICK = { firstRetryMs: 5, longestRetryMs: 20, resumeMs: 100, loginGapMs: 5 };

/** A bot that has yet to be started, with short waits. `said` counts the lines of its log that match. */
export async function quickBot(discord, { timings, ...connection } = {}) {
  const store = await openStore({ kind: 'sqlite', path: join(tempFolder(), 'games.sqlite') });
  const logs = [];
  const log = createLog('debug', { write: (line) => logs.push(line) });
  const bot = assembleBot(
    { token: discord.token, apiUrl: discord.apiUrl, timings: { ...QUICK, ...timings }, ...connection },
    { store, world: realWorld({ revealBoards: false }, store.clock), log },
  );
  onTestFinished(async () => {
    await bot.stop();
    await store.close();
    expect(logs.join('')).not.toContain(discord.token);
  });
  return { bot, said: (pattern) => logs.filter((line) => line.match(pattern)).length };
}
