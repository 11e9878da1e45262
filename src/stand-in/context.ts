import { isUserInstall, type Place, type User, userPayload } from './entities.js';

const MANAGE_SERVER = 1n << 5n;
const MANAGE_MESSAGES = 1n << 13n;
const MODERATE_MEMBERS = 1n << 40n;
const SENDING = { SendMessages: 1n << 11n, SendMessagesInThreads: 1n << 38n };
const USE_EXTERNAL_APPS = 1n << 50n;

const CHANNEL = { server: 0, dm: 1, groupDm: 3, thread: 11, privateThread: 12 };
const CONTEXT = { server: 0, dm: 1, groupDm: 2 };

/** The fields of an interaction that say who acted, and where. */
export function contextPayload(user: User, place: Place): object {
  const { channelId, guildId } = place;
  const kind = guildId ? 'server' : place.groupDm ? 'groupDm' : 'dm';
  return {
    channel: {
      id: channelId,
      type: CHANNEL[place.thread === 'private' ? 'privateThread' : place.thread ? 'thread' : kind],
      parent_id: place.parentId,
    },
    channel_id: channelId,
    context: CONTEXT[kind],
    ...(guildId
      ? {
          guild_id: guildId,
          guild_locale: place.locale ?? 'en-US',
          member: { ...memberPayload(user, place), user: userPayload(user) },
        }
      : { user: userPayload(user) }),
    app_permissions: String(sharedPermissions(place)),
    locale: user.locale ?? 'en-US',
    // In the bot's own DM, Discord gives a server installation the id 0.
    authorizing_integration_owners: isUserInstall(place) ? { 1: user.id } : { 0: guildId ?? '0' },
  };
}

/** The people whom a command's options name. */
export function resolvedPayload(users: readonly User[], place: Place): object | undefined {
  if (users.length === 0) return undefined;
  const byId = (payloadOf: (user: User) => object) =>
    Object.fromEntries(users.map((user) => [user.id, payloadOf(user)]));
  return {
    users: byId(userPayload),
    members: place.guildId ? byId((user) => memberPayload(user, place)) : undefined,
  };
}

function memberPayload({ nick, canManageServer, canManageMessages, canTimeOut }: User, place: Place): object {
  return {
    nick: nick ?? null,
    roles: [],
    permissions: String(
      sharedPermissions(place) |
        (canManageServer ? MANAGE_SERVER : 0n) |
        (canManageMessages ? MANAGE_MESSAGES : 0n) |
        (canTimeOut ? MODERATE_MEMBERS : 0n),
    ),
    joined_at: '2020-01-01T00:00:00Z',
    flags: 0,
  };
}

function sharedPermissions({ guildId, forcesPrivate, denies }: Place): bigint {
  if (!guildId) return 0n;
  const sending = (SENDING.SendMessages | SENDING.SendMessagesInThreads) ^ (denies ? SENDING[denies] : 0n);
  return sending | (forcesPrivate ? 0n : USE_EXTERNAL_APPS);
}
