import KeyvRedis from '@keyv/redis';
import type { Clock } from '../util/clock.js';
import { type Fatal, messageOf } from '../util/fatal.js';
import { type Backend, OWN_KEYS } from './backend.js';
import { openEnvelope, seal } from './envelope.js';
import { StoreFailure } from './errors.js';
import { remarksOn, riskIn } from './redis/cures.js';
import { Link, type RedisAddress } from './redis/link.js';
import type { StoredRow, Swap } from './swap.js';

/** The longest that the bot keeps any record which expires. */
const LONGEST_LIFE_MS = 366 * 86_400_000;
const SCAN_COUNT = 500;
const FORMAT_KEY = `${OWN_KEYS}format`;

/**
 * ARGV has three values for each key: expected, next and lifetime, where an empty string is none. A key that is only
 * compared is not written. Redis checks its memory limit only at a script's first write, so running out cannot leave
 * a swap half made.
 */
const SWAP = `
  for i, key in ipairs(KEYS) do
    if (redis.call('GET', key) or '') ~= ARGV[3 * i - 2] then return 0 end
  end
  for i, key in ipairs(KEYS) do
    local value, life = ARGV[3 * i - 1], ARGV[3 * i]
    if value == ARGV[3 * i - 2] then
    elseif value == '' then redis.call('DEL', key)
    elseif life == '' then redis.call('SET', key, value)
    else redis.call('SET', key, value, 'PX', life) end
  end
  return 1`;

/** A cluster takes a write to one key, and so would pass for sound until a transaction spanned two. */
export async function openRedis(address: RedisAddress, clock: Clock): Promise<Backend> {
  const link = await Link.open(address);
  const keys = ['grid-games::a', 'grid-games::b'];
  const answer = await link.run((client) => client.eval('return 1', { keys })).catch(messageOf);
  if (!/^(CROSSSLOT|CLUSTERDOWN|MOVED) /.test(String(answer))) return new RedisBackend(link, clock);
  link.close();
  throw new Error('it is a Redis Cluster, where a transaction cannot span keys');
}

/** Redis's own refusals start with a code, such as OOM. */
function isRefusal(error: unknown): boolean {
  return error instanceof Error && /^[A-Z]{3,} /.test(error.message);
}

type KeyvClient = KeyvRedis<string>['client'];

class RedisBackend extends KeyvRedis<string> implements Backend {
  readonly adapter = this;

  constructor(
    private readonly link: Link,
    private readonly clock: Clock,
  ) {
    super(link.client as KeyvClient, { throwOnErrors: true });
    this.on('error', () => {});
  }

  override async getClient(): Promise<KeyvClient> {
    return this.link.client as KeyvClient;
  }

  override get<Value>(key: string): Promise<Value | undefined> {
    return this.link.run(() => super.get<Value>(key));
  }

  async swap(swaps: readonly Swap[]): Promise<boolean> {
    this.link.requireReady();
    const keys = swaps.map(({ key }) => this.createKeyPrefix(key, this.namespace));
    const values = swaps.flatMap(({ expected = '', next = '', expires }) => [
      expected,
      next,
      expires === undefined ? '' : String(this.lifeUntil(expires)),
    ]);
    try {
      return (await this.link.run((client) => client.eval(SWAP, { keys, arguments: values }))) === 1;
    } catch (error) {
      // After anything but a refusal, the script may have run.
      throw new StoreFailure(error, !isRefusal(error));
    }
  }

  async *rows(): AsyncIterable<readonly StoredRow[]> {
    const options = { MATCH: this.createKeyPrefix('*', this.namespace), COUNT: SCAN_COUNT };
    let cursor = '0';
    do {
      const page = await this.link.run((client) => client.scan(cursor, options));
      const texts = page.keys.length > 0 ? await this.link.run((client) => client.mGet(page.keys)) : [];
      yield page.keys.flatMap((key, index) => {
        const text = texts[index];
        return typeof text === 'string' ? [{ key: this.getKeyWithoutPrefix(key, this.namespace), text }] : [];
      });
      cursor = page.cursor;
    } while (cursor !== '0');
  }

  async isEmpty(): Promise<boolean> {
    for await (const rows of this.rows()) if (rows.some(({ key }) => !key.startsWith(OWN_KEYS))) return false;
    return true;
  }

  async format(): Promise<number> {
    return Number(openEnvelope((await this.get<string>(FORMAT_KEY)) ?? '').value) || 0;
  }

  async upgrade(format: number): Promise<void> {
    await this.swap([{ key: FORMAT_KEY, expected: await this.get(FORMAT_KEY), next: seal(format).text }]);
  }

  async risk(): Promise<Fatal | undefined> {
    return riskIn((await this.info()) ?? '');
  }

  async remarks(): Promise<string[]> {
    // Hosted Redis often forbids CONFIG.
    const config = await this.link.run((client) => client.configGet('appendfsync')).catch(() => undefined);
    return remarksOn((await this.info()) ?? '', config?.appendfsync);
  }

  async close(): Promise<void> {
    this.link.close();
  }

  /**
   * Redis expires keys by its own clock, which may be wrong, so it is given a lifetime and not a date. A date that
   * seems to have passed is believed only once Discord has confirmed the time.
   */
  private lifeUntil(expires: number): number {
    const life = Math.ceil(expires - this.clock.now());
    if (life > 0) return life;
    return this.clock.confirmed() === undefined ? LONGEST_LIFE_MS : 1;
  }

  /** An ACL may deny INFO, which says nothing about how Redis is set up. */
  private info(): Promise<string | undefined> {
    return this.link
      .run((client) => client.info())
      .catch((error) => (isRefusal(error) ? undefined : Promise.reject(error)));
  }
}
