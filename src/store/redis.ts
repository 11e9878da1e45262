import { isIP } from 'node:net';
import KeyvRedis, { createClient } from '@keyv/redis';
import { within } from '../util/deadline.js';
import { messageOf } from '../util/fatal.js';
import type { Backend, StoredRow } from './backend.js';
import { StoreFailure } from './errors.js';
import type { Swap } from './swap.js';

/** A frozen server never refuses anything, so every command has a deadline. */
const COMMAND_MS = 2000;
const CONNECT_MS = 5000;
const RECONNECT_MS = 250;
const SCAN_COUNT = 500;

/**
 * ARGV has three values for each key: expected, next and expiry, where an empty string is none. A key that is only
 * compared is not written. Redis checks its memory limit only at a script's first write, so running out cannot leave
 * a swap half made.
 */
const SWAP = `
  for i, key in ipairs(KEYS) do
    if (redis.call('GET', key) or '') ~= ARGV[3 * i - 2] then return 0 end
  end
  for i, key in ipairs(KEYS) do
    local value, expires = ARGV[3 * i - 1], ARGV[3 * i]
    if value == ARGV[3 * i - 2] then
    elseif value == '' then redis.call('DEL', key)
    elseif expires == '' then redis.call('SET', key, value)
    else redis.call('SET', key, value, 'PXAT', expires) end
  end
  return 1`;

type Client = ReturnType<typeof connectTo>;

/** Fails at once if Redis cannot be reached. After that, it reconnects for ever. */
export async function openRedis(url: string, commandMs: number = COMMAND_MS): Promise<Backend> {
  const backend = new RedisBackend(connectTo(url), commandMs);
  try {
    await within(CONNECT_MS, backend.open(), () => Promise.reject(new Error('Redis did not answer')));
  } catch (error) {
    await backend.close();
    throw error;
  }
  return backend;
}

function connectTo(url: string) {
  let wasReady = false;
  const client = createClient({
    url,
    // Otherwise commands would wait, unanswered, for as long as Redis is down.
    disableOfflineQueue: true,
    socket: {
      ...tlsOptions(url),
      reconnectStrategy: (_: number, cause: Error) => (wasReady ? RECONNECT_MS : cause),
    },
  });
  client.once('ready', () => {
    wasReady = true;
  });
  // Each failure also reaches the command that it spoils, and is reported from there.
  client.on('error', () => {});
  return client;
}

/** Hosted Redis picks its certificate and database by SNI, which Node sends only if asked. An address has none. */
function tlsOptions(url: string): { tls: true; servername: string } | undefined {
  const { protocol, hostname } = new URL(url);
  const isName = !hostname.startsWith('[') && !isIP(hostname);
  return protocol === 'rediss:' && isName ? { tls: true, servername: hostname } : undefined;
}

class RedisBackend extends KeyvRedis<string> implements Backend {
  readonly adapter = this;

  constructor(
    private readonly redis: Client,
    private readonly commandMs: number,
  ) {
    super(redis as KeyvRedis<string>['client'], { throwOnErrors: true });
    this.on('error', () => {});
  }

  /** A cluster takes a write to one key, and so would pass for sound until a transaction spanned two. */
  async open(): Promise<void> {
    await this.redis.connect();
    const keys = ['grid-games::a', 'grid-games::b'];
    const answer = await this.redis.eval('return 1', { keys }).catch(messageOf);
    if (/^(CROSSSLOT|CLUSTERDOWN|MOVED) /.test(String(answer)))
      throw new Error('it is a Redis Cluster, where a transaction cannot span keys');
  }

  override get<Value>(key: string): Promise<Value | undefined> {
    return this.inTime(super.get<Value>(key));
  }

  async swap(swaps: readonly Swap[]): Promise<boolean> {
    if (!this.redis.isReady) throw new Error('Redis is not connected');
    const keys = swaps.map(({ key }) => this.createKeyPrefix(key, this.namespace));
    const values = swaps.flatMap(({ expected = '', next = '', expires = '' }) => [
      expected,
      next,
      String(expires),
    ]);
    try {
      return (await this.inTime(this.redis.eval(SWAP, { keys, arguments: values }))) === 1;
    } catch (error) {
      // Redis's own refusals start with a code, such as OOM. After any other failure, the script may have run.
      const refused = error instanceof Error && /^[A-Z]{3,} /.test(error.message);
      throw new StoreFailure(error, !refused);
    }
  }

  async *rows(): AsyncIterable<readonly StoredRow[]> {
    let cursor = '0';
    do {
      const scan = this.redis.scan(cursor, {
        MATCH: this.createKeyPrefix('*', this.namespace),
        COUNT: SCAN_COUNT,
      });
      const page = await this.inTime(scan);
      const texts = page.keys.length > 0 ? await this.inTime(this.redis.mGet(page.keys)) : [];
      yield page.keys.flatMap((key, index) => {
        const text = texts[index];
        return typeof text === 'string' ? [{ key: this.getKeyWithoutPrefix(key, this.namespace), text }] : [];
      });
      cursor = page.cursor;
    } while (cursor !== '0');
  }

  async isEmpty(): Promise<boolean> {
    return (await this.inTime(this.redis.dbSize())) === 0;
  }

  async risks(): Promise<string[]> {
    const info = await this.info();
    if (info === undefined) return [];
    const evicts = !/^maxmemory:0\s/m.test(info) && !info.includes('maxmemory_policy:noeviction');
    return [
      ...(info.includes('aof_enabled:1')
        ? []
        : [
            'Redis is not persisting every write, so its restart will lose games. Set appendonly yes and appendfsync always.',
          ]),
      ...(evicts ? ['Redis will drop games when it is full. Set maxmemory-policy noeviction.'] : []),
    ];
  }

  async remarks(): Promise<string[]> {
    if ((await this.info()) === undefined)
      return [
        'Redis would not answer INFO, so make sure yourself that it has appendonly yes, appendfsync always and maxmemory-policy noeviction.',
      ];
    // Hosted Redis often forbids CONFIG.
    const config = await this.inTime(this.redis.configGet('appendfsync')).catch(() => undefined);
    if (config?.appendfsync === 'always') return [];
    const loss =
      config?.appendfsync === 'no'
        ? 'With appendfsync no, a crash of Redis’s machine can lose the last 30 seconds or so of moves.'
        : 'With appendfsync everysec, a crash of Redis’s machine can lose the last second or two of moves.';
    const doubt = config?.appendfsync ? '' : 'Redis would not say how often it syncs. ';
    return [`${doubt}${loss} With appendfsync always it loses none.`];
  }

  async close(): Promise<void> {
    if (this.redis.isOpen) this.redis.destroy();
  }

  /** An ACL may deny INFO, which says nothing about how Redis is set up. */
  private info(): Promise<string | undefined> {
    return this.inTime(this.redis.info()).catch(() => undefined);
  }

  /**
   * A connection that has gone silent is replaced, because it may never say that it is dead. So is one to a replica:
   * a failover leaves it open, while the address now leads to the new primary.
   */
  private async inTime<T>(command: Promise<T>): Promise<T> {
    try {
      return await within(this.commandMs, command, () => {
        this.reconnect();
        return Promise.reject(new Error('Redis did not answer in time'));
      });
    } catch (error) {
      if (/\b(READONLY|MASTERDOWN) /.test(messageOf(error))) this.reconnect();
      throw error;
    }
  }

  private reconnect(): void {
    if (!this.redis.isReady) return;
    this.redis.destroy();
    this.redis.connect().catch(() => {});
  }
}
