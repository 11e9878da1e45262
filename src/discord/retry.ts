import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimitError } from 'discord.js';
import type { Log } from '../util/log.js';
import { causeOf, incurable } from './connection-errors.js';
import type { Timings } from './timings.js';

const REMIND_AFTER_MS = 10 * 60_000;

/** What everything that waits for Discord shares. Once `signal` aborts, every wait rejects. */
export interface RetryContext {
  readonly log: Log;
  readonly timings: Timings;
  readonly signal: AbortSignal;
}

/** The growing waits of one outage, and its few lines in the log. */
export class Backoff {
  private failures = 0;
  private readonly warnedAt = new Map<string, number>();
  private hasWarned = false;

  constructor(private readonly context: RetryContext) {}

  async wait(problem: string, error?: unknown): Promise<void> {
    const { log, signal } = this.context;
    signal.throwIfAborted();
    if (performance.now() - (this.warnedAt.get(problem) ?? -Infinity) > REMIND_AFTER_MS) {
      this.warnedAt.set(problem, performance.now());
      this.hasWarned = true;
      log.warn(`${problem}. Trying again until it works`);
    }
    await this.pause(error);
  }

  /** The same wait, for what is no problem and needs no line. */
  async pause(error?: unknown): Promise<void> {
    const { timings, signal } = this.context;
    const full = Math.min(timings.firstRetryMs * 2 ** this.failures++, timings.longestRetryMs);
    const demanded = error instanceof RateLimitError ? error.retryAfter || 0 : 0;
    // Shards that fell together should not all come back together.
    await sleep(Math.max(full * (1 - Math.random() / 4), demanded), undefined, { signal });
  }

  recovered(news: string): void {
    if (this.hasWarned) this.context.log.info(news);
    this.hasWarned = false;
  }
}

/** Repeats `work` until it succeeds. Rejects with `Fatal` for what repeating cannot cure. */
export async function retry<T>(task: string, context: RetryContext, work: () => Promise<T>): Promise<T> {
  const backoff = new Backoff(context);
  for (;;) {
    context.signal.throwIfAborted();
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
