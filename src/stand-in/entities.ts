export interface User {
  readonly id: string;
  readonly username: string;
  readonly globalName?: string;
  /** Their name in every server. */
  readonly nick?: string;
  readonly bot?: boolean;
  /** `en-US` unless given. */
  readonly locale?: string;
  readonly canManageServer?: boolean;
  readonly canManageMessages?: boolean;
  readonly canTimeOut?: boolean;
}

/** A channel, and the server that it is in. A DM has no server. */
export interface Place {
  readonly channelId: string;
  readonly guildId?: string;
  /** A DM among several people, which only an app installed by its user can reach. */
  readonly groupDm?: boolean;
  /** The user installed the app, and the server did not. */
  readonly userInstallOnly?: boolean;
  /** The server denies Use External Apps, so every answer is ephemeral. */
  readonly forcesPrivate?: boolean;
  readonly thread?: boolean | 'private';
  /** The channel that a thread is in, or the category of any other. */
  readonly parentId?: string;
  /** The server's language: `en-US` unless given. */
  readonly locale?: string;
  /** A permission that members lack. Without the one to send here, a user-installed app's answers are ephemeral. */
  readonly denies?: 'SendMessages' | 'SendMessagesInThreads';
  /** Every answer is ephemeral, and no permission shows it, as is reported of slowmode and AutoMod. */
  readonly hidesAnswers?: boolean;
}

export const BOT: User = { id: '1000000000000000001', username: 'Grid Games', bot: true };
export const APPLICATION_ID = BOT.id;

const DISCORD_EPOCH = 1_420_070_400_000n;
let issued = 0n;

/** A snowflake for a moment, by default the present. Its lowest bits count, so that no two are the same. */
export function nextId(time: number = steadyTime()): string {
  return String(((BigInt(Math.floor(time)) - DISCORD_EPOCH) << 22n) + (issued++ % (1n << 22n)));
}

/** The time since 1970, unmoved by any change to the host's clock since this process began. */
export function steadyTime(): number {
  return performance.timeOrigin + performance.now();
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0;
}

export function isUserInstall({ userInstallOnly, groupDm }: Place): boolean {
  return Boolean(userInstallOnly || groupDm);
}

export function isForcedPrivate(place: Place): boolean {
  const isMuted = place.denies === (place.thread ? 'SendMessagesInThreads' : 'SendMessages');
  return Boolean(place.forcesPrivate || place.hidesAnswers || (isMuted && isUserInstall(place)));
}

export function userPayload({ id, username, globalName, bot = false }: User): object {
  return { id, username, discriminator: '0', global_name: globalName ?? null, avatar: null, bot };
}
