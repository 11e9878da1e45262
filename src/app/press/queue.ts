/**
 * How many requests one player may have waiting or running. Someone who presses faster than the redraws has two or
 * three.
 */
export const QUEUE_LIMIT = 20;

/** Held by the request at the front of a queue. The next request starts when it is released. */
export interface Lock {
  /** Lets the next request start. If an error is given, all those that are waiting fail with it instead. */
  release(error?: unknown): void;
  /** Releases the lock, unless `holdFor` has been called. */
  releaseUnlessHeld(): void;
  /** Keeps the lock until `release` is called, or for this long at most. */
  holdFor(ms: number): void;
}

interface Waiting {
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Runs the requests of each key one at a time, in arrival order. Requests with different keys never wait for one
 * another.
 */
export class Queues {
  private readonly lanes = new Map<string, Waiting[]>();
  private readonly inHand = new Map<string, number>();

  isFull(player: string): boolean {
    return (this.inHand.get(player) ?? 0) >= QUEUE_LIMIT;
  }

  /**
   * Runs a job when it reaches the front of its queue. It may release the lock before it ends. If it fails while it
   * holds the lock, those behind it fail too, because their player pressed them expecting that it would work.
   */
  async run(player: string, key: string, job: (lock: Lock) => Promise<void>): Promise<void> {
    this.count(player, 1);
    let lock: Lock | undefined;
    try {
      const lane = this.lanes.get(key);
      if (lane) await new Promise<void>((resolve, reject) => lane.push({ resolve, reject }));
      else this.lanes.set(key, []);
      lock = this.lockFor(key);
      await job(lock);
    } catch (error) {
      lock?.release(error);
      throw error;
    } finally {
      lock?.release();
      this.count(player, -1);
    }
  }

  private lockFor(key: string): Lock {
    let lane = this.lanes.get(key);
    let hold: NodeJS.Timeout | undefined;
    const release = (error?: unknown) => {
      clearTimeout(hold);
      if (!lane) return;
      if (error) for (const { reject } of lane.splice(0)) reject(error);
      const next = lane.shift();
      lane = undefined;
      if (next) next.resolve();
      else this.lanes.delete(key);
    };
    return {
      release,
      releaseUnlessHeld: () => hold ?? release(),
      holdFor(ms) {
        hold = setTimeout(release, ms);
      },
    };
  }

  private count(player: string, change: number): void {
    const count = (this.inHand.get(player) ?? 0) + change;
    if (count > 0) this.inHand.set(player, count);
    else this.inHand.delete(player);
  }
}
