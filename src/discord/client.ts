import {
  type APIInteraction,
  Client,
  Events,
  GatewayDispatchEvents,
  Options,
  type WebSocketOptions,
} from 'discord.js';
import { type DateListener, requestMaker } from './http.js';
import { limitJudge } from './rate-limits.js';
import type { Timings } from './timings.js';

/** How to reach Discord. */
export interface Connection {
  readonly token: string;
  readonly apiUrl?: string;
  readonly guildId?: string;
  /** With none, this process runs as many as Discord advises. */
  readonly shards?: { readonly count: number; readonly ids: readonly number[] };
  readonly timings?: Partial<Timings>;
}

/** A client with no intents that remembers nobody. */
export function createClient(
  { apiUrl, shards }: Connection,
  ws: WebSocketOptions,
  onBan: (lastsMs: number) => void,
  onDate: DateListener,
): Client {
  // discord.js reads these itself, and throws on a blank one. Our settings have the only say.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  return new Client({
    intents: [],
    ws,
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    // Answers are exempt from Discord's global limit, and the bot's other requests are few.
    rest: {
      globalRequestsPerSecond: Infinity,
      // discord.js keeps a queue for each token that is used for an edit, by default for an hour.
      handlerSweepInterval: 2000,
      makeRequest: requestMaker(onDate),
      rejectOnRateLimit: limitJudge(onBan),
      ...(apiUrl && { api: apiUrl }),
    },
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
  });
}

/**
 * Hands over each interaction as its packet arrives. discord.js's own `interactionCreate` would wait for the last
 * shard to be ready, and would first build objects that cost more than the move does.
 *
 * This relies on discord.js emitting `raw` before it reads the same packet object, which it does not promise.
 * So package.json pins its exact version: check this function before raising it.
 */
export function onInteraction(client: Client, listener: (interaction: APIInteraction) => void): void {
  client.on(Events.Raw, (packet: { t: string; d: APIInteraction | undefined }) => {
    if (packet.t !== GatewayDispatchEvents.InteractionCreate || !packet.d) return;
    listener(packet.d);
    // discord.js handles the packet next, and passes over one whose name it does not know.
    packet.t = 'INTERACTION_TAKEN';
    packet.d = undefined;
  });
}
