import { NEW_PLAYER } from '../../src/app/records/player.js';
import { unwrap } from '../../src/core/result.js';
import { appInMemory, LONGEST_ID } from './memory.js';

const WHILE_PLAYING = [
  'show',
  'menu',
  'help',
  'type',
  'form',
  'options',
  'languages',
  'giveup',
  'start',
  'hint',
  'stats',
  'leaderboard',
  'delete',
  'quit',
];

/** Every message that can be sent about a position, in both styles: before it is given up, and after. */
export async function messagesAt({ game, settings, deal, moves }, asker = {}) {
  const view = unwrap(game.play(deal, moves));
  const match = {
    id: 'a'.repeat(13),
    settings,
    deal,
    moves: moves.slice(0, view.turn),
    aim: 0,
    gaveUp: false,
    revealed: false,
  };
  const messages = { view, playing: [], ended: [], reviews: [] };
  for (const textBoard of [false, true]) {
    const { ask, put, logs } = appInMemory();
    put(`player:${LONGEST_ID}`, { version: 5, ...NEW_PLAYER, textBoard, games: { [game.id]: { match } } });
    const press = (action) => ask({ game, action, match: match.id, turn: view.turn, ...asker });
    for (const action of WHILE_PLAYING) {
      if (view.status === 'playing' || action !== 'start') messages.playing.push(...(await press(action)));
    }
    messages.ended.push(...(await press('resign')), ...(await press('stats')), ...(await press('languages')));
    messages.reviews.push(...(await press('review')));
    if (logs.length > 0) throw new Error(JSON.stringify(logs));
  }
  return messages;
}
