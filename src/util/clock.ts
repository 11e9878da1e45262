/** A `Date` header has whole seconds, and a packet takes time to arrive, so smaller differences mean nothing. */
const MARGIN_MS = 2000;

/**
 * The one clock that dates, expires and times everything. It shows Discord's time, because the host's own clock may be
 * years wrong or jump at any moment. It runs on the monotonic timer, and Discord's answers keep it right.
 *
 * Until Discord has been heard, it counts on from the last time that the store knows of. The host's clock is used
 * only if there is none.
 */
export class Clock {
  /** What to add to the monotonic timer. */
  private offset = Date.now() - performance.now();
  /** The same, as it was at the last `Date` header. */
  private confirmedOffset?: number;
  private source: 'host' | 'store' | 'discord' = 'host';
  /** When an interaction last moved the clock, on the monotonic timer. */
  private movedAt = -Infinity;

  /** Milliseconds since 1970. */
  now(): number {
    return Math.round(performance.now() + this.offset);
  }

  /**
   * A time that has certainly come, or nothing until Discord has given one. Only this may delete anything for its age.
   * It is behind `now` from a machine's sleep until the next response.
   */
  confirmed(): number | undefined {
    return this.confirmedOffset === undefined
      ? undefined
      : Math.round(performance.now() + this.confirmedOffset);
  }

  /** Starts from a time that Discord gave in an earlier run. Of several, the latest counts. */
  resumeFrom(stored: number | undefined): void {
    if (stored === undefined || this.source === 'discord') return;
    if (this.source === 'host' || stored > this.now()) this.set(stored);
    this.source = 'store';
  }

  /** Takes in the `Date` header of a response. `sentAt` is when its request left, on the monotonic timer. */
  observeDate(date: number, sentAt: number): void {
    // An interaction that arrived after this request left has given a later time.
    if (Number.isNaN(date) || sentAt < this.movedAt) return;
    // Discord wrote the header at some moment while the request was out, so it gives a span and not a point.
    const latest = date + 1000 + performance.now() - sentAt;
    const fits = (time: number, margin: number) => time >= date - margin && time <= latest + margin;
    // Where the host's clock agrees with the header, it is the finer of the two.
    if (this.source !== 'discord' || !fits(this.now(), MARGIN_MS))
      this.set(fits(Date.now(), 0) ? Date.now() : date + 500);
    this.source = 'discord';
    this.confirmedOffset = this.offset;
  }

  /**
   * Takes in the time at which Discord made an interaction. The monotonic timer stands still while a machine sleeps,
   * and this catches up. It never moves the clock back: a packet may be a replay, and a mock's ids mere counters.
   */
  observeInteraction(madeAt: number): void {
    if (!(madeAt > this.now() + MARGIN_MS)) return;
    this.set(madeAt);
    this.movedAt = performance.now();
  }

  private set(time: number): void {
    this.offset = time - performance.now();
  }
}
