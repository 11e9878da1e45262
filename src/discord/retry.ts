import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimitError } from 'discord.js';
import type { Log } from '../util/log.js';
import { causeOf, incurable } from './connection-errors.js';
import type { Timings } from './timings.js';

const REMIND_AFTER_MS = 10 * 60_000;

/** What everything that waits for Discord shares. Once `signal` aborts, every wait rejects. */
export interface Patience {
  readonly log: Log;
  readonly timings: Timings;
  readonly signal: AbortSignal;
}

/** The growing waits of one outage, and its few lines in the log. */
export class Backoff {
  private failures = 0;
  private readonly toldAt = new Map<string, number>();
  private owesGoodNews = false;

  constructor(private readonly patience: Patience) {}

  async wait(problem: string, error?: unknown): Promise<void> {
    const { log, timings, signal } = this.patience;
    signal.throwIfAborted();
    if (performance.now() - (this.toldAt.get(problem) ?? -Infinity) > REMIND_AFTER_MS) {
      this.toldAt.set(problem, performance.now());
      this.owesGoodNews = true;
      log.warn(`${problem}. Trying again until it works`);
    }
    const full = Math.min(timings.firstRetryMs * 2 ** this.failures++, timings.longestRetryMs);
    const demanded = error instanceof RateLimitError ? error.retryAfter : 0;
    // Shards that fell together should not all come back together.
    await sleep(Math.max(full * (1 - Math.random() / 4), demanded), undefined, { signal });
  }

  recovered(news: string): void {
    if (this.owesGoodNews) this.patience.log.info(news);
    this.owesGoodNews = false;
  }
}

/** Repeats `work` until it succeeds. Rejects with `Fatal` for what repeating cannot cure. */
export async function retry<T>(task: string, patience: Patience, work: () => Promise<T>): Promise<T> {
  const backoff = new Backoff(patience);
  for (;;) {
    patience.signal.throwIfAborted();
    try {
      const result = await work();
      backoff.recovered(`Managed to ${task}`);
      return result;
    } catch (error) {
      const fatal = incurable(error);
      if (fatal) throw fatal;
      await backoff.wait(`Could not ${task}: ${causeOf(error)}`, error);
    }
  }
}
