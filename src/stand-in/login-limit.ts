const TOTAL = 1000;
const DAY_MS = 86_400_000;

/** The logins that a bot has left today. */
export class LoginLimit {
  private remaining = TOTAL;
  private resetsAt = performance.now() + DAY_MS;

  set(remaining: number, resetAfterMs: number = DAY_MS): void {
    this.remaining = remaining;
    this.resetsAt = performance.now() + resetAfterMs;
  }

  /** Spends a login, and tells whether there was one. */
  take(): boolean {
    this.renew();
    if (this.remaining === 0) return false;
    this.remaining--;
    return true;
  }

  payload(): object {
    this.renew();
    const reset_after = Math.ceil(this.resetsAt - performance.now());
    return { total: TOTAL, remaining: this.remaining, reset_after, max_concurrency: 16 };
  }

  private renew(): void {
    if (performance.now() >= this.resetsAt) this.set(TOTAL);
  }
}
