import { range } from '../core/grid.js';
import type { Connection } from '../discord/client.js';
import type { HealthAddress } from '../ops/health.js';
import type { StoreAddress } from '../store/open.js';
import { Fatal } from '../util/fatal.js';
import { LOG_LEVELS, type LogLevel } from '../util/log.js';
import type { Variables } from './env-syntax.js';
import { readStoreSetting } from './store-url.js';
import { tidy } from './tidy.js';

/** Everything but the token, which is read apart because not every command needs one. */
export interface Settings {
  readonly discord: Omit<Connection, 'token'>;
  readonly store: StoreAddress;
  readonly allowVolatileStore: boolean;
  /** Whether any TLS certificate is accepted from Redis. */
  readonly skipsTlsCheck: boolean;
  readonly revealBoards: boolean;
  readonly logLevel: LogLevel;
  readonly health?: HealthAddress;
  /** Where the host wants a listener. Never set together with `health`. */
  readonly hostPort?: number;
  /** How many daily snapshots of a SQLite store to keep. */
  readonly backupDays: number;
  /** The IANA zone in which the Daily's day begins. */
  readonly timeZone: string;
  readonly links: { readonly privacy?: string; readonly support?: string };
}

const MAX_SHARDS = 100_000;

/** What other loggers call the levels. */
const LEVEL_ALIASES = new Map<string, LogLevel>([
  ['verbose', 'debug'],
  ['information', 'info'],
  ['warning', 'warn'],
  ['err', 'error'],
  ['critical', 'fatal'],
  ['off', 'silent'],
  ['none', 'silent'],
]);

/** Throws `Fatal` for the first bad setting. Values are never repeated: any of them could be a misplaced secret. */
export function readSettings(variables: Variables): Settings {
  function read<T>(name: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = tidy(variables[name]);
    if (text === '' || (name.startsWith('SHARD_') && /^(auto(matic)?|all)$/i.test(text))) return undefined;
    const value = parse(text);
    if (value === undefined)
      throw new Fatal(`${name} has a value that is not valid.`, `Set it to ${expected}, or remove it.`);
    return value;
  }

  const count = read('SHARD_COUNT', 'auto or a whole number from 1', (text) =>
    parseWhole(text, 1, MAX_SHARDS),
  );
  const ids = read(
    'SHARD_IDS',
    'a list like 0,1 of numbers below SHARD_COUNT, which must be set too',
    (text) => parseShardIds(text, count ?? 0),
  );
  const port = read('HEALTH_PORT', 'a port from 1 to 65535', (text) => parseWhole(text, 1, 65_535));
  const host =
    read('HEALTH_HOST', 'an address like 0.0.0.0', (text) => /^[\w.:-]+$/.exec(text)?.[0]) ?? '127.0.0.1';
  const skipsTlsCheck = read('STORE_TLS_VERIFY', 'true or false', parseBoolean) === false;
  const store = readStoreSetting(variables);

  return {
    health: port ? { host, port } : undefined,
    // Hosts set this unasked, and not always to a port, so it never stops the bot.
    hostPort: port ? undefined : parseWhole(tidy(variables.PORT), 1, 65_535),
    discord: {
      shards: count ? { count, ids: ids ?? range(count) } : undefined,
      apiUrl: read('DISCORD_API_URL', 'an address like http://127.0.0.1:4000/api', parseApiUrl),
      guildId: read(
        'DISCORD_GUILD_ID',
        'a server’s ID (17 to 20 digits)',
        (text) => /^\d{17,20}$/.exec(text)?.[0],
      ),
    },
    store: store.kind === 'redis' && skipsTlsCheck ? { ...store, skipsTlsCheck } : store,
    skipsTlsCheck,
    allowVolatileStore: read('ALLOW_VOLATILE_STORE', 'true or false', parseBoolean) ?? false,
    backupDays:
      read('BACKUP_DAYS', 'a whole number of days, or 0 for none', (text) => parseWhole(text, 0, 3650)) ?? 7,
    timeZone: read('DAILY_TIMEZONE', 'an IANA name like America/New_York', parseTimeZone) ?? 'UTC',
    links: {
      privacy: read('PRIVACY_URL', 'an address like https://example.com/privacy', parseLink),
      support: read('SUPPORT_URL', 'an address like https://example.com/help', parseLink),
    },
    revealBoards: read('REVEAL_BOARDS', 'true or false', parseBoolean) ?? false,
    logLevel: read('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, parseLogLevel) ?? 'info',
  };
}

function parseWhole(text: string, least: number, most: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;
}

function parseShardIds(text: string, count: number): number[] | undefined {
  const ids = text.split(/[\s,]+/).map((id) => parseWhole(id, 0, count - 1));
  return ids.every((id) => id !== undefined) ? [...new Set(ids)] : undefined;
}

function parseLogLevel(text: string): LogLevel | undefined {
  const word = text.toLowerCase();
  return LOG_LEVELS.find((level) => level === word) ?? LEVEL_ALIASES.get(word);
}

/** Intl also takes abbreviations, reading BST as Bangladesh, and in newer Nodes offsets, which have no summer time. */
function parseTimeZone(text: string): string | undefined {
  if (!/^(utc$|gmt$|[a-z].{3})/i.test(text)) return undefined;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: text.replaceAll(' ', '_') }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

function parseBoolean(text: string): boolean | undefined {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  return /^(false|no|off|0)$/i.test(text) ? false : undefined;
}

/** discord.js adds the version itself. */
function parseApiUrl(text: string): string | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? text.replace(/(\/v\d+)?\/*$/, '') : undefined;
}

/** Discord allows a link button 512 characters. */
function parseLink(text: string): string | undefined {
  const link = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text).href : '';
  return link && link.length <= 512 ? link : undefined;
}
