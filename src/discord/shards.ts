import {
  type FetchingStrategyOptions,
  type IShardingStrategy,
  managerToFetchingStrategyOptions,
  type WebSocketOptions,
} from 'discord.js';
import type { Fatal } from '../util/fatal.js';
import { causeOf, isTokenRejected, rejectedToken } from './connection-errors.js';
import { GatewayConnection, type ShardHooks } from './gateway-connection.js';
import { Logins } from './logins.js';
import { Backoff, type RetryContext } from './retry.js';

type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

/** Keeps every shard of this process connected, in place of discord.js's own reconnecting. */
export class Shards implements IShardingStrategy {
  private ids: readonly number[] = [];
  private readonly up = new Set<number>();
  private readonly connections = new Map<number, GatewayConnection>();
  private logins!: Logins;

  constructor(
    private readonly manager: Manager,
    private readonly context: RetryContext,
    private readonly fail: (fatal: Fatal) => void,
    private readonly onConnected: () => void,
  ) {}

  get areConnected(): boolean {
    return this.ids.length > 0 && this.up.size === this.ids.length;
  }

  /** Waits for the login limit here, because discord.js checks it next and would throw. */
  async spawn(ids: number[]): Promise<void> {
    this.ids = ids;
    this.logins = new Logins(
      (fresh) => this.manager.fetchGatewayInformation(fresh),
      ids.length,
      this.context,
    );
    await this.logins.allowed(false);
  }

  /** Resolves when each shard has been up once. */
  async connect(): Promise<void> {
    const options = await managerToFetchingStrategyOptions(this.manager);
    await Promise.all(
      this.ids.map(
        (id) => new Promise<void>((resolve, reject) => this.keepUp(id, options, resolve).catch(reject)),
      ),
    );
  }

  async destroy(): Promise<void> {
    await Promise.all([...this.connections.values()].map((connection) => connection.close()));
  }

  send(): never {
    throw new Error('The bot sends nothing through the gateway.');
  }

  fetchStatus(): never {
    throw new Error('Use areConnected.');
  }

  /** Ends only by rejecting, when the bot stops. */
  private async keepUp(id: number, options: FetchingStrategyOptions, onUp: () => void): Promise<never> {
    const { timings, signal } = this.context;
    const log = this.context.log.child({ shard: id });
    const bucket = id % options.gatewayInformation.session_start_limit.max_concurrency;
    let backoff = new Backoff({ log, timings, signal });
    let upAt = 0;
    let lostAt = 0;
    const hooks: ShardHooks = {
      id,
      options,
      silenceMs: timings.silenceMs,
      session: null,
      waitToLogIn: (closed) => this.logins.waitForBucket(bucket, closed),
      forward: (event, payload) => this.manager.emit<string>(event, { ...payload, shardId: id }),
      onUp: () => {
        upAt = performance.now();
        this.up.add(id);
        this.onConnected();
        backoff.recovered('The gateway is back');
        onUp();
      },
    };

    for (;;) {
      signal.throwIfAborted();
      const connection = new GatewayConnection(hooks);
      this.connections.set(id, connection);
      const reason = await connection.ended;
      const wasUp = this.up.delete(id);
      if (wasUp) lostAt = performance.now();
      // A connection that falls as soon as it is up is the same outage, and its waits go on growing.
      if (wasUp && lostAt - upAt > timings.silenceMs) backoff = new Backoff({ log, timings, signal });
      if (wasUp && connection.wasAskedToReconnect) {
        log.debug('Discord asked for a new connection');
        await backoff.pause();
      } else await backoff.wait(`${wasUp ? 'Lost' : 'Could not reach'} the gateway: ${reason}`);
      if (hooks.session && !wasUp && performance.now() - lostAt > timings.resumeMs) {
        log.warn('Could not resume, so logging in afresh');
        hooks.session = null;
      }
      if (!hooks.session) await this.mayLogIn(backoff);
    }
  }

  /** Asks Discord each time, because other processes spend the same logins. */
  private async mayLogIn(backoff: Backoff): Promise<void> {
    for (;;) {
      try {
        return await this.logins.allowed(true);
      } catch (error) {
        if (isTokenRejected(error)) this.fail(rejectedToken());
        await backoff.wait(`Could not log in: ${causeOf(error)}`, error);
      }
    }
  }
}
