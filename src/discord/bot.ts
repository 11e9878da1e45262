import { once, setMaxListeners } from 'node:events';
import {
  type APIApplication,
  type APIInteraction,
  type Client,
  Events,
  InteractionType,
  type WebSocketOptions,
} from 'discord.js';
import { DAY_MS } from '../core/days.js';
import { within } from '../util/deadline.js';
import { Fatal } from '../util/fatal.js';
import { endpointMistake, fetchApplication, installsOf, installWarning, inviteLines } from './application.js';
import { Ban } from './ban.js';
import { type Connection, createClient, onInteraction } from './client.js';
import { explainClose, explainRequest } from './connection-errors.js';
import { Dispatcher, type Wiring } from './dispatcher.js';
import { removeLeftovers } from './leftovers.js';
import { type Registry, registerCommands } from './register.js';
import { type RetryContext, retry } from './retry.js';
import { Shards } from './shards.js';
import { Timekeeper } from './timekeeper.js';
import { TIMINGS } from './timings.js';

const DRAIN_MS = 8000;
/** How many servers a start checks for leftover commands. Any other is checked when one is used there. */
const SERVERS_TIDIED_AT_START = 10;
const TIDY_WAIT_MS = 2000;

/** The bot's life on Discord, from logging in to the last answer. */
export class Bot {
  /** Resolves if Discord turns the bot away for good. */
  readonly failure: Promise<Fatal>;
  /** Replaced at each attempt to log in, because discord.js destroys one whose login fails. */
  client?: Client;
  private shards?: Shards;
  /** Set once the commands are registered everywhere, which makes any copy in a single server a leftover. */
  private globalRegistry?: Registry;
  private readonly tidiedServers = new Set<string>();
  private readonly dispatcher: Dispatcher;
  private readonly ban: Ban;
  private readonly timekeeper: Timekeeper;
  private learningTime?: Promise<void>;
  private readonly life = new AbortController();
  private readonly retryContext: RetryContext;
  private resolveFailure!: (fatal: Fatal) => void;

  constructor(
    private readonly connection: Connection,
    private readonly wiring: Wiring,
  ) {
    const { signal } = this.life;
    // Every shard listens to this signal, which would set off Node's warning about too many listeners.
    setMaxListeners(0, signal);
    this.dispatcher = new Dispatcher(wiring);
    this.retryContext = { log: wiring.log, timings: { ...TIMINGS, ...connection.timings }, signal };
    this.ban = new Ban(this.retryContext);
    this.timekeeper = new Timekeeper(connection, wiring.clock, (warning) => wiring.log.warn(warning));
    this.failure = new Promise((resolve) => {
      this.resolveFailure = resolve;
    });
  }

  /** Whether every shard of this process is receiving events. */
  get isConnected(): boolean {
    return this.shards?.areConnected ?? false;
  }

  /** Whether Discord is known to refuse every answer from this address. */
  get isBanned(): boolean {
    return this.ban.isActive;
  }

  /**
   * Asks Discord for the time, for as long as that takes. Rejects with `Fatal`. `start` does this first, so call it
   * only if something else has to be dated before then.
   */
  learnTime(): Promise<void> {
    this.learningTime ??= retry('log in', this.retryContext, () => this.timekeeper.ask());
    return this.learningTime;
  }

  /**
   * Logs in and brings the commands up to date, for as long as that takes. Rejects with `Fatal`, and resolves
   * early if the bot is stopped.
   */
  async start(): Promise<void> {
    const { signal } = this.life;
    await Promise.race([once(signal, 'abort'), this.getReady().catch((error) => this.fail(error))]);
    if (signal.reason instanceof Fatal) throw signal.reason;
  }

  /** Stops listening, then finishes the presses in hand. Answers need no gateway and no token. */
  async stop(): Promise<void> {
    this.life.abort();
    const drained = Promise.resolve(this.client?.destroy()).then(() => this.dispatcher.drain());
    await within(DRAIN_MS, drained, () => this.wiring.log.warn('Stopped with answers still unsent'));
  }

  /**
   * Runs every minute, to store the time and the fact that the bot is running. On a day when nobody plays, nothing else
   * would.
   */
  private async tick(): Promise<void> {
    const { app, clock } = this.wiring;
    if (!this.isConnected) return;
    const before = clock.now();
    if (this.timekeeper.hasHostJumped) await this.timekeeper.ask().catch(() => {});
    // A machine that has slept for days wakes up with a link that still looks alive. Those days were down days.
    if (clock.now() - before > DAY_MS) app.uptime.connected();
    await app.keepTime();
  }

  private async getReady(): Promise<void> {
    const { connection, retryContext } = this;
    const { app, commands, log } = this.wiring;
    await this.learnTime();
    await app.keepTime();
    void app.resume();
    const timer = setInterval(() => this.tick(), retryContext.timings.tickMs).unref();
    retryContext.signal.addEventListener('abort', () => clearInterval(timer));
    const client = await retry('log in', retryContext, () => this.logIn());
    const application = await retry('read the app’s settings', retryContext, () =>
      fetchApplication(client.rest),
    );
    this.advise(application);
    const registry: Registry = {
      rest: client.rest,
      applicationId: application.id,
      guildId: connection.guildId,
      installs: installsOf(application),
    };
    // Of many processes, exactly one runs shard 0.
    const registers = connection.shards?.ids.includes(0) ?? true;
    if (
      registers &&
      (await retry('register the commands', retryContext, () => registerCommands(registry, commands)))
    )
      log.info('Registered the slash commands');
    if (!connection.guildId) this.globalRegistry = registry;
    const servers = registers ? client.guilds.cache.firstKey(SERVERS_TIDIED_AT_START) : [];
    await within<unknown>(TIDY_WAIT_MS, Promise.all(servers.map((id) => this.tidyServer(id))), () => {});
    retryContext.signal.throwIfAborted();
    log.info(`Ready as ${client.user?.tag}`);
  }

  private async logIn(): Promise<Client> {
    const ws: WebSocketOptions = {
      buildStrategy: (manager) => {
        this.shards = new Shards(
          manager,
          this.retryContext,
          (fatal) => this.fail(fatal),
          () => this.wiring.app.uptime.connected(),
        );
        return this.shards;
      },
    };
    const client: Client = createClient(
      this.connection,
      ws,
      (lastsMs) => this.ban.start(lastsMs, client.rest),
      this.timekeeper.observeDate,
    )
      .on(Events.ShardDisconnect, ({ code }) => this.fail(explainClose(code)))
      .on(Events.Error, (err) => this.wiring.log.error({ err }, 'discord.js reported an error'));
    onInteraction(client, (interaction) => this.receive(interaction, client));
    this.client = client;
    await client.login(this.connection.token);
    return client;
  }

  private advise(application: APIApplication): void {
    const { log } = this.wiring;
    for (const line of inviteLines(application)) log.info(line);
    const warning = installWarning(application);
    if (warning) log.warn(warning);
    // Not fatal: clearing the address takes effect without a restart.
    const mistake = endpointMistake(application);
    if (mistake) log.error(`${mistake.message} ${mistake.cure}`);
  }

  private receive(interaction: APIInteraction, { rest }: Client): void {
    this.timekeeper.observeInteraction(interaction.id);
    // A move that cannot be shown must not be spent.
    if (this.ban.isActive) {
      this.dispatcher.drop(interaction);
      this.ban.turnAway(interaction, rest);
      return;
    }
    this.dispatcher.dispatch(interaction, rest);
    // Only a command that is registered in one server carries that server's id.
    if (interaction.type === InteractionType.ApplicationCommand && interaction.data?.guild_id)
      void this.tidyServer(interaction.data.guild_id);
  }

  /** Removes a server's leftover commands, once in each run. Never rejects. */
  private async tidyServer(guildId: string): Promise<void> {
    const { globalRegistry, wiring } = this;
    if (!globalRegistry || this.tidiedServers.has(guildId)) return;
    this.tidiedServers.add(guildId);
    await retry('look for leftover commands', this.retryContext, () =>
      removeLeftovers({ ...globalRegistry, guildId }, wiring.commands, wiring.log),
    ).catch((error) => this.fail(error));
  }

  /** Gives up for good, and ends all retrying. Errors that come after the bot was stopped are ignored. */
  private fail(error: unknown): void {
    if (this.life.signal.aborted) return;
    const fatal = explainRequest(error);
    this.life.abort(fatal);
    this.resolveFailure(fatal);
  }
}
