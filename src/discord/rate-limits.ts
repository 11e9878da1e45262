import type { RateLimitData } from 'discord.js';
import { LRUCache } from 'lru-cache';

const LONG_LIMIT_MS = 15_000;
/** A first answer is worth nothing after three seconds. */
const CALLBACK_PATIENCE_MS = 2500;
/** What a wait counts as at least, so that a run of tiny ones ends too. */
const LEAST_WAIT_MS = 500;
/** A request that is not refused again within this long of its retry has gone through. */
const FORGET_AFTER_MS = 3000;

const isCallback = (route: string) => route.startsWith('/interactions/');

/** A limit that discord.js would sit out in silence or, if it names no time, would hammer at for ever. */
export function isLongLimit({ retryAfter }: RateLimitData): boolean {
  return !(retryAfter > 0 && retryAfter <= LONG_LIMIT_MS);
}

/**
 * Makes the REST client's `rejectOnRateLimit`, which gives a request up once waiting for it is pointless.
 * `onBan` hears of the limits that stop every answer, with the milliseconds that they are to last, or 0.
 */
export function limitJudge(onBan: (lastsMs: number) => void): (limit: RateLimitData) => boolean {
  const waited = new LRUCache<string, number>({ max: 10_000 });

  return (limit) => {
    const { route, url, retryAfter } = limit;
    const total = (waited.get(url) ?? 0) + Math.max(retryAfter, LEAST_WAIT_MS);
    if (!isLongLimit(limit) && total <= (isCallback(route) ? CALLBACK_PATIENCE_MS : LONG_LIMIT_MS)) {
      waited.set(url, total, { ttl: Math.ceil(retryAfter) + FORGET_AFTER_MS });
      return false;
    }
    // Callbacks have no limit of their own, and a webhook's own comes with a header that gives its size.
    if (
      isCallback(route) ||
      (route.startsWith('/webhooks/') && isLongLimit(limit) && limit.limit === Infinity)
    )
      onBan(retryAfter || 0);
    return true;
  };
}
