import { type Context, ownSubject } from '../context/context.js';
import type { Send, Showing } from '../context/outcome.js';
import { playerSlot } from '../records/player.js';
import { isInProgress } from './match.js';
import { keep, matchOf } from './saved.js';

/** Shows the player's own game or a page of it, in place of the pressed message. A Daily never goes public. */
export function showOwn(context: Context, showing?: Omit<Showing, 'subject'>): Send {
  const { kind, message } = context.request;
  const place = kind === 'daily' && !message?.isPrivate ? 'private' : 'here';
  return { show: { subject: ownSubject(context), ...showing }, place };
}

/**
 * Shows the player's match, and stores the consequences of their seeing it. A timed game's clock starts. In testing
 * mode the match is marked as revealed, and will never count.
 */
export function present(context: Context, showing?: Omit<Showing, 'subject'>): Send {
  const { game, world, now } = context;
  const send = showOwn(context, showing);
  const match = matchOf(context);
  if (!match || !isInProgress(match)) return send;
  const revealed = match.revealed || (world.revealBoards && match.kind === 'ordinary');
  const starts = game.timed && match.startedAt === undefined;
  if (starts || revealed !== match.revealed)
    keep(context, { ...match, revealed, ...(starts && { startedAt: now }) });
  else if (game.timed && match.view.turn === 0) keepClockRunning(context);
  return starts ? { ...send, claim: {} } : send;
}

/**
 * For a timed board that is being shown again. Discord may still be about to refuse the answer that first showed it,
 * and that would roll back the start of its clock. The player is seeing the board now, so that must not happen.
 */
export function keepClockRunning({ tx, user }: Context): void {
  tx.blockRollback(playerSlot(user));
}
