import { parentPort } from 'node:worker_threads';
import { messageOf } from '../../util/fatal.js';
import { isCorrupt } from './codes.js';
import { checkFile, copyFile } from './copies.js';
import type { Loss } from './watch.js';
import { Writer } from './writer.js';
import type { Job, Outcome } from './writes.js';

let writer: Writer;

/** Everything that waits for a lock or for the disk. */
const tasks = {
  open(path: string): void {
    writer = new Writer(path);
  },
  commit: (group: readonly Job[]): Outcome[] => writer.commit(group),
  sweep: (now: number): void => writer.sweep(now),
  clear: (): void => writer.clear(),
  upgrade: (format: number): void => writer.upgrade(format),
  wipe: (): void => writer.wipe(),
  rescue: (target: string): void => writer.rescue(target),
  tend: (): Loss | undefined => writer.tend(),
  close: (): void => writer.close(),
  checkFile,
  copyFile,
};

export type Tasks = typeof tasks;
export type Call = readonly [task: keyof Tasks, ...values: unknown[]];
export type Reply = { readonly value?: unknown; readonly failure?: string; readonly corrupt?: boolean };

function run([task, ...values]: Call): Reply {
  try {
    return { value: Reflect.apply(tasks[task], undefined, values) };
  } catch (error) {
    return { failure: messageOf(error), corrupt: isCorrupt(error) };
  }
}

parentPort?.on('message', (call: Call) => parentPort?.postMessage(run(call)));
