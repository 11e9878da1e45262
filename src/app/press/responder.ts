import type { Send } from '../context/outcome.js';
import type { Subject } from '../context/subject.js';
import type { Form, Screen } from '../screen/screen.js';

/**
 * What became of a message. `taken`: Discord showed it. `hidden`: it was meant to be public, and Discord made it
 * private. `refused`: it was not shown, but another answer may be. `expired`: it was not shown, and no other will be.
 * `unsure`: the reply was lost, so it may have been shown.
 */
export type Receipt = 'taken' | 'hidden' | 'refused' | 'expired' | 'unsure';

/** Sends one interaction's answers to Discord. It is handed screens and returns receipts, and never rejects. */
export interface Responder {
  /**
   * Reports that a transaction has committed, and which subjects it changed. Their messages are redrawn after the
   * answer.
   */
  committed(changed: readonly Subject[]): void;
  /**
   * Keeps the pressed message, which shows this subject, editable for redraws, although the answer will be a new
   * message.
   */
  keepPressedEditable(subject: Subject): void;
  /** `ifHidden` takes the screen's place if Discord makes it private. */
  send(screen: Screen, send: Send, ifHidden?: string): Promise<Receipt>;
  openForm(form: Form): Promise<Receipt>;
}
