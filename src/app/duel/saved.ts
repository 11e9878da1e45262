import { DAY_MS } from '../../core/days.js';
import type { DuelRules, DuelView } from '../../core/duel.js';
import { UnreadableRecord } from '../../store/errors.js';
import type { Context } from '../context.js';
import { despiteDamage, unlessDamaged } from '../damage.js';
import { playerOf, withApplied } from '../player/seat.js';
import {
  type AcceptedDuel,
  type Contestant,
  type Duel,
  type Duellist,
  duellistSlot,
  duelSlot,
  type Pair,
  pairSlot,
} from './records.js';

/** A duel that nobody touches for this long expires, and counts for nobody. */
export const DUEL_LIFE_MS = 30 * DAY_MS;
const CHALLENGE_LIFE_MS = DAY_MS;

/** A context whose game has a duel. */
export interface DuelContext extends Context {
  readonly rules: DuelRules;
}

const NEW_DUELLIST: Duellist = { version: 1, rivals: [], duels: [], offers: [] };

/** A damaged duel reads as an expired one, so that it cannot stop its players from having another. */
export async function loadDuel({ tx, log, now }: Context, id: string | undefined): Promise<Duel | undefined> {
  const duel = id === undefined ? undefined : await tx.get(despiteDamage(duelSlot(id), log));
  return duel && now - duel.touchedAt < DUEL_LIFE_MS ? duel : undefined;
}

/** The duel's key must have been read. */
export function keepDuel<D extends Duel>({ tx, request, now }: Context, duel: D): D {
  const kept = { ...duel, touchedAt: now, applied: withApplied(duel.applied, request.id) };
  tx.set<Duel>(duelSlot(duel.id), kept, DUEL_LIFE_MS);
  return kept;
}

export function isWaiting({ now }: Context, duel: Duel | undefined): boolean {
  return duel?.phase === 'offered' && now - duel.touchedAt < CHALLENGE_LIFE_MS;
}

/** Replays a duel. */
export function viewOf({ rules }: DuelContext, { id, deal, opener, moves }: AcceptedDuel): DuelView {
  const damaged = (detail: string) => new UnreadableRecord(duelSlot(id).key, 'damaged', detail);
  if (!rules.dealSchema.safeParse(deal).success) throw damaged('the deal is not a valid one');
  let view = rules.opening(deal, opener);
  for (const move of moves) {
    const next = rules.play(deal, view, move);
    if (!next.ok) throw damaged(`a move is illegal (${next.key})`);
    view = next.value;
  }
  return view;
}

/** The sender of the request, as they are now. */
export function contestantOf(context: Context, aim: number | null = null): Contestant {
  const { user, name } = context.request;
  return { id: user, name, textBoard: playerOf(context).textBoard, aim };
}

export async function loadPair({ tx, log, game }: Context, one: string, other: string): Promise<Pair> {
  return (await tx.get(despiteDamage(pairSlot(game.id, one, other), log))) ?? { version: 1, wins: {} };
}

/** The pair's duel that is being played, or is waiting to be accepted. */
export async function liveDuel(context: DuelContext, one: string, other: string): Promise<Duel | undefined> {
  const duel = await loadDuel(context, (await loadPair(context, one, other)).duel);
  if (duel?.phase !== 'playing') return isWaiting(context, duel) ? duel : undefined;
  // One that cannot be replayed cannot be finished either.
  return unlessDamaged(context.log, () => viewOf(context, duel) && duel);
}

export async function loadDuellist({ tx, log, game }: Context, user: string): Promise<Duellist> {
  return (await tx.get(despiteDamage(duellistSlot(game.id, user), log))) ?? NEW_DUELLIST;
}

/** Someone who was challenged and never played is forgotten, a day after the challenge is. */
export async function changeDuellist(
  context: Context,
  user: string,
  change: (duellist: Duellist) => Partial<Duellist>,
): Promise<void> {
  const before = await loadDuellist(context, user);
  const after = { ...before, ...change(before) };
  context.tx.set(
    duellistSlot(context.game.id, user),
    after,
    after.stats ? undefined : DUEL_LIFE_MS + 2 * DAY_MS,
  );
}
