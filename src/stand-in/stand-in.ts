import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { Application } from './application.js';
import { CommandRegistry } from './command-registry.js';
import { nextId, type Place, steadyTime } from './entities.js';
import { Gateway } from './gateway.js';
import { close, listen } from './http.js';
import { type Act, Interaction, TOKEN_LIFE_MS } from './interaction.js';
import { Messages } from './messages.js';
import { Rest } from './rest.js';
import { routesOf } from './routes.js';

export interface StandInOptions {
  /** The channels of the servers that the bot has been added to. Commands work anywhere else too. */
  readonly places?: readonly Place[];
  /** The shard count to advise. */
  readonly shards?: number;
}

/** Discord on loopback, for an unmodified discord.js client. Emits `change` when any message does. */
export class StandIn extends EventEmitter<{ change: [messageId: string] }> {
  readonly token: string = `stand-in.${randomUUID()}`;
  readonly apiUrl: string;
  readonly gatewayUrl: string;
  readonly application: Application = new Application();
  readonly commands: CommandRegistry = new CommandRegistry(this.application);
  readonly messages: Messages = new Messages((id) => this.emit('change', id));
  readonly gateway: Gateway;
  readonly rest: Rest;
  /** Added to the clock, to pass deadlines without waiting for them. */
  skewMs = 0;
  /** How far ahead of the host's clock the time is that interactions' ids and responses' `Date` give. */
  aheadMs = 0;
  /** Changes each interaction's packet and each response's body on its way out, as another server might send it. */
  rewrite: (body: object) => object | undefined = (body) => body;
  /**
   * Discord appears to fail a press whose id has left the message, and to deliver the message as it stands. That is
   * undocumented, so with this every press is delivered, with the message as its user saw it.
   */
  lenient = false;
  /** That a row's number comes back with a press has not been tried on Discord, so it can be turned off. */
  returnsRowIds = true;
  private readonly interactions = new Map<string, Interaction>();
  private readonly upgrader = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  private readonly sockets = new Set<Duplex>();
  private readonly now = () => performance.now() + this.skewMs;
  private readonly sweeper = setInterval(() => this.forgetExpired(), 60_000).unref();

  private constructor(
    private readonly server: Server,
    port: number,
    readonly options: StandInOptions,
  ) {
    super();
    this.apiUrl = `http://127.0.0.1:${port}/api`;
    this.gatewayUrl = `ws://127.0.0.1:${port}`;
    this.gateway = new Gateway(this.token, this.gatewayUrl, options.places ?? []);
    this.rest = new Rest(this.token, routesOf(this), this.now, this);
    server.on('request', (request, response) => this.rest.serve(request, response));
    server.on('upgrade', (request, socket, head) => this.upgrade(request, socket, head));
  }

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    const server = createServer();
    // Node would close a connection after five idle seconds, and tell the client so. Here the client decides.
    server.keepAliveTimeout = 0;
    return new StandIn(server, await listen(server), options);
  }

  /** Discord's time, in milliseconds since 1970. */
  get time(): number {
    return steadyTime() + this.aheadMs;
  }

  /** Tells the bot what a user did. */
  interact(act: Act): Interaction {
    const interaction = new Interaction(nextId(this.time), act, this.messages, this.now);
    if (!this.lenient && interaction.isOnAbsentControl) {
      interaction.abandon();
      return interaction;
    }
    this.interactions.set(interaction.token, interaction);
    interaction.delivered = this.gateway.dispatch(
      act.place.guildId,
      'INTERACTION_CREATE',
      this.rewrite(interaction.payload(this.lenient, this.returnsRowIds)) ?? {},
    );
    return interaction;
  }

  interactionWith(token: string): Interaction | undefined {
    return this.interactions.get(token);
  }

  /** Frees an interaction before its token expires, for runs too long to keep them all. */
  forget({ token }: Interaction): void {
    this.interactions.delete(token);
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    for (const interaction of this.interactions.values()) interaction.abandon();
    for (const socket of this.sockets) socket.destroy();
    await close(this.server);
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.sockets.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => this.sockets.delete(socket));
    const fault = this.gateway.faultAt(request.url ?? '');
    if (fault === 'refuses') socket.end('HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n');
    else if (fault === 'resets') request.socket.resetAndDestroy();
    else if (fault === 'hangs') socket.resume().on('end', () => socket.destroy());
    else {
      this.upgrader.handleUpgrade(request, socket, head, (accepted) =>
        fault === 'silent' ? accepted.on('error', () => accepted.terminate()) : this.gateway.accept(accepted),
      );
    }
  }

  private forgetExpired(): void {
    for (const [token, { age }] of this.interactions)
      if (age > TOKEN_LIFE_MS) this.interactions.delete(token);
  }
}
