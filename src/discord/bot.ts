import { once } from 'node:events';
import { type Client, Events, Status } from 'discord.js';
import { within } from '../util/deadline.js';
import type { Fatal } from '../util/fatal.js';
import { type Connection, createClient, onInteraction } from './client.js';
import { explainClose, explainRequest } from './connection-errors.js';
import { Dispatcher, type Services } from './dispatcher.js';
import { inviteLink, registerCommands } from './register.js';

const DRAIN_MS = 8000;

/** The bot's life on Discord, from logging in to the last answer. */
export class Bot {
  /** Resolves if Discord closes the gateway for good. */
  readonly failure: Promise<Fatal>;
  private readonly client: Client;
  private readonly dispatcher: Dispatcher;
  private readonly shardsDown = new Set<number>();
  private stopping = false;

  constructor(
    private readonly connection: Connection,
    private readonly services: Services,
  ) {
    const { log } = services;
    this.dispatcher = new Dispatcher(services);
    this.client = createClient(connection)
      .on(Events.ShardReconnecting, (shard) => this.noteShard(shard, false))
      .on(Events.ShardResume, (shard) => this.noteShard(shard, true))
      .on(Events.ShardReady, (shard) => this.noteShard(shard, true))
      .on(Events.ShardError, (err, shard) => log.debug({ err, shard }, 'The gateway connection failed'))
      .on(Events.Error, (err) => log.error({ err }, 'discord.js reported an error'));
    onInteraction(this.client, (interaction) => this.dispatcher.dispatch(interaction, this.client.rest));
    this.failure = new Promise((resolve) => {
      this.client.once(Events.ShardDisconnect, ({ code }) => resolve(explainClose(code)));
    });
  }

  /** Whether every shard of this process is receiving events. */
  get isConnected(): boolean {
    return this.client.isReady() && this.client.ws.shards.every(({ status }) => status === Status.Ready);
  }

  /** Logs in and brings the commands up to date. Rejects with `Fatal`. */
  async start(): Promise<void> {
    const { client, connection } = this;
    const { commands, log } = this.services;
    try {
      const { application, user } = await this.logIn();
      log.info(`Invite the bot: ${inviteLink(application.id)}`);
      const registry = { rest: client.rest, applicationId: application.id, guildId: connection.guildId };
      // Of many processes, exactly one runs shard 0.
      const registers = connection.shards?.ids.includes(0) ?? true;
      if (registers && (await registerCommands(registry, commands)))
        log.info('Registered the slash commands');
      log.info(`Ready as ${user.tag}`);
    } catch (error) {
      throw explainRequest(error);
    }
  }

  /** Stops listening, then finishes the presses in hand. Answers need no gateway and no token. */
  async stop(): Promise<void> {
    this.stopping = true;
    const drained = this.client.destroy().then(() => this.dispatcher.drain());
    await within(DRAIN_MS, drained, () => this.services.log.warn('Stopped with answers still unsent'));
  }

  /** Logs an outage once, however many times discord.js tries to reconnect. */
  private noteShard(shard: number, connected: boolean): void {
    const { log } = this.services;
    if (connected && this.shardsDown.delete(shard)) log.info({ shard }, 'The gateway is back');
    if (connected || this.stopping || this.shardsDown.has(shard)) return;
    this.shardsDown.add(shard);
    log.warn({ shard }, 'Lost the gateway, and reconnecting');
  }

  private async logIn(): Promise<Client<true>> {
    const ready = Promise.all([
      once(this.client, Events.ClientReady),
      this.client.login(this.connection.token),
    ]);
    await Promise.race([this.failure.then((fatal) => Promise.reject(fatal)), ready]);
    return this.client as Client<true>;
  }
}
