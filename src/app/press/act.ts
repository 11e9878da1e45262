import type { Transaction } from '../../store/transaction.js';
import type { Context, Handler, Reader, Sends, Services } from '../context/context.js';
import { note, type Outcome, type PostCommitTask } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import { playerOf, updatePlayer } from '../context/seat.js';
import { playerSlot } from '../records/player.js';
import type { Action } from '../screen/intent.js';
import type { Dependencies } from './dependencies.js';
import { QUEUE_LIMIT } from './queue.js';
import { readerFor } from './reader.js';
import { couldNotShow, unknownControl } from './trouble.js';

/**
 * How many interaction ids a player's record remembers. A retry must still find its own, even if another process has
 * carried out a full queue of this player's presses meanwhile.
 */
const APPLIED_KEPT = QUEUE_LIMIT + 4;

/** A second press on a button that has just posted is a double click. A later one may post anew. */
const DOUBLE_CLICK_MS = 10_000;

/** A player whose record is damaged can still do these. */
const REMEDIES: readonly Action[] = ['delete', 'erase', 'afresh'];

/** An action that has been stored. */
export interface Acted {
  readonly outcome: Outcome;
  /** The committed transaction, so that the answer costs no second read or replay, and cannot show a later turn. */
  readonly reader: Reader;
  /** The transaction to roll back if Discord refuses a message that carries a claim. */
  readonly stored: Transaction;
}

/**
 * Carries out a request in one transaction, exactly once. The store may commit and then lose its reply, and the
 * transaction is then run again. So the request's id is written into the sender's record along with everything else. If
 * a later try finds the id there, it changes nothing and returns the earlier try's outcome.
 */
export function act(
  { services, store }: Dependencies,
  request: Request,
  handler: Handler = handlerOf(services, request),
): Promise<Acted> {
  let earlier: Acted | undefined;
  return store.transact(async (tx) => {
    const context = await contextFor(services, tx, request);
    const { now, t } = context;
    const { applied, posted } = playerOf(context);
    const by =
      request.message && `${request.message.id} ${request.game.id} ${request.action} ${request.value}`;
    if (applied.includes(request.id))
      return { ...(earlier ?? acted(context, couldNotShow(services, request, t))), reader: context };
    if (posted && posted.by === by && Math.abs(now - posted.at) < DOUBLE_CLICK_MS)
      return acted(context, note(t('trouble.posted')));

    earlier = acted(context, await handler(context));
    const posts = earlier.outcome.sends.some(({ place, claim }) => claim && place === 'public');
    if ((tx.hasWrites || posts) && !tx.deletes(playerSlot(request.user)))
      updatePlayer(context, {
        applied: [...applied.slice(1 - APPLIED_KEPT), request.id],
        posted: posts && by ? { by, at: now } : undefined,
      });
    return earlier;
  });
}

/** Runs a post-commit task. Unlike an action it records no id, so running it twice must be harmless. */
export function runTask(
  { services, store }: Dependencies,
  request: Request,
  task: PostCommitTask,
): Promise<Acted> {
  return store.transact(async (tx) => {
    const context = await contextFor(services, tx, request);
    return acted(context, (await services.modes[request.kind].tasks[task]?.(context)) ?? []);
  });
}

function handlerOf(services: Services, request: Request): Handler {
  return (
    services.modes[request.kind].actions[request.action] ?? (({ t }) => unknownControl(services, request, t))
  );
}

async function contextFor(services: Services, tx: Transaction, request: Request): Promise<Context> {
  const reader = await readerFor(services, tx, request, REMEDIES.includes(request.action));
  return Object.assign(reader, { request, effects: { changed: [], milestones: [] } });
}

function acted(context: Context, sends: Sends): Acted {
  return { outcome: { ...context.effects, sends: [sends].flat() }, reader: context, stored: context.tx };
}
