import { type Day, startOf } from '../../core/days.js';
import { range } from '../../core/grid.js';
import type { Context } from '../context.js';
import { despiteDamage } from '../damage.js';
import { seatOf, updateSeat } from '../player/seat.js';
import { counts, statusOf } from '../solo/match.js';
import { matchOf } from '../solo/saved.js';
import { type Entry, resultsSlot } from './records.js';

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
export async function enterResult(context: Context): Promise<void> {
  const { server, user } = context.request;
  const { servers = {} } = seatOf(context);
  const match = matchOf(context, 'daily');
  if (!server || match?.kind !== 'daily' || !counts(match)) return;
  const { day } = match;
  const isRanked = (entered: Day) => entered > context.today - DAYS_RANKED;
  if (servers[server] === day || !isRanked(day)) return;

  const entry: Entry = [user, statusOf(match) === 'won' ? match.view.turn : null];
  const length = ([, moves]: Entry) => moves ?? Number.MAX_SAFE_INTEGER;
  await rewrite(context, context.game.id, server, day, (entries) =>
    [...entries, entry].sort((a, b) => length(a) - length(b)).slice(0, ENTRIES_A_DAY),
  );
  const recent = Object.entries(servers).filter(([, entered]) => isRanked(entered));
  updateSeat(context, { servers: { ...Object.fromEntries(recent), [server]: day } });
}

/** Takes the player off every leaderboard of one game. */
export async function withdrawResults(
  context: Context,
  game: string,
  servers: Readonly<Record<string, Day>>,
): Promise<void> {
  const others = (entries: readonly Entry[]) => entries.filter(([user]) => user !== context.request.user);
  const rewrites = Object.entries(servers).flatMap(([server, lastDay]) =>
    daysUpTo(lastDay).map((day) => rewrite(context, game, server, day, others)),
  );
  await Promise.all(rewrites);
}

export async function readStandings(
  context: Context,
  server: string,
): Promise<{ today: Standing[]; month: Standing[] }> {
  const { game, tx } = context;
  const reads = daysUpTo(context.today).map((day) =>
    tx.glance(despiteDamage(resultsSlot(game.id, server, day), context.log)),
  );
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
  context: Context,
  game: string,
  server: string,
  day: Day,
  change: (entries: readonly Entry[]) => Entry[],
): Promise<void> {
  const slot = despiteDamage(resultsSlot(game, server, day), context.log);
  const before = (await context.tx.get(slot))?.entries ?? [];
  const entries = change(before);
  if (entries.length === before.length && entries.every((entry, index) => entry === before[index])) return;
  const lifeMs = startOf(day + DAYS_RANKED) - context.now;
  context.tx.set(slot, entries.length > 0 && lifeMs > 0 ? { version: 1, entries } : undefined, lifeMs);
}
