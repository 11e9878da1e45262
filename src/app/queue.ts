/** Requests that one player may have waiting. A person pressing ahead of the redraws has two or three. */
export const QUEUE_LIMIT = 20;

interface Lane {
  tail: Promise<unknown>;
  length: number;
  /** Set when a job fails: its error, and how many of the jobs then waiting must still be failed with it. */
  failure?: { readonly error: unknown; jobsToFail: number };
}

/** Runs the jobs of one key one at a time, in arrival order, and counts each player's. Keys never wait for one another. */
export class Queues {
  private readonly lanes = new Map<string, Lane>();
  private readonly waiting = new Map<string, number>();

  isFull(player: string): boolean {
    return (this.waiting.get(player) ?? 0) >= QUEUE_LIMIT;
  }

  /**
   * If a job fails, those already waiting behind it fail with it, unrun. They were made on the belief that
   * it would work: a row press must not fire at the old column because the column press was lost.
   */
  run<T>(player: string, key: string, job: () => Promise<T>): Promise<T> {
    const lane = this.lanes.get(key) ?? { tail: Promise.resolve(), length: 0 };
    this.lanes.set(key, lane);
    this.waiting.set(player, (this.waiting.get(player) ?? 0) + 1);
    lane.length++;
    const result = lane.tail.then(() => this.runInTurn(player, key, lane, job));
    lane.tail = result.then(ignore, ignore);
    return result;
  }

  private async runInTurn<T>(player: string, key: string, lane: Lane, job: () => Promise<T>): Promise<T> {
    try {
      if (lane.failure?.jobsToFail) throw lane.failure.error;
      return await job();
    } catch (error) {
      if (lane.failure?.jobsToFail) lane.failure.jobsToFail--;
      else lane.failure = { error, jobsToFail: lane.length - 1 };
      throw error;
    } finally {
      if (--lane.length === 0) this.lanes.delete(key);
      const left = (this.waiting.get(player) ?? 1) - 1;
      if (left > 0) this.waiting.set(player, left);
      else this.waiting.delete(player);
    }
  }
}

function ignore(): void {}
