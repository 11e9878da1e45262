import { otherSide } from '../../core/duel.js';
import type { Context } from '../context.js';
import { finish } from './lifecycle.js';
import {
  botLevelOf,
  type Contestant,
  type Duel,
  duellistSlot,
  hasBegun,
  pairSlot,
  sideOf,
} from './records.js';
import { changeDuellist, keepDuel, loadDuel, loadDuellist, loadPair } from './saved.js';

const NOBODY: Contestant = { id: '', name: '', textBoard: false, aim: null };

/** Resigns the sender's duels in one game, and takes their id and name out of every record of them. */
export async function eraseDuels(context: Context): Promise<void> {
  const { tx, game, request } = context;
  const { user } = request;
  const { duels, rivals } = await loadDuellist(context, user);
  for (const { id } of duels) {
    const duel = await loadDuel(context, id);
    const side = duel && sideOf(duel, user);
    if (!duel || side === undefined) continue;
    const ended =
      hasBegun(duel) && duel.phase === 'playing'
        ? await finish(context, duel, otherSide(side), 'resigned')
        : duel;
    const phase = ended.phase === 'offered' ? 'cancelled' : ended.phase;
    const players = ended.players.map((player, index) => (index === side ? NOBODY : player));
    keepDuel(context, { ...ended, phase, players } as unknown as Duel);
  }
  for (const rival of rivals) {
    await loadPair(context, user, rival);
    tx.set(pairSlot(game.id, user, rival), undefined);
    if (!botLevelOf({ id: rival }) && (await loadDuellist(context, rival)).rivals.includes(user))
      await changeDuellist(context, rival, (theirs) => ({
        rivals: theirs.rivals.filter((id) => id !== user),
      }));
  }
  tx.set(duellistSlot(game.id, user), undefined);
}
