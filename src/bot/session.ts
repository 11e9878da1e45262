import type { Game, Settings } from '../core/game.js';
import { accept, type Result } from '../core/result.js';
import { UnreadableRecord } from '../store/errors.js';
import { NEW_PLAYER, type Player, playerSlot, type SavedMatch, type Seat } from '../store/player.js';
import type { Transaction } from '../store/store.js';
import type { Intent } from './custom-id.js';
import { type Match, openMatch } from './match.js';
import type { World } from './world.js';

/** Enough to outlast the few seconds in which an interaction can be tried again. */
const APPLIED_KEPT = 8;

/** One interaction, with Discord's details taken off. */
export interface Request extends Intent {
  readonly id: string;
  readonly user: string;
  readonly game: Game;
}

/** One player's record for the length of one request. Changes reach the store through `save`. */
export class Session {
  readonly game: Game;
  player: Player;

  private constructor(
    readonly request: Request,
    readonly world: World,
    readonly transaction: Transaction,
    private readonly loaded: Player,
  ) {
    this.game = request.game;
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

  /** The game in progress, or the last one finished. */
  match(): Match | undefined {
    return this.seat.match && this.trust(openMatch(this.game, this.seat.match));
  }

  /** Deals a game in place of the last one. */
  deal(settings: Settings): Match {
    const { game, request, world } = this;
    const saved: SavedMatch = {
      id: BigInt(request.id).toString(36),
      settings,
      deal: game.deal(world.random(), settings),
      moves: [],
      aim: game.pad.initialAim,
      gaveUp: false,
      revealed: false,
    };
    this.updateSeat({ settings, match: saved });
    return this.trust(openMatch(game, saved));
  }

  keep(match: Match): Match {
    const { view: _, ...saved } = match;
    this.updateSeat({ match: saved });
    return match;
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
