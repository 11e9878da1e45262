import { setTimeout as sleep } from 'node:timers/promises';
import type { APIGatewayBotInfo, APIGatewaySessionStartLimit } from 'discord.js';
import { Fatal } from '../util/fatal.js';
import type { RetryContext } from './retry.js';

/** Explains a daily limit that has too few logins left for so many shards. */
export function spentLimit(limit: APIGatewaySessionStartLimit, shards: number): Fatal | undefined {
  if (limit.remaining >= shards) return undefined;
  const minutes = Math.ceil(limit.reset_after / 60_000);
  return new Fatal(
    `Discord’s daily login limit is used up (${limit.remaining} of ${limit.total} left), and resets in ${minutes} min.`,
    'The bot waits until then by itself. Look for something that keeps restarting it.',
  );
}

/** Keeps logins within Discord's limits. Passing the daily one would reset the token. */
export class Logins {
  private checking?: Promise<void>;
  private readonly nextLoginAt = new Map<number, number>();

  constructor(
    private readonly fetchInfo: (fresh: boolean) => Promise<APIGatewayBotInfo>,
    private readonly shards: number,
    private readonly context: RetryContext,
  ) {}

  /** Resolves once every shard of this process could log in. Shards that ask together share the request. */
  allowed(fresh: boolean): Promise<void> {
    this.checking ??= this.waitForLimit(fresh).finally(() => {
      this.checking = undefined;
    });
    return this.checking;
  }

  /** Spaces out the logins of one of Discord's buckets. */
  async waitForBucket(bucket: number, signal: AbortSignal): Promise<void> {
    const left = () => (this.nextLoginAt.get(bucket) ?? 0) - performance.now();
    while (left() > 0) await sleep(left(), undefined, { signal });
    this.nextLoginAt.set(bucket, performance.now() + this.context.timings.loginGapMs);
  }

  private async waitForLimit(fresh: boolean): Promise<void> {
    const { log, timings, signal } = this.context;
    let limit = (await this.fetchInfo(fresh)).session_start_limit;
    const spent = spentLimit(limit, this.shards);
    if (spent) log.warn(`${spent.message} ${spent.cure}`);
    while (spentLimit(limit, this.shards)) {
      await sleep(limit.reset_after + timings.loginGapMs, undefined, { signal });
      limit = (await this.fetchInfo(true)).session_start_limit;
    }
  }
}
