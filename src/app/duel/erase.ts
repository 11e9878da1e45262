import { otherSide, type Side } from '../../core/duel.js';
import { type Context, markChanged } from '../context/context.js';
import { outliveDeletion } from './declines.js';
import { finish } from './lifecycle.js';
import { botLevelOf, type Contestant, duellistSlot, hasBegun, pairSlot, sideOf } from './records.js';
import { changeDuellist, duelSubject, keepDuel, loadDuel, loadDuellist } from './saved.js';

const NOBODY: Contestant = { id: '', name: '', textBoard: false, aim: null };

/**
 * Resigns the sender's duels in one game, and takes their id and name out of every record of them. The duels keep their
 * expiry dates. A renewed one could outlive the other player's list of duels, and their own deletion would then miss
 * it.
 */
export async function eraseDuels(context: Context): Promise<number> {
  const { tx, game, user } = context;
  const { duels, rivals } = await loadDuellist(context, user);
  // `rivals` lists only those whom they have played. A challenge that was never accepted leaves a pair's record too, so
  // the loop adds those people.
  const paired = new Set(rivals);
  for (const { id } of duels) {
    const duel = await loadDuel(context, id);
    const side = duel && sideOf(duel, user);
    if (!duel || side === undefined) continue;
    markChanged(context, duelSubject(game, id, user));
    const other = duel.players[otherSide(side)];
    if (other?.id) paired.add(other.id);
    if (hasBegun(duel)) {
      const ended =
        duel.phase === 'playing' ? await finish(context, duel, otherSide(side), 'resigned') : duel;
      const result = ended.result && {
        ...ended.result,
        record: undefined,
        unseen: duel.phase === 'playing' && !botLevelOf(ended.players[otherSide(side)]),
      };
      keepDuel(context, { ...ended, result, players: without(side, ended.players) }, duel.touchedAt);
    } else
      keepDuel(
        context,
        {
          ...duel,
          phase: duel.phase === 'offered' ? (side === 0 ? 'cancelled' : 'declined') : duel.phase,
          players: without(side, duel.players),
        },
        duel.touchedAt,
      );
  }
  for (const rival of paired) {
    await outliveDeletion(context, rival);
    tx.set(pairSlot(game.id, user, rival), undefined);
    if (!botLevelOf({ id: rival }) && (await loadDuellist(context, rival)).rivals.includes(user))
      await changeDuellist(context, rival, (theirs) => ({
        rivals: theirs.rivals.filter((id) => id !== user),
      }));
  }
  tx.set(duellistSlot(game.id, user), undefined);
  return duels.length;
}

function without<Opponent>(
  side: Side,
  [challenger, opponent]: readonly [Contestant, Opponent],
): [Contestant, Contestant | Opponent] {
  return side === 0 ? [NOBODY, opponent] : [challenger, NOBODY];
}
