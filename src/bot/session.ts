import { type Day, dayOf } from '../core/days.js';
import type { Game, Settings } from '../core/game.js';
import { accept, type Result } from '../core/result.js';
import { UnreadableRecord } from '../store/errors.js';
import { NEW_PLAYER, type Player, playerSlot, type SavedMatch, type Seat } from '../store/player.js';
import type { Transaction } from '../store/transaction.js';
import type { Intent } from './custom-id.js';
import { type Match, openMatch } from './match.js';
import type { Milestone } from './meter.js';
import { QUEUE_LIMIT } from './queue.js';
import type { World } from './world.js';

/** Enough that a retry still finds its id after another process has worked off a full queue for this player. */
const APPLIED_KEPT = QUEUE_LIMIT + 4;

/** One interaction, with Discord's details taken off. */
export interface Request extends Intent {
  readonly id: string;
  readonly user: string;
  /** Null in a DM. */
  readonly server: string | null;
  readonly game: Game;
  /** Whether it is about the Daily and not the ordinary game. */
  readonly daily: boolean;
  readonly onPrivateMessage: boolean;
}

/** One player's record for the length of one request. Changes reach the store through `save`. */
export class Session {
  readonly game: Game;
  /** Read once, so that midnight cannot fall in the middle of a request. */
  readonly now: number;
  readonly today: Day;
  readonly milestones: Milestone[] = [];
  player: Player;

  private constructor(
    readonly request: Request,
    readonly world: World,
    readonly transaction: Transaction,
    private readonly loaded: Player,
  ) {
    this.game = request.game;
    this.now = world.now();
    this.today = dayOf(this.now);
    this.player = loaded;
  }

  static async load(request: Request, world: World, transaction: Transaction): Promise<Session> {
    const player = await transaction.get(playerSlot(request.user));
    return new Session(request, world, transaction, player ?? NEW_PLAYER);
  }

  get alreadyApplied(): boolean {
    return this.loaded.applied.includes(this.request.id);
  }

  get seat(): Seat {
    return this.player.games[this.game.id] ?? {};
  }

  /** The settings for the player's next game. */
  get settings(): Settings {
    const { setup, standard } = this.game;
    return this.trust(setup?.change(this.seat.settings ?? standard, {}) ?? accept(standard));
  }

  /** The ordinary game or the Daily, in progress or finished. By default, the one that the request is about. */
  match(daily: boolean = this.request.daily): Match | undefined {
    const saved = daily ? this.seat.daily : this.seat.match;
    return saved && this.trust(openMatch(this.game, saved));
  }

  /** Deals an ordinary game in place of the last one. */
  deal(settings: Settings): Match {
    const id = BigInt(this.request.id).toString(36);
    this.updateSeat({ settings });
    return this.begin({ id, settings, deal: this.game.deal(this.world.random(), settings) });
  }

  begin(dealt: Pick<SavedMatch, 'id' | 'settings' | 'deal' | 'day'>): Match {
    const saved = { ...dealt, moves: [], aim: this.game.pad.initialAim, gaveUp: false, revealed: false };
    this.milestones.push('started');
    return this.keep(this.trust(openMatch(this.game, saved)));
  }

  keep(match: Match): Match {
    const { view: _, ...saved } = match;
    this.updateSeat(match.day === undefined ? { match: saved } : { daily: saved });
    return match;
  }

  /** Removes the record. */
  erase(): void {
    this.transaction.set(playerSlot(this.request.user), undefined);
    this.player = this.loaded;
  }

  updateSeat(changes: Seat): void {
    const games = { ...this.player.games, [this.game.id]: { ...this.seat, ...changes } };
    this.player = { ...this.player, games };
  }

  save(): void {
    if (this.player === this.loaded) return;
    const applied = [...this.player.applied, this.request.id].slice(-APPLIED_KEPT);
    this.transaction.set(playerSlot(this.request.user), { ...this.player, applied });
  }

  private trust<T>(stored: Result<T>): T {
    if (stored.ok) return stored.value;
    throw new UnreadableRecord(playerSlot(this.request.user).key, 'damaged', stored.reason);
  }
}
