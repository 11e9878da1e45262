import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { onTestFinished } from 'vitest';
import { playerSlot } from '../../src/app/records/player.js';
import { assembleBot } from '../../src/cli/assemble.js';
import { Calendar } from '../../src/core/days.js';
import { seededRandom } from '../../src/core/random.js';
import { textOf } from '../../src/stand-in/player.js';
import { openStore } from '../../src/store/open.js';
import { createLog } from '../../src/util/log.js';
import { StoppedClock } from './clock.js';
import { startDiscord } from './discord.js';
import { tempFolder } from './temp.js';

/** The real bot in this process, with seeded deals, on a stand-in and a store of its own. */
export async function startTable({ seed = 'table', tolerated = [], redisUrl = undefined } = {}) {
  const path = join(tempFolder(), 'games.sqlite');
  const { discord, ...rest } = await startDiscord({ tolerated });
  const clock = new StoppedClock();
  const store = await openStore(
    redisUrl ? { kind: 'redis', url: redisUrl } : { kind: 'sqlite', path },
    clock,
  );
  const logs = [];
  const log = createLog('info', { write: (line) => line.includes('machine’s clock') || logs.push(line) });
  let deals = 0;
  const world = {
    revealBoards: false,
    calendar: new Calendar('UTC'),
    now: () => clock.time,
    random: () => seededRandom(`${seed} ${deals++}`),
  };
  const assemble = () => assembleBot({ token: discord.token, apiUrl: discord.apiUrl }, { store, world, log });
  let bot = assemble();
  onTestFinished(async () => {
    await bot.stop();
    await store.close();
  });
  await bot.start();
  await bot.wiring.app.uptime.heartbeat();
  /** Resolves when the bot has sent and settled all that it has been asked so far. */
  const idle = () => Promise.all(bot.dispatcher.inHand);
  /** The same, with the redraws and removals that follow. */
  const redrawn = () => idle().then(() => Promise.all(bot.dispatcher.live.inHand));
  /** A Daily that brings the recap comes second. Such a player's outcome is the Daily, with the recap beside it. */
  function patient(player) {
    const act = player.act.bind(player);
    player.act = async (...asked) => {
      const outcome = await act(...asked);
      if (outcome.message?.pinged.length) await idle();
      if (!outcome.message || !textOf(outcome.message).includes('☀️')) return outcome;
      await idle();
      return { ...outcome, recap: outcome.message, message: outcome.interaction.shown.at(-1) };
    };
    return player;
  }
  const newPlayer = (place) => patient(rest.newPlayer(place));
  return {
    discord,
    store,
    path,
    logs,
    world,
    clock,
    bot,
    /** Puts a bot that remembers nothing in this one's place. */
    async restart() {
      await bot.stop();
      bot = assemble();
      await bot.start();
    },
    ...rest,
    ...storeTools(store),
    idle,
    redrawn,
    patient,
    newPlayer,
    player: newPlayer(),
  };
}

export function storeTools(store) {
  const record = (player) => store.read(playerSlot(player.user.id));
  return {
    record,
    saved: async (player, game, slot = 'match') => (await record(player))?.games[game]?.[slot],
    /** Swaps the deal of the player's game for a known one. */
    rig: (player, game, deal) =>
      store.transact(async (transaction) => {
        const slot = playerSlot(player.user.id);
        const stored = structuredClone(await transaction.get(slot));
        stored.games[game].match.deal = deal;
        transaction.set(slot, stored);
      }),
  };
}

/** Every row of a SQLite store but the bot's notes about itself, read behind the bot's back. */
export function rowsIn(path) {
  const database = new DatabaseSync(path);
  const rows = database.prepare("SELECT * FROM keyv WHERE key NOT GLOB 'bot:*' ORDER BY key").all();
  database.close();
  return rows;
}
