import { Client, Options } from 'discord.js';

/** How to reach Discord. */
export interface Connection {
  readonly token: string;
  readonly apiUrl?: string;
  readonly guildId?: string;
}

/** A client with no intents that pings nobody and remembers nobody. */
export function createClient({ apiUrl }: Connection): Client {
  // discord.js reads these itself, and throws on a blank one. Our settings have the only say.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  return new Client({
    intents: [],
    shards: 'auto',
    allowedMentions: { parse: [] },
    rest: apiUrl ? { api: apiUrl } : {},
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
  });
}
