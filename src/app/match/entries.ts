import type { Day } from '../../core/days.js';
import type { Context } from '../context/context.js';
import { serverOf } from '../context/house-rules.js';
import { seatOf, updateSeat } from '../context/seat.js';
import { type Entry, lifeOf, type Results, resultsSlot } from '../records/results.js';
import { TITLE_DAYS } from '../records/titles.js';
import { latestDaily } from './daily.js';
import { counts, statusOf } from './match.js';

/**
 * Adds the player's finished Daily to today's results in the server where they are, unless it is there already. Once
 * its day is over the answer may be known, so it is not added any more.
 *
 * Do not call this from an action that makes a claim. If Discord refuses that answer, the player's record is rolled
 * back, but the entry is not, and a deletion could then never find it.
 */
export function enterResult(context: Context): void {
  const { game, request, tx, today } = context;
  const { server, user, name, username } = request;
  const match = latestDaily(context);
  const { servers = {} } = seatOf(context);
  if (!server || !match || !counts(match) || match.day < today || servers[server] === match.day) return;

  const { day } = match;
  const moves = statusOf(match) === 'won' ? match.view.turn : null;
  const entry: Entry = [user, moves, name, match.tookMs ?? null, username ?? ''];
  tx.amend({
    slot: resultsSlot(game.id, server, day),
    lifeMs: lifeOf(context.world.calendar, context.now, day),
    change: ({ entries }: Results = { entries: [] }) => ({
      entries: entries.some(([other]) => other === user) ? entries : [...entries, entry],
    }),
  });
  // A server stays on the list for as long as a title there could name the player.
  const isKept = (entered: Day) => entered >= today - TITLE_DAYS;
  const recent = Object.entries(servers).filter(([, entered]) => isKept(entered));
  updateSeat(context, { servers: { ...Object.fromEntries(recent), [server]: day } });
}

/**
 * Enters a Daily that was finished earlier, perhaps elsewhere, when its player opens it or the leaderboard here. Only a
 * server that has installed the bot takes such results, and none from before its tables were reset.
 */
export async function enterEarlierResult(context: Context): Promise<void> {
  if (!context.request.installed) return;
  const { resetAt = -Infinity } = await serverOf(context);
  if ((latestDaily(context)?.endedAt ?? 0) > resetAt) enterResult(context);
}
