import { setImmediate, setTimeout as sleep } from 'node:timers/promises';

/** A sync costs as much CPU time as several writes, so a busy store rests this long between commits. */
const GATHER_MS = 4;

interface Waiting<Job, Outcome> {
  readonly job: Job;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** Commits one group at a time. The jobs that arrive meanwhile share the next. A lone job does not wait. */
export class Groups<Job, Outcome> {
  private waiting: Waiting<Job, Outcome>[] = [];
  private running?: Promise<void>;

  constructor(private readonly commit: (group: readonly Job[]) => Promise<readonly Outcome[]>) {}

  add(job: Job): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve, reject });
      this.running ??= this.run();
    });
  }

  async drain(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    await setImmediate();
    while (this.waiting.length > 0) {
      const group = this.waiting.splice(0);
      try {
        const outcomes = await this.commit(group.map(({ job }) => job));
        for (const [index, { resolve }] of group.entries()) resolve(outcomes[index] as Outcome);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
      if (group.length + this.waiting.length > 1) await sleep(GATHER_MS);
    }
    this.running = undefined;
  }
}
