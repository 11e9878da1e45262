import type { Context } from '../context.js';
import { QUEUE_LIMIT } from '../queue.js';
import { type Player, playerSlot, type Seat } from './record.js';

/** Enough that a retry still finds its id after another process has worked off a full queue for this player. */
const APPLIED_KEPT = QUEUE_LIMIT + 4;

/** The record of the player who sent the request, with this transaction's changes. */
export function playerOf({ tx, request, newcomer }: Context): Player {
  return tx.current(playerSlot(request.user)) ?? newcomer;
}

export function seatOf(context: Context): Seat {
  return playerOf(context).games[context.game.id] ?? {};
}

export function updatePlayer(context: Context, changes: Partial<Player>): void {
  const { tx, request } = context;
  const player = playerOf(context);
  tx.set(playerSlot(request.user), {
    ...player,
    ...changes,
    applied: withApplied(player.applied, request.id),
  });
}

export function updateSeat(context: Context, changes: Seat): void {
  const { games } = playerOf(context);
  const { id } = context.game;
  updatePlayer(context, { games: { ...games, [id]: { ...games[id], ...changes } } });
}

/** Adds an interaction to those that have changed a record. */
export function withApplied(applied: readonly string[], id: string): readonly string[] {
  return applied.at(-1) === id ? applied : [...applied.slice(1 - APPLIED_KEPT), id];
}
