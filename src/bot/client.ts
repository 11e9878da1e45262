import { Client, Options } from 'discord.js';

/** How to reach Discord. */
export interface Connection {
  readonly token: string;
  readonly apiUrl?: string;
  readonly guildId?: string;
  /** With none, this process runs as many as Discord advises. */
  readonly shards?: { readonly count: number; readonly ids: readonly number[] };
}

/** A client with no intents that pings nobody and remembers nobody. */
export function createClient({ apiUrl, shards }: Connection): Client {
  // discord.js reads these itself, and throws on a blank one. Our settings have the only say.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  return new Client({
    intents: [],
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    allowedMentions: { parse: [] },
    // Our payloads already use the API's own names. The default would copy each one to rename its keys.
    jsonTransformer: (payload) => payload,
    rest: apiUrl ? { api: apiUrl } : {},
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
  });
}
