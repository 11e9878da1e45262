import type { Log } from '../util/log.js';
import type { Answer, MessageAnswer } from './screen.js';
import type { Subject } from './subject.js';

/**
 * What became of a message. `hidden` was made private against its purpose. After `expired`, nothing else will be
 * taken either. `unsure` may or may not have been posted.
 */
export type Receipt = 'taken' | 'hidden' | 'refused' | 'expired' | 'unsure';

export interface LiveSubject extends Subject {
  draw(): Promise<MessageAnswer>;
}

/** The way back to Discord for one interaction. */
export interface Outlet {
  /** Never rejects. */
  send(answer: Answer): Promise<Receipt>;
  /** Has the subject's messages redrawn, except one that this interaction goes on to draw. */
  outdate(subject: LiveSubject): void;
  /** Says that the pressed message shows this subject, although the answer will be a new message. */
  adopt(subject: LiveSubject): void;
}

/** Sends an answer and its follow-up, and lets each record its fate. Resolves to the fate of the last. */
export async function deliver(answer: MessageAnswer, outlet: Outlet, log: Log): Promise<Receipt> {
  const receipt = await outlet.send(answer);
  const sequel =
    receipt === 'taken' ? answer.onTaken : receipt === 'unsure' ? answer.onUnsure : answer.onLost;
  await sequel?.().catch((err) => log.warn({ err }, 'Could not record what became of a message'));
  return answer.followUp ? deliver(answer.followUp, outlet, log) : receipt;
}
