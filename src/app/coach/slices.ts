import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 4;

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs long work a few milliseconds at a time, so that other players' presses are served in between. Jobs run
 * one after another: a thousand taking turns would put a thousand slices before every press.
 */
export function inSlices<T>(work: Generator<void, T>): Promise<T> {
  const result = queue.then(() => run(work));
  queue = result.catch(() => {});
  return result;
}

async function run<T>(work: Generator<void, T>): Promise<T> {
  for (;;) {
    await nextTurn();
    const sliceEnds = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < sliceEnds);
  }
}
