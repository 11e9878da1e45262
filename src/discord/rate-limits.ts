import { setTimeout as sleep } from 'node:timers/promises';
import { type RateLimitData, RateLimitError } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../core/days.js';

const LONG_LIMIT_MS = 15_000;
/** A first answer is worth nothing after three seconds. */
const CALLBACK_PATIENCE_MS = 2500;
/** Each wait counts as at least this long, so that an endless run of tiny ones is given up too. */
const LEAST_WAIT_MS = 500;
/** A request that is not refused again within this long of its retry has gone through. */
const FORGET_AFTER_MS = 3000;

const isCallback = (route: string) => route.startsWith('/interactions/');

/** A limit that discord.js would sit out in silence or, if it names no time, would hammer at for ever. */
export function isLongLimit({ retryAfter }: RateLimitData): boolean {
  return !(retryAfter > 0 && retryAfter <= LONG_LIMIT_MS);
}

/** A message can be edited or deleted through its last interaction for fifteen minutes. */
export const WITHIN_REACH_MS: number = 14 * MINUTE_MS;

/** How long to wait after a request has failed so many times before. A limit that names a longer time has its way. */
export function pauseAfter(error: unknown, failures: number): number {
  const demanded = error instanceof RateLimitError ? error.retryAfter || 0 : 0;
  return Math.max(demanded, Math.min(LEAST_WAIT_MS * 2 ** failures, MINUTE_MS));
}

/**
 * Makes a webhook request, and tries again after each rate limit for as long as the token lasts. `givenAt` is when the
 * token arrived.
 */
export async function outlasting<T>(givenAt: number, request: () => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      const waitMs = pauseAfter(error, failures);
      if (
        !(error instanceof RateLimitError) ||
        isCallback(error.route) ||
        performance.now() + waitMs > givenAt + WITHIN_REACH_MS
      )
        throw error;
      await sleep(waitMs, undefined, { ref: false });
    }
  }
}

/**
 * Makes the REST client's `rejectOnRateLimit`, which gives a request up once waiting for it is pointless.
 * `onBan` hears of the limits that stop every answer, with the milliseconds that they are to last, or 0.
 */
export function limitJudge(onBan: (lastsMs: number) => void): (limit: RateLimitData) => boolean {
  const waited = new LRUCache<string, number>({ max: 10_000 });

  return (limit) => {
    const { route, url, retryAfter, scope } = limit;
    // Webhook requests are retried by `outlasting`. Waiting here would also hold up the message's next edit.
    if (route.startsWith('/webhooks/')) return true;
    const total = (waited.get(url) ?? 0) + Math.max(retryAfter, LEAST_WAIT_MS);
    if (!isLongLimit(limit) && total <= (isCallback(route) ? CALLBACK_PATIENCE_MS : LONG_LIMIT_MS)) {
      waited.set(url, total, { ttl: Math.ceil(retryAfter) + FORGET_AFTER_MS });
      return false;
    }
    // Callbacks have no limit of their own, so only a ban or a limit on one resource refuses them.
    if (isCallback(route) && scope !== 'shared') onBan(retryAfter || 0);
    return true;
  };
}
