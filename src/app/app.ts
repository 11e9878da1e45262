import type { Translate } from '../core/phrase.js';
import { StoreFailure, UnreadableRecord } from '../store/errors.js';
import type { Store } from '../store/store.js';
import { translatorFor } from '../text/languages.js';
import { within } from '../util/deadline.js';
import type { Context, Services } from './context.js';
import { Rankings } from './leaderboard/rankings.js';
import type { Meter } from './meter.js';
import { perform } from './perform.js';
import { playerSlot } from './player/record.js';
import { PlayerQueues } from './queue.js';
import { Recaps } from './recap/recaps.js';
import { type Action, ANYONE, type Origin, type Request, type Unusable } from './request.js';
import { type Answer, type MessageAnswer, note } from './screen.js';
import { Drafts, formFor, opensForm } from './solo/forms.js';
import { couldNotShow, faultNote, notYourGame, unknownControl } from './trouble.js';

export interface AppServices extends Services {
  readonly store: Store;
  readonly meter?: Meter;
}

/** On someone else's message, these open the presser's own, in private. */
const OPEN_TO_ALL: readonly Action[] = ['daily', 'stats', 'leaderboard', 'help'];

/** A modal cannot follow a defer, so twice this is well short of the time after which an answer is deferred. */
const STORE_WAIT_MS = 500;

/** A duel's controls are for two players, and its actions check who they are. */
function isIntrusion({ owner, user, action, kind }: Request): boolean {
  if (kind === 'duel' && action !== 'challenge') return false;
  return owner !== user && owner !== ANYONE && !OPEN_TO_ALL.includes(action);
}

/** Takes each request through the player's queue and the store, to exactly one answer. */
export class App {
  private readonly queues = new PlayerQueues();
  private readonly slowQueues = new PlayerQueues();
  private readonly drafts = new Drafts();
  private readonly services: AppServices & Pick<Context, 'rankings' | 'recaps'>;

  constructor(services: AppServices) {
    const rankings = new Rankings(services.store, services.log);
    this.services = { ...services, rankings, recaps: new Recaps(services.store, rankings, services) };
  }

  /** Never rejects. Whatever the request changes is on disk by the time that its answer is returned. */
  async handle(request: Request | Unusable): Promise<Answer> {
    try {
      if (request.action && !isIntrusion(request) && !opensForm(request)) return await this.carryOut(request);
      const t = await this.languageOf(request);
      if (!request.action)
        return request.refusal ? note(t.phrase(request.refusal)) : unknownControl(this.services.games, t);
      if (isIntrusion(request)) return notYourGame(request.game, t);
      const form = formFor(request, this.drafts, t);
      if (!form) return unknownControl([request.game], t);
      return (request.kind === 'duel' && (await this.objectionToForm(request))) || { form };
    } catch (err) {
      const { log, meter } = this.services;
      log.error({ err, user: request.user }, 'A press failed');
      meter?.error(
        err instanceof StoreFailure ? 'store' : err instanceof UnreadableRecord ? 'record' : 'bug',
      );
      return faultNote(err, request.user, await this.languageOf(request));
    }
  }

  /** Whether the answer will be a new private message, which has to be said when it is deferred. */
  answersPrivately({ action, kind, message }: Request): boolean {
    return action === 'review' || (kind === 'daily' && !message);
  }

  /** What to say when Discord would not take the answer. */
  async apology(request: Request): Promise<MessageAnswer> {
    return couldNotShow(request, await this.languageOf(request));
  }

  private async carryOut(request: Request): Promise<MessageAnswer> {
    const { store, meter } = this.services;
    const { user, game } = request;
    if (this.queues.isFull(user)) return this.refuseFlood(request);
    const { answer, milestones } = await this.queues.run(user, () => perform(request, store, this.services));
    meter?.player?.(user);
    for (const milestone of milestones) meter?.milestone(game.id, milestone);
    if (typeof answer === 'function')
      return this.slowQueues.isFull(user) ? this.refuseFlood(request) : this.slowQueues.run(user, answer);
    this.drafts.note(request, answer);
    return answer;
  }

  /** Spares an onlooker, or a player out of turn, from typing in vain. A slow store is not waited for. */
  private async objectionToForm(request: Request): Promise<MessageAnswer | undefined> {
    const checking = this.carryOut(request).catch(() => undefined);
    const answer = await within(STORE_WAIT_MS, checking, () => undefined);
    return answer?.place === 'private' ? answer : undefined;
  }

  /** For an answer that runs no transaction. If the store is slow or failing, it is their Discord's language. */
  private async languageOf({ user, locale }: Origin): Promise<Translate> {
    const reading = this.services.store.read(playerSlot(user)).catch(() => undefined);
    return translatorFor((await within(STORE_WAIT_MS, reading, () => undefined))?.language ?? locale);
  }

  private async refuseFlood(request: Request): Promise<MessageAnswer> {
    this.services.meter?.error('flood');
    return note((await this.languageOf(request))('trouble.flood'));
  }
}
