import type { Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Reading } from '../../store/transaction.js';
import { translatorFor } from '../../text/languages.js';
import type { Reader, Services } from '../context/context.js';
import { boardSlot, tombstoneSlot } from '../records/daily.js';
import { NEW_PLAYER, type Player, playerSlot, type Seat } from '../records/player.js';

/** For whom a reader reads, and about what. */
export type Viewpoint = Pick<Reader, 'user' | 'game' | 'kind' | 'locale' | 'server'>;

/** Reads the player's record, which every action and view starts from. `mend` takes what is left of a damaged one. */
export async function readerFor<Tx extends Reading>(
  services: Services,
  tx: Tx,
  { user, game, kind, locale, server }: Viewpoint,
  mend = false,
): Promise<Reader & { readonly tx: Tx }> {
  const { games, modes, world, rankings, aims, uptime } = services;
  const player = await tx.get(playerSlot(user, { mend }));
  const now = world.now();
  const today = world.calendar.dayOf(now);
  const newcomer = player ?? { ...NEW_PLAYER, since: now, games: await spentDailies(games, tx, user, today) };
  const t = translatorFor(player?.language ?? locale);
  return {
    games,
    modes,
    world,
    rankings,
    aims,
    uptime,
    user,
    game,
    kind,
    locale,
    server,
    t,
    now,
    today,
    tx,
    newcomer,
    replays: new Map(),
  };
}

/**
 * Someone with no record may have deleted it today, after their try at a Daily. This finds those tries by their
 * tombstones.
 */
async function spentDailies(
  games: readonly Game[],
  tx: Reading,
  user: string,
  day: Day,
): Promise<Player['games']> {
  const seats: Record<string, Seat> = {};
  for (const { id } of games) {
    const board = await tx.getUntracked(boardSlot(id, day));
    if (board?.tombstonesEnd && (await tx.getUntracked(tombstoneSlot(board, user))))
      seats[id] = { spentDay: day };
  }
  return seats;
}
