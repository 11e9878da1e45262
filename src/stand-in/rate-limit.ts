import { errors } from './api-error.js';

/** Allows so many events in a window, which starts at the first of them. */
export class RateLimit {
  private used = 0;
  private resetsAt = 0;

  constructor(
    private readonly limit: number,
    private readonly windowMs: number,
  ) {}

  isSpent(now: number): boolean {
    return now < this.resetsAt && this.used >= this.limit;
  }

  count(now: number): void {
    if (now >= this.resetsAt) {
      this.used = 0;
      this.resetsAt = now + this.windowMs;
    }
    this.used++;
  }

  /** Counts a request, or throws its 429. */
  take(now: number): void {
    if (this.isSpent(now)) throw errors.rateLimited((this.resetsAt - now) / 1000);
    this.count(now);
  }
}
