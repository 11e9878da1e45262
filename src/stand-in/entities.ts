export interface User {
  readonly id: string;
  readonly username: string;
}

/** A channel, and the server that it is in. A DM has no server. */
export interface Place {
  readonly channelId: string;
  readonly guildId?: string;
}

export const BOT: User = { id: '100000000000000001', username: 'Grid Games' };
export const APPLICATION_ID = BOT.id;

const DISCORD_EPOCH = 1_420_070_400_000n;
let lastId = 0n;

/** A snowflake for the present moment, greater than any before it. */
export function nextId(): string {
  const now = (BigInt(Date.now()) - DISCORD_EPOCH) << 22n;
  lastId = now > lastId ? now : lastId + 1n;
  return String(lastId);
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0;
}

export function userPayload(user: User): object {
  return { ...user, discriminator: '0', global_name: null, avatar: null, bot: user === BOT };
}
