import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { corruption } from './codes.js';
import type { Call, Reply, Tasks } from './worker.js';

/** Runs the tasks of `worker.ts` off the event loop, in order. It keeps the process alive only while it has some. */
export class Thread {
  private readonly worker = startWorker();
  private readonly pending: ((reply: Reply) => void)[] = [];
  private ended?: Reply;

  constructor() {
    this.worker.on('message', (reply: Reply) => {
      this.pending.shift()?.(reply);
      if (this.pending.length === 0) this.worker.unref();
    });
    this.worker.on('error', ({ message }) => this.end(message));
    this.worker.on('exit', () => this.end('The store is closed'));
  }

  call<Name extends keyof Tasks>(
    task: Name,
    ...values: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>> {
    return new Promise((resolve, reject) => {
      const settle = ({ value, failure, corrupt }: Reply) => {
        if (failure === undefined) resolve(value as ReturnType<Tasks[Name]>);
        else reject(corrupt ? corruption(failure) : new Error(failure));
      };
      if (this.ended) return settle(this.ended);
      if (this.pending.push(settle) === 1) this.worker.ref();
      this.worker.postMessage([task, ...values] satisfies Call);
    });
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private end(failure: string): void {
    this.ended ??= { failure };
    for (const settle of this.pending.splice(0)) settle(this.ended);
  }
}

/** Runs a long task in a thread of its own, so that no commit waits behind it. */
export function runInNewThread<Name extends keyof Tasks>(
  task: Name,
  ...values: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  const thread = new Thread();
  return thread.call(task, ...values).finally(() => thread.stop());
}

function startWorker(): Worker {
  // The process's own flags, such as a test runner's, are not meant for this thread.
  const execArgv: string[] = [];
  // The thread's objects are short-lived, so a young generation of the usual size would only waste memory.
  const resourceLimits = { maxYoungGenerationSizeMb: 3 };
  if (!import.meta.url.endsWith('.ts'))
    return new Worker(new URL('worker.js', import.meta.url), { execArgv, resourceLimits });
  // When the sources are run as they are, a new thread needs a TypeScript loader of its own.
  const files = [
    createRequire(import.meta.url).resolve('tsx/cjs'),
    fileURLToPath(new URL('worker.ts', import.meta.url)),
  ];
  return new Worker(`for (const file of ${JSON.stringify(files)}) require(file)`, { eval: true, execArgv });
}
