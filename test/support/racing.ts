import { raceSlot } from '../../src/app/race/records.js';
import { range } from '../../src/core/grid.js';
import { controlsOf, labelsOf } from '../../src/stand-in/player.js';
import { pressSquare } from './play.js';

export const raceIdIn = (message) => controlsOf(message)[0].custom_id.split(':')[3];

/** The ways of the race that this message shows. */
export async function raceIn({ discord, store, clock }, first) {
  const { deals } = await store.read(raceSlot(raceIdIn(first)));
  const isTable = (one) => one.components.length > 0 && raceIdIn(one) === raceIdIn(first);
  const message = () => discord.messages.visibleTo({}, first.channelId).findLast(isTable);
  const join = (player) => player.press('Join', message());

  /** Opens a Radar board, and plays it in so many milliseconds. It leaves the last shot to the press that it returns. */
  async function toLastShot(player, index, { ms = 0, misses = 0 } = {}) {
    const { buildings, clues } = deals[index];
    await player.press(labelsOf(player.message)[0]);
    if (ms) clock.time += ms;
    const empties = range(25).filter((square) => ![...buildings, ...clues].includes(square));
    const [last, ...others] = [...empties.slice(0, misses), ...(misses < 3 ? buildings : [])].reverse();
    for (const square of others.reverse()) await pressSquare(player, square);
    const board = player.message;
    return () => pressSquare(player, last, board);
  }

  /** Joins, and plays a Radar board for each of these. */
  async function run(player, boards = range(5).map(() => ({}))) {
    await join(player);
    for (const [index, board] of boards.entries()) await (await toLastShot(player, index, board))();
    return player.message;
  }
  return { deals, message, join, toLastShot, run };
}

export async function startRace(table, game = 'radar', host = table.player) {
  return raceIn(table, (await host.command(game, { race: true })).message);
}
