import type { Context } from '../context.js';
import { isInProgress, type Match } from '../match/match.js';
import { keep, matchOf } from '../match/saved.js';

/** A timed game's clock runs from when its board is first shown. Returns the match if this is that time. */
export function startClock(context: Context, match: Match): Match | undefined {
  const { game, request, now } = context;
  // A press on the board proves that it was seen after all.
  const isUnseen = match.unseen && match.view.turn === 0 && request.action !== 'square';
  const isDue = game.timed && isInProgress(match) && (match.startedAt === undefined || isUnseen);
  return isDue ? keep(context, { ...match, startedAt: now, unseen: undefined }) : undefined;
}

/** For when the board with which this request started the clock may not have arrived. */
export function markUnseen(context: Context): void {
  const match = justStarted(context);
  if (match) keep(context, { ...match, unseen: true });
}

/** For when that board has had to wait for another message. */
export function restartClock(context: Context): void {
  const match = justStarted(context);
  if (match) keep(context, { ...match, startedAt: context.world.now() });
}

function justStarted(context: Context): Match | undefined {
  const match = matchOf(context);
  return match?.view.turn === 0 && (match.startedAt ?? -Infinity) >= context.now ? match : undefined;
}
