import type { Reader } from '../context/context.js';
import { isHidden, serverOf } from '../context/house-rules.js';
import type { Subject } from '../context/subject.js';
import type { Contestant, Duel } from './records.js';
import { duelSubject, openDuels } from './saved.js';

/** A player as a screen gets them. */
export type ShownContestant = Contestant & { readonly isHidden?: boolean };

/** Whether the duel's own server, or the one that the reader is in, has hidden this person. */
export async function isHiddenFrom(
  { tx, server }: Reader,
  { home }: Pick<Duel, 'home'>,
  user: string,
): Promise<boolean> {
  for (const place of new Set([home ?? server, server]))
    if (isHidden(await serverOf({ tx, server: place }), user)) return true;
  return false;
}

/** Marks the players whom the server has hidden. Screens give those neither a name nor a mention, since they choose both. */
export async function masked<D extends Duel>(reader: Reader, duel: D): Promise<D> {
  const mask = async (player: Contestant | null) =>
    player && (await isHiddenFrom(reader, duel, player.id))
      ? { ...player, name: '', isHidden: true }
      : player;
  return { ...duel, players: await Promise.all(duel.players.map(mask)) };
}

export async function duelsNaming(reader: Reader, user: string): Promise<Subject[]> {
  return (await openDuels(reader, user)).map(({ id }) => duelSubject(reader.game, id));
}
