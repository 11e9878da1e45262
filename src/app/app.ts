import type { Game } from '../core/game.js';
import type { Translate } from '../core/phrase.js';
import type { Store } from '../store/store.js';
import type { Log } from '../util/log.js';
import { Aims } from './context/aims.js';
import { note, type Send, type Showing } from './context/outcome.js';
import type { Origin, Request, Unusable } from './context/request.js';
import type { Meter } from './host/meter.js';
import { Uptime } from './host/uptime.js';
import type { World } from './host/world.js';
import { MODES } from './modes.js';
import { openForm, tell } from './press/at-once.js';
import type { Dependencies } from './press/dependencies.js';
import { reportFault } from './press/dependencies.js';
import { Drafts, opensForm } from './press/forms.js';
import { Press } from './press/press.js';
import { Queues } from './press/queue.js';
import { readerFor } from './press/reader.js';
import type { Responder } from './press/responder.js';
import { faultNote, notYourGame, unusable } from './press/trouble.js';
import { viewSubject } from './press/view.js';
import { lengthenResults } from './results/lengthen.js';
import { Rankings } from './results/rankings.js';
import { Titles } from './results/titles.js';
import { type DeletionRecorder, Withdrawals } from './results/withdrawals.js';
import { ANYONE } from './screen/intent.js';
import type { Screen } from './screen/screen.js';

export interface AppOptions {
  readonly games: readonly Game[];
  readonly store: Store;
  readonly world: World;
  readonly log: Log;
  readonly meter?: Meter;
  readonly recordDeletion?: DeletionRecorder;
}

/** The entry point for requests. It takes each one through its queue and the store to its answer. */
export class App {
  private readonly queues = new Queues();
  readonly deps: Dependencies;

  constructor({ games, store, world, log, meter, recordDeletion }: AppOptions) {
    store.onDamage = (err) => log.warn({ err }, 'Passed over a damaged record');
    const [aims, uptime] = [new Aims(), new Uptime(store, world, log)];
    const services = { games, modes: MODES, world, rankings: new Rankings(store), aims, uptime };
    const titles = new Titles(store, services.rankings, games, world);
    const withdrawals = new Withdrawals(store, world, titles, log, recordDeletion);
    this.deps = { services, store, aims, uptime, titles, withdrawals, drafts: new Drafts(), log, meter };
  }

  /** Finishes any deletion that a crash cut short, and any work that an upgrade leaves to do. Never rejects. */
  async resume(): Promise<void> {
    const { services, store, withdrawals, log } = this.deps;
    void withdrawals.finish();
    await lengthenResults(store, services.world).catch((err) =>
      log.warn({ err }, 'Could not lengthen the life of older results. The next start tries again'),
    );
  }

  /** Stores Discord's time and today's date, and drops the records that have expired. Never rejects. */
  async keepTime(): Promise<void> {
    const { uptime, store, log } = this.deps;
    await uptime.heartbeat();
    // This runs again in a minute. If the store is failing, the presses that fail will say so in the log.
    await store.keepTime().catch((err) => log.debug({ err }, 'Could not store the time'));
  }

  /** The Discord layer tells this when the bot has connected. */
  get uptime(): Uptime {
    return this.deps.uptime;
  }

  /** Never rejects. Whatever the request changes is on disk before its answer is sent. */
  async handle(request: Request | Unusable, responder: Responder): Promise<void> {
    const { deps, queues } = this;
    const say = (word: (t: Translate) => Send) => tell(deps, request, responder, word);
    try {
      if (!request.action) return await say((t) => unusable(deps.services, request, t));
      const mode = MODES[request.kind];
      if (!mode.mayPress(request)) return await say((t) => notYourGame(request.game, t));
      if (opensForm(request)) return await openForm(deps, request, responder);
      if (queues.isFull(request.user)) {
        deps.meter?.error('flood');
        this.drop(request);
        return await say((t) => note(t('trouble.flood')));
      }
      await queues.run(request.user, mode.queueKey(request), (lock) =>
        new Press(deps, request, responder, lock).carryOut(),
      );
    } catch (err) {
      reportFault(deps, request, err);
      this.drop(request);
      await say((t) => faultNote(err, request.user, t));
    }
  }

  /**
   * Called for a request that was not carried out. If it was a column press, the aim is cleared. Otherwise the row
   * press that follows would fire at the previous column.
   */
  drop(request: Request | Unusable): void {
    if (request.action !== 'column') return;
    const { user, game, match = '', message } = request;
    this.deps.aims.set({ user, game: game.id, match }, { x: null, on: message?.id });
  }

  /** Draws a subject afresh from the store, for a message that is out of date. */
  async redraw(
    showing: Showing,
    { locale, server }: Pick<Origin, 'locale' | 'server'>,
  ): Promise<Screen | undefined> {
    const { services, store } = this.deps;
    const { game: id, kind, user = ANYONE } = showing.subject;
    const game = services.games.find((one) => one.id === id);
    const reader = game && (await readerFor(services, store.reading(), { user, game, kind, locale, server }));
    return reader && viewSubject(reader, showing);
  }

  /** Whether the answer will be a new private message. Discord needs to know that when a slow answer is deferred. */
  answersPrivately(request: Request): boolean {
    return MODES[request.kind].answersPrivately(request);
  }
}
