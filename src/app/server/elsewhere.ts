import type { Handler } from '../context/context.js';
import { isElsewhere, serverOf } from '../context/house-rules.js';
import type { Send } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import { SERVER_LIFE_MS, serverSlot } from '../records/server.js';

/**
 * Wraps an action so that it obeys the server's settings. Outside the server's one channel for games, a player's own
 * games open privately. Playing also keeps the server's record for another year. Presses on a board that is already
 * open skip all this, so that a move costs no further read.
 */
export function withHouseRules(handler: Handler): Handler {
  return async (context) => {
    const { request, tx, today } = context;
    const sends = [await handler(context)].flat();
    if (!request.server || (request.message && !['play', 'menu', 'daily'].includes(request.action)))
      return sends;
    const server = await serverOf(context);
    if (tx.hasWrites && (server.playedDay ?? today) < today)
      tx.amend({
        slot: serverSlot(request.server),
        lifeMs: SERVER_LIFE_MS,
        change: (found = server) => ({ ...found, playedDay: today }),
      });
    return isElsewhere(server, request) ? sends.map((send) => keptPrivate(send, request)) : sends;
  };
}

function keptPrivate(send: Send, { message }: Request): Send {
  const isOwnGame = 'subject' in send.show && send.show.subject.user !== undefined;
  const isPublic = send.place === 'public' || (send.place === 'here' && !message?.isPrivate);
  return isOwnGame && isPublic ? { ...send, place: 'private' } : send;
}
