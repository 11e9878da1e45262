import type { Game, Settings } from '../../core/game.js';
import { isRealTime, tenthsIn } from '../../core/times.js';
import type { Context, Reader } from '../context/context.js';
import { daysOf } from '../context/context.js';
import { seatOf, updateSeat } from '../context/seat.js';
import type { Stats, Tally } from '../records/player.js';
import { extended } from '../records/streak.js';
import { enterResult } from './entries.js';
import { counts, type Match, statusOf } from './match.js';
import { keep } from './saved.js';
import { areSameSettings } from './settings.js';

/** Where the histogram's last band starts. It takes every win of this length or more. */
export const LAST_BAND = 100;

/** Tallies for typed-in settings are limited, so that a record cannot grow without end. */
const CUSTOM_TALLIES = 5;

/**
 * How many of the latest times are kept. The usual time is their median, so one game left overnight does not move it.
 */
const TIMES_KEPT = 21;

export const NO_STATS: Stats = { played: 0, won: 0, tallies: [] };

/**
 * Saves a match after a move, or after it was given up. If it has ended, this also counts it in the player's stats, and
 * enters a Daily on the server's leaderboard. All of that is one transaction, so no crash can come between the parts.
 */
export function saveProgress(context: Context, match: Match): void {
  const status = statusOf(match);
  if (status === 'playing') {
    keep(context, match);
    return;
  }
  context.effects.milestones.push(status);
  keep(context, countInStats(context, match));
  if (match.kind === 'daily') enterResult(context);
}

/** Adds a finished match to the player's stats and streak. Returns it with its time, and with any record that it set. */
function countInStats(context: Context, match: Match): Match {
  if (match.view.turn > 0 || match.kind === 'daily')
    updateSeat(context, { lastFinished: match.id, previous: undefined });
  if (!counts(match)) return match;

  const { stats = NO_STATS, streak } = seatOf(context);
  const before = tallyOf(context, match.settings) ?? emptyTally(match.settings);
  const { startedAt } = match;
  const tookMs = startedAt === undefined ? undefined : Math.max(0, Math.round(context.now - startedAt));
  const after = tallied(before, { ...match, tookMs }, context.game);
  updateSeat(context, {
    stats: {
      played: stats.played + 1,
      won: stats.won + after.won - before.won,
      tallies: trimmed(context.game, [after, ...stats.tallies.filter((tally) => tally !== before)]),
    },
    streak: match.kind === 'daily' ? extended(streak, match.day, daysOf(context)) : streak,
  });
  return {
    ...match,
    ...(match.kind === 'daily' && { endedAt: context.now, ...(match.day < context.today && { late: true }) }),
    tookMs,
    newBest: after.best !== before.best,
    newBestTime: after.times && tenthsIn(after.times.best) < tenthsIn(before.times?.best ?? Infinity),
  };
}

/** The player's results with these settings. */
export function tallyOf(reader: Reader, wanted: Settings): Tally | undefined {
  return seatOf(reader).stats?.tallies.find(({ settings }) => areSameSettings(settings, wanted));
}

/** The median of these times, or the lower of the middle two. */
export function usualOf(times: readonly number[]): number | undefined {
  return times.toSorted((a, b) => a - b)[(times.length - 1) >> 1];
}

function emptyTally(settings: Settings): Tally {
  return { settings, played: 0, won: 0, movesInWins: 0, best: null, histogram: {} };
}

function tallied(tally: Tally, match: Match, game: Game): Tally {
  const played = tally.played + 1;
  if (statusOf(match) !== 'won') return { ...tally, played };
  const moves = match.view.turn;
  const band = Math.min(moves - (moves % game.bandWidth), LAST_BAND);
  const isFlawless = moves === game.timed?.fewestMoves;
  const ms = isFlawless && !match.assisted && isRealTime(match.tookMs ?? 0) ? match.tookMs : undefined;
  const { best = Infinity, latest = [] } = tally.times ?? {};
  return {
    settings: tally.settings,
    played,
    won: tally.won + 1,
    movesInWins: tally.movesInWins + moves,
    best: match.assisted ? tally.best : Math.min(tally.best ?? moves, moves),
    histogram: { ...tally.histogram, [band]: (tally.histogram[band] ?? 0) + 1 },
    hintedFlawless: isFlawless && match.assisted ? (tally.hintedFlawless ?? 0) + 1 : tally.hintedFlawless,
    times:
      ms === undefined
        ? tally.times
        : { best: Math.min(best, ms), latest: [...latest, ms].slice(-TIMES_KEPT) },
  };
}

function trimmed({ setup, standard }: Game, tallies: readonly Tally[]): Tally[] {
  const layouts = setup?.layouts ?? [standard];
  const custom = tallies.filter(
    ({ settings }) => !layouts.some((layout) => areSameSettings(layout, settings)),
  );
  return tallies.filter((tally) => custom.indexOf(tally) < CUSTOM_TALLIES);
}
