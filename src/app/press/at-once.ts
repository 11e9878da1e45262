import type { Translate } from '../../core/phrase.js';
import { translatorFor } from '../../text/languages.js';
import { within } from '../../util/deadline.js';
import type { Send } from '../context/outcome.js';
import type { Origin, Request } from '../context/request.js';
import { playerSlot } from '../records/player.js';
import type { Dependencies } from './dependencies.js';
import { formFor } from './forms.js';
import { readerFor } from './reader.js';
import type { Responder } from './responder.js';
import { unknownControl } from './trouble.js';

/**
 * How long an answer that skips the queue waits for the store. A form may wait twice, and must still be sent before
 * the answer is deferred, because Discord takes no modal after that.
 */
const STORE_WAIT_MS = 500;

/** Sends a note that needs no transaction. */
export async function tell(
  deps: Dependencies,
  origin: Origin,
  responder: Responder,
  word: (t: Translate) => Send,
): Promise<void> {
  const send = word(await languageOf(deps, origin));
  if ('note' in send.show) await responder.send(send.show.note, send);
}

/** Opens a modal, unless the request's mode objects to it. */
export async function openForm(deps: Dependencies, request: Request, responder: Responder): Promise<void> {
  const { services, store, drafts } = deps;
  const { padOf, beforeTyping } = services.modes[request.kind];
  const t = await languageOf(deps, request);
  const look = async () => beforeTyping(await readerFor(services, store.reading(), request), request);
  // If the store is slow, the form opens with no example.
  const { example, objection } = (request.action === 'type' && (await soon(look()))) || {};
  const form = formFor(request, padOf?.(request.game) ?? request.game.pad, drafts, t, example);
  if (!form) return tell(deps, request, responder, () => unknownControl(services, request, t));
  keepSharedMessageEditable(deps, request, objection, responder);
  await (objection ? tell(deps, request, responder, () => objection) : responder.openForm(form));
}

/**
 * The bot can edit a message for only 15 minutes after answering a press on it. If a press on a shared message is
 * answered with a new message, this renews that time, so that the shared one can still be redrawn.
 */
export function keepSharedMessageEditable(
  { services }: Dependencies,
  request: Request,
  answer: Send | undefined,
  responder: Responder,
): void {
  const subject = answer && answer.place !== 'here' && services.modes[request.kind].sharedSubject?.(request);
  if (subject) responder.keepPressedEditable(subject);
}

/** The sender's language. If the store is slow or failing, that of their Discord client is used. */
async function languageOf({ store }: Dependencies, { user, locale }: Origin): Promise<Translate> {
  return translatorFor((await soon(store.read(playerSlot(user))))?.language ?? locale);
}

function soon<T>(reading: Promise<T>): Promise<T | undefined> {
  return within(
    STORE_WAIT_MS,
    reading.catch(() => undefined),
    () => undefined,
  );
}
