import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 4;

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs long work a few milliseconds at a time, so that other players' presses are served in between. Only one job runs
 * at once. If a thousand were interleaved, every press would wait for a thousand slices.
 */
export function inSlices<T>(work: Generator<void, T>): Promise<T> {
  const result = queue.then(() => run(work));
  queue = result.catch(() => {});
  return result;
}

async function run<T>(work: Generator<void, T>): Promise<T> {
  for (;;) {
    await setImmediate();
    const sliceEnds = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < sliceEnds);
  }
}
