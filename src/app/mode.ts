import type { Game, Pad } from '../core/game.js';
import type { Context } from './context.js';
import { type Action, ANYONE, type Request } from './request.js';
import type { MessageAnswer, Reply } from './screen.js';
import type { Subject } from './subject.js';

export type Handler = (context: Context) => Reply | Promise<Reply>;

/** One kind of match: all that the code above the modes knows of it. `modes.ts` lists them. */
export interface Mode {
  /** `show` draws the match as it stands. */
  readonly actions: Partial<Record<Action, Handler>> & { readonly show: Handler };
  /** What to add to the command to get back to such a match. */
  readonly option: string;
  /** Anyone else is invited to start a game of their own. */
  mayPress(request: Request): boolean;
  /** Requests with the same key are carried out one at a time, in arrival order. */
  queueKey(request: Request): string;
  /** Whether the answer will be a new private message, which has to be said when it is deferred. */
  answersPrivately(request: Request): boolean;
  /** The subject that the pressed message shows, if others rely on that message too. */
  sharedSubject?(request: Request): Subject | undefined;
  /** The pad that Type… belongs to, if not the game's own. */
  padOf?(game: Game): Pad | undefined;
  /** Why opening a form would be in vain, if it would. */
  objectToForm?(context: Context): Promise<MessageAnswer | undefined>;
}

/** Whether the control is the presser's own, or everyone's. */
export function isOwnControl({ owner, user }: Request): boolean {
  return owner === user || owner === ANYONE;
}
