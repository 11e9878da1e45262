import { DAY_MS } from '../../core/days.js';
import type { DuelRules, DuelView } from '../../core/duel.js';
import type { Game } from '../../core/game.js';
import { unwrap } from '../../core/result.js';
import { translatorFor } from '../../text/languages.js';
import { type Context, markChanged, type Reader, replayed } from '../context/context.js';
import type { Origin } from '../context/request.js';
import { playerOf } from '../context/seat.js';
import type { Subject } from '../context/subject.js';
import {
  type AcceptedDuel,
  type Contestant,
  type Duel,
  type Duellist,
  duellistSlot,
  duelSlot,
  hasBegun,
  type Pair,
  pairSlot,
  replayDuel,
  sideOf,
} from './records.js';

/** A duel that nobody touches for this long expires, and counts for nobody. */
export const DUEL_LIFE_MS = 30 * DAY_MS;
const CHALLENGE_LIFE_MS = DAY_MS;

const NEW_DUELLIST: Duellist = { rivals: [], duels: [], open: [] };

/** The cast is safe: `mayPress` refuses every duel request for a game that has no duel. */
export function rulesOf({ game }: Reader): DuelRules {
  return game.duel as DuelRules;
}

/**
 * A duel's public message. With a `user`, it is that player's private copy, which they opened away from the duel's
 * home.
 */
export function duelSubject({ id }: Game, match: string, user?: string): Subject {
  return { game: id, kind: 'duel', match, user };
}

export async function loadDuel({ tx, game, now }: Reader, id: string | undefined): Promise<Duel | undefined> {
  const duel = id === undefined ? undefined : await tx.get(duelSlot(id, game.duel));
  return duel && now - duel.touchedAt < DUEL_LIFE_MS ? duel : undefined;
}

/** Saves a duel, whose slot must have been read, and has its messages redrawn. It expires 30 days after `touchedAt`. */
export function keepDuel<D extends Duel>(context: Context, duel: D, touchedAt: number = context.now): D {
  const { tx, game, now } = context;
  for (const user of [undefined, ...duel.players.map((player) => player?.id).filter(Boolean)])
    markChanged(context, duelSubject(game, duel.id, user));
  const kept = { ...duel, touchedAt };
  tx.set<Duel>(duelSlot(duel.id), kept, touchedAt + DUEL_LIFE_MS - now);
  return kept;
}

export function isAtHome({ server, channel }: Origin, { home }: Duel): boolean {
  return home === channel || home === server;
}

export function isWaiting({ now }: Reader, duel: Duel | undefined): boolean {
  return duel?.phase === 'offered' && now - duel.touchedAt < CHALLENGE_LIFE_MS;
}

/** The duel's position. It is cached by the list of moves, which stays the same object when other fields change. */
export function viewOf(reader: Reader, duel: AcceptedDuel): DuelView {
  return replayed(reader, duel.moves, () => unwrap(replayDuel(rulesOf(reader), duel)));
}

/** The sender of the request, as they are now. */
export function contestantOf(context: Context): Contestant {
  const { user, name } = context.request;
  return { id: user, name, textBoard: playerOf(context).textBoard, aim: null };
}

/** Copies the sender's present style of board into the duel, and their language too if they are its challenger. */
export function withSender<D extends Duel>(reader: Reader, duel: D, changes: Partial<Contestant> = {}): D {
  const { user, locale } = reader;
  const { textBoard, language = locale } = playerOf(reader);
  const players = duel.players.map((player) =>
    player?.id === user ? { ...player, textBoard, ...changes } : player,
  );
  return {
    ...duel,
    players,
    language: sideOf(duel, user) === 0 ? translatorFor(language).locale : duel.language,
  };
}

export async function loadPair({ tx, game }: Context, one: string, other: string): Promise<Pair> {
  return (await tx.get(pairSlot(game.id, one, other))) ?? { wins: {} };
}

/**
 * Saves a pair's record, which must have been loaded. If the two have never played each other, it expires with their
 * last challenge.
 */
export function keepPair(
  { tx, game }: Context,
  one: string,
  other: string,
  pair: Pair,
  isLasting = false,
): void {
  tx.set(
    pairSlot(game.id, one, other),
    pair,
    isLasting || Object.keys(pair.wins).length > 0 ? undefined : DUEL_LIFE_MS,
  );
}

/** The pair's duel that is being played, or is waiting to be accepted. */
export async function liveDuel(context: Context, one: string, other: string): Promise<Duel | undefined> {
  const duel = await loadDuel(context, (await loadPair(context, one, other)).duel);
  return duel?.phase === 'playing' || isWaiting(context, duel) ? duel : undefined;
}

/**
 * Everything that a person has open: challenges that they sent or received, running duels, and duels whose end they
 * have missed. The reads are untracked.
 */
export async function openDuels(reader: Reader, user: string): Promise<Duel[]> {
  const { tx, now, game } = reader;
  const { open } = (game.duel && (await tx.getUntracked(duellistSlot(game.id, user)))) ?? NEW_DUELLIST;
  const found = await Promise.all(open.map((id) => tx.getUntracked(duelSlot(id, game.duel))));
  return found.filter((duel): duel is Duel =>
    duel && hasBegun(duel) && (!duel.result || duel.result.unseen)
      ? now - duel.touchedAt < DUEL_LIFE_MS
      : isWaiting(reader, duel),
  );
}

export async function loadDuellist({ tx, game }: Reader, user: string): Promise<Duellist> {
  return (await tx.get(duellistSlot(game.id, user))) ?? NEW_DUELLIST;
}

/**
 * Changes a person's list of duels. If they have never played one, the list expires shortly after their last challenge
 * does.
 */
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
