import { type Day, startOf } from '../../core/days.js';
import { range } from '../../core/grid.js';
import { type Entry, resultsSlot } from '../../store/daily.js';
import type { Seat } from '../../store/player.js';
import { counts, statusOf } from '../match.js';
import type { Session } from '../session.js';

export const DAYS_RANKED = 30;

/** A day keeps only this many of a server's best results, which bounds what a leaderboard reads. */
export const ENTRIES_A_DAY = 1000;

export interface Standing {
  readonly user: string;
  readonly place: number;
  readonly wins: number;
  /** Over those wins. */
  readonly moves: number;
}

/** Puts the player's finished Daily on this server's leaderboard, unless it is there already. */
export async function enterResult(session: Session): Promise<void> {
  const { server, user } = session.request;
  const { servers = {} } = session.seat;
  const match = session.match(true);
  if (!server || match?.day === undefined || !counts(match)) return;
  const { day } = match;
  const isRanked = (entered: Day) => entered > session.today - DAYS_RANKED;
  if (servers[server] === day || !isRanked(day)) return;

  const entry: Entry = [user, statusOf(match) === 'won' ? match.view.turn : null];
  const length = ([, moves]: Entry) => moves ?? Number.MAX_SAFE_INTEGER;
  await rewrite(session, session.game.id, server, day, (entries) =>
    [...entries, entry].sort((a, b) => length(a) - length(b)).slice(0, ENTRIES_A_DAY),
  );
  const recent = Object.entries(servers).filter(([, entered]) => isRanked(entered));
  session.updateSeat({ servers: { ...Object.fromEntries(recent), [server]: day } });
}

/** Takes the player off every leaderboard of one game. */
export async function withdrawResults(session: Session, game: string, { servers = {} }: Seat): Promise<void> {
  const others = (entries: readonly Entry[]) => entries.filter(([user]) => user !== session.request.user);
  const rewrites = Object.entries(servers).flatMap(([server, lastDay]) =>
    daysUpTo(lastDay).map((day) => rewrite(session, game, server, day, others)),
  );
  await Promise.all(rewrites);
}

export async function readStandings(
  session: Session,
  server: string,
): Promise<{ today: Standing[]; month: Standing[] }> {
  const { game, transaction } = session;
  const reads = daysUpTo(session.today).map((day) => transaction.get(resultsSlot(game.id, server, day)));
  const days = (await Promise.all(reads)).map((results) => results?.entries ?? []);
  return { today: rank(days[0] ?? []), month: rank(days.flat()) };
}

/** Most wins first, then fewest moves. Ties share a place, and the places after them are skipped. */
function rank(entries: readonly Entry[]): Standing[] {
  const totals = new Map<string, Omit<Standing, 'place'>>();
  for (const [user, length] of entries) {
    const { wins = 0, moves = 0 } = totals.get(user) ?? {};
    totals.set(user, { user, wins: wins + Number(length !== null), moves: moves + (length ?? 0) });
  }
  const sorted = [...totals.values()].sort((a, b) => b.wins - a.wins || a.moves - b.moves);
  let place = 0;
  return sorted.map((total, index) => {
    const above = sorted[index - 1];
    if (above?.wins !== total.wins || above.moves !== total.moves) place = index + 1;
    return { ...total, place };
  });
}

/** Newest first. */
function daysUpTo(last: Day): Day[] {
  return range(DAYS_RANKED).map((ago) => last - ago);
}

async function rewrite(
  session: Session,
  game: string,
  server: string,
  day: Day,
  change: (entries: readonly Entry[]) => Entry[],
): Promise<void> {
  const slot = resultsSlot(game, server, day);
  const before = (await session.transaction.get(slot))?.entries ?? [];
  const entries = change(before);
  if (entries.length === before.length && entries.every((entry, index) => entry === before[index])) return;
  const lifeMs = startOf(day + DAYS_RANKED) - session.now;
  session.transaction.set(
    slot,
    entries.length > 0 && lifeMs > 0 ? { version: 1, entries } : undefined,
    lifeMs,
  );
}
