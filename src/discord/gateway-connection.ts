import {
  type FetchingStrategyOptions,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardEvents,
  WebSocketShardStatus,
} from '@discordjs/ws';
import { GatewayDispatchEvents } from 'discord.js';
import type { WebSocket } from 'ws';
import { messageOf } from '../util/fatal.js';

/** The only events that the bot needs. discord.js would try to cache any other, and throws on one that it does not expect. */
const WANTED: readonly GatewayDispatchEvents[] = [
  GatewayDispatchEvents.Ready,
  GatewayDispatchEvents.InteractionCreate,
];

/** The close code of a connection that ended without one. */
const ABNORMAL = 1006;
/** discord.js says that it is closing, and why, only by these words in its debug output. */
const CLOSING = 'Destroying shard';
const TOLD_TO_RECONNECT = 'Told to reconnect by Discord';
const MISSED_HEARTBEAT = 'Zombie connection';
/** How long the far end may take to answer a close. The socket alone would wait for 30 seconds. */
const GOODBYE_MS = 1000;

/** What a connection needs from the shard that opens it. */
export interface ShardHooks {
  readonly id: number;
  readonly options: FetchingStrategyOptions;
  readonly silenceMs: number;
  /** Kept up to date by the connection, and null once it cannot be resumed. */
  session: SessionInfo | null;
  waitToLogIn(signal: AbortSignal): Promise<void>;
  forward(event: WebSocketShardEvents, payload: object): void;
  onUp(): void;
}

/**
 * One connection to the gateway, which is never reopened. discord.js speaks the protocol, but left to reconnect it
 * would try twice a second for ever, at the same host and with no regard for the login limit.
 *
 * This relies on the insides of @discordjs/ws: its private `connection`, and when it asks for the session and emits
 * `closed`. So package.json pins the exact version that discord.js uses: run the outage tests before raising it.
 */
export class GatewayConnection {
  /** Resolves with the reason. */
  readonly ended: Promise<string>;
  /** Whether Discord asked for a new connection, as it routinely does. */
  wasAskedToReconnect = false;
  private readonly shard: WebSocketShard;
  private resolve!: (reason: string) => void;
  private timer?: NodeJS.Timeout;
  private dialled = false;
  private over = false;

  constructor(private readonly hooks: ShardHooks) {
    this.ended = new Promise((resolve) => {
      this.resolve = resolve;
    });
    const shard = new WebSocketShard(
      {
        options: { ...hooks.options, handshakeTimeout: null, helloTimeout: null, readyTimeout: null },
        retrieveSessionInfo: () => this.session(),
        updateSessionInfo: (_, session) => {
          if (!this.over) hooks.session = session;
        },
        waitForIdentify: async (_, signal) => {
          clearTimeout(this.timer);
          await hooks.waitToLogIn(signal);
          this.expectAnswer();
        },
      },
      hooks.id,
    );
    this.shard = shard;
    const { Closed, Debug, Dispatch, Error: Failed, Ready, Resumed } = WebSocketShardEvents;
    shard.on(Dispatch, (payload) => {
      if (WANTED.includes(payload.data.t)) hooks.forward(Dispatch, payload);
    });
    shard.on(Debug, ({ message }) => {
      if (message.includes(TOLD_TO_RECONNECT)) this.wasAskedToReconnect = true;
      if (message.includes(MISSED_HEARTBEAT)) this.end('it stopped answering heartbeats');
      else if (message.includes(CLOSING)) this.endAfter(GOODBYE_MS, 'it did not close');
    });
    shard.on(Ready, (payload) => this.up(Ready, payload));
    shard.on(Resumed, () => this.up(Resumed, {}));
    shard.on(Failed, ({ error }) => this.end(messageOf(error)));
    shard.on(Closed, ({ code }) => {
      hooks.forward(Closed, { code });
      // Just after this event, discord.js says whether the session can be resumed. Only a close code can tell it that.
      if (code === ABNORMAL) this.end('the connection broke');
      else queueMicrotask(() => this.end(`it closed with code ${code}`));
    });
    this.expectAnswer();
    shard.connect().catch((error) => this.end(messageOf(error)));
  }

  /** Says goodbye if anyone is listening, so that the bot shows as offline at once. */
  async close(): Promise<void> {
    if (this.shard.status === WebSocketShardStatus.Ready) await this.shard.destroy();
    this.end('the bot is stopping');
  }

  /** discord.js asks for the session before it dials. Never answering is what stops it from dialling again. */
  private session(): SessionInfo | null | Promise<never> {
    if (this.dialled && this.shard.status === WebSocketShardStatus.Idle) this.end('the connection broke');
    this.dialled = true;
    return this.over ? new Promise(() => {}) : this.hooks.session;
  }

  private expectAnswer(): void {
    this.endAfter(this.hooks.silenceMs, 'it did not answer');
  }

  private endAfter(ms: number, reason: string): void {
    clearTimeout(this.timer);
    if (!this.over) this.timer = setTimeout(() => this.end(reason), ms);
  }

  private up(event: WebSocketShardEvents, payload: object): void {
    clearTimeout(this.timer);
    this.hooks.forward(event, payload);
    if (!this.over) this.hooks.onUp();
  }

  private end(reason: string): void {
    if (this.over) return;
    this.over = true;
    clearTimeout(this.timer);
    this.resolve(reason);
    // discord.js's own way leaves a half-made connection open, and its later failure would end the process.
    const socket: WebSocket | null | undefined = Reflect.get(this.shard, 'connection');
    socket?.on('error', () => {}).terminate();
  }
}
