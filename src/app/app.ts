import type { Game } from '../core/game.js';
import type { Translate } from '../core/phrase.js';
import type { Store } from '../store/store.js';
import type { Log } from '../util/log.js';
import { Aims } from './context/aims.js';
import { note, type Send, type Showing } from './context/outcome.js';
import type { Origin, Request, Unusable } from './context/request.js';
import { erasePlayer } from './deletion/actions.js';
import type { Meter } from './host/meter.js';
import { Uptime } from './host/uptime.js';
import type { World } from './host/world.js';
import { MODES } from './modes.js';
import { act } from './press/act.js';
import { openForm, tell } from './press/at-once.js';
import type { Desk } from './press/desk.js';
import { reportFault } from './press/desk.js';
import { Drafts, opensForm } from './press/forms.js';
import type { Outlet } from './press/outlet.js';
import { Press } from './press/press.js';
import { Queues } from './press/queue.js';
import { readerFor } from './press/reader.js';
import { faultNote, notYourGame, unusable } from './press/trouble.js';
import { viewSubject } from './press/view.js';
import { playerSlot } from './records/player.js';
import { lengthenResults } from './results/lengthen.js';
import { Rankings } from './results/rankings.js';
import { Withdrawals } from './results/withdrawals.js';
import { ANYONE } from './screen/intent.js';
import type { Screen } from './screen/screen.js';

export interface AppServices {
  readonly games: readonly Game[];
  readonly store: Store;
  readonly world: World;
  readonly log: Log;
  readonly meter?: Meter;
}

/** Takes each request through its queue and the store, to its answer. */
export class App {
  private readonly queues = new Queues();
  private readonly desk: Desk;

  constructor({ games, store, world, log, meter }: AppServices) {
    store.onDamage = (err) => log.warn({ err }, 'Passed over a damaged record');
    const [rankings, withdrawals] = [new Rankings(store), new Withdrawals(store, world, log)];
    const parts = {
      games,
      modes: MODES,
      world,
      rankings,
      withdrawals,
      aims: new Aims(),
      uptime: new Uptime(store, world, log),
    };
    this.desk = { parts, store, drafts: new Drafts(), log, meter };
  }

  /** Takes up whatever a kill cut short, and what an upgrade leaves to do. Never rejects. */
  async resume(): Promise<void> {
    const { parts, store, log } = this.desk;
    void parts.withdrawals.finish();
    await lengthenResults(store, parts.world).catch((err) =>
      log.warn({ err }, 'Could not lengthen the life of older results. The next start tries again'),
    );
  }

  /** Notes Discord's time and today's date in the store, and drops what has expired. Never rejects. */
  async keepTime(): Promise<void> {
    const { parts, store, log } = this.desk;
    await parts.uptime.note();
    // The next call makes up for it, and a store that fails is reported by whatever else it spoils.
    await store.keepTime().catch((err) => log.debug({ err }, 'Could not note the time'));
  }

  /** For the bot to say when it is connected. */
  get uptime(): Uptime {
    return this.desk.parts.uptime;
  }

  /** Never rejects. Whatever the request changes is on disk before its answer is sent. */
  async handle(request: Request | Unusable, outlet: Outlet): Promise<void> {
    const { desk, queues } = this;
    const say = (word: (t: Translate) => Send) => tell(desk, request, outlet, word);
    try {
      if (!request.action) return await say((t) => unusable(desk.parts, request, t));
      const mode = MODES[request.kind];
      if (!mode.mayPress(request)) return await say((t) => notYourGame(request.game, t));
      if (opensForm(request)) return await openForm(desk, request, outlet);
      if (queues.isFull(request.user)) {
        desk.meter?.error('flood');
        this.drop(request);
        return await say((t) => note(t('trouble.flood')));
      }
      await queues.run(request.user, mode.queueKey(request), (turn) =>
        new Press(desk, request, outlet, turn).carryOut(),
      );
    } catch (err) {
      reportFault(desk, request, err);
      this.drop(request);
      await say((t) => faultNote(err, request.user, t));
    }
  }

  /** Notes a request that was not carried out. After a column press, the row press that follows must spend nothing. */
  drop(request: Request | Unusable): void {
    if (request.action !== 'column') return;
    const { user, game, match = '', message } = request;
    this.desk.parts.aims.set({ user, game: game.id, match }, { x: null, on: message?.id });
  }

  /** Draws a subject as it stands, for a message that has fallen behind. */
  async redraw(
    showing: Showing,
    { locale, server }: Pick<Origin, 'locale' | 'server'>,
  ): Promise<Screen | undefined> {
    const { parts, store } = this.desk;
    const { game: id, kind, user = ANYONE } = showing.subject;
    const game = parts.games.find((one) => one.id === id);
    const reader = game && (await readerFor(parts, store.reading(), { user, game, kind, locale, server }));
    return reader && viewSubject(reader, showing);
  }

  /** Whether the answer will be a new private message, which has to be said when it is deferred. */
  answersPrivately(request: Request): boolean {
    return MODES[request.kind].answersPrivately(request);
  }

  /** Deletes a player for the operator, unless their record began after `deletedAt`. Resolves to what there was. */
  async forget(user: string, deletedAt = Infinity): Promise<Record<string, number> | undefined> {
    const { games, withdrawals } = this.desk.parts;
    const [game] = games as [Game];
    const request: Request = {
      id: '',
      user,
      owner: user,
      name: '',
      server: null,
      channel: '',
      action: 'erase',
      game,
      kind: 'ordinary',
    };
    let found: Record<string, number> | undefined;
    await act(this.desk, request, async (context) => {
      const since = context.tx.current(playerSlot(user))?.since ?? 0;
      found = since > deletedAt ? undefined : await erasePlayer(context);
      return [];
    });
    const { removed, failure } = await withdrawals.finish();
    if (failure) throw failure;
    return found && { ...found, 'leaderboard results': removed };
  }
}
