import type { Context } from '../context.js';
import { despiteDamage } from '../damage.js';
import { fitted } from '../fit.js';
import { dailyStanding } from '../match/daily.js';
import { here, privately, publicly } from '../place.js';
import { playerOf, seatOf, updateSeat } from '../player/seat.js';
import { type MessageAnswer, note, type Reply, type SlowAnswer } from '../screen.js';
import { enterResult } from './entries.js';
import { PLACES_SHOWN } from './rankings.js';
import { NEW_SERVER, serverSlot } from './records.js';
import { leaderboardScreen, type Viewer } from './screens.js';

export function leaderboard(context: Context): Reply {
  enterResult(context);
  return showTables(context, privately, viewerOf(context));
}

export async function post(context: Context): Promise<MessageAnswer> {
  const { request, t } = context;
  if (request.forcedPrivate) return note(t('share.forcedPrivate'));
  if (seatOf(context).postedFrom === request.message?.id) return note(t('share.already'));
  return {
    ...(await showTables(context, publicly)()),
    ifHidden: t('share.forcedPrivate'),
    onTaken: context.later((after) => updateSeat(after, { postedFrom: request.message?.id })),
  };
}

/** The button names the state that it sets, so a double click does not switch back. */
export async function switchRecaps(context: Context): Promise<Reply> {
  const { request, tx, log, t } = context;
  if (!request.server || !request.manager) return note(t('recap.managersOnly'));
  const slot = despiteDamage(serverSlot(request.server), log);
  tx.set(slot, { ...((await tx.get(slot)) ?? NEW_SERVER), recaps: request.value === 'on' });
  return showTables(context, here, viewerOf(context));
}

/** Reads the tables when it is called, which after the transaction includes the result that it may enter. */
function showTables(context: Context, place: typeof here, viewer?: Viewer): SlowAnswer {
  const { game, request, rankings, today, t } = context;
  const { server } = request;
  if (!server) return async () => note(t('ranks.noServer'));
  return async () => {
    const tables = await rankings.tables(game.id, server, today);
    const screenWith = (places: number) => leaderboardScreen(game, today, tables, places, t, viewer);
    return place(context, fitted(PLACES_SHOWN, playerOf(context).textBoard, screenWith));
  };
}

function viewerOf(context: Context): Viewer {
  const { user, manager, installed } = context.request;
  return { user, daily: dailyStanding(context), switchesRecaps: Boolean(manager && installed) };
}
