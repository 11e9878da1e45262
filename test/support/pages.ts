import { closeSync, existsSync, openSync, readFileSync, writeSync } from 'node:fs';
import { range } from '../../src/core/grid.js';
import { openStore } from '../../src/store/open.js';

const PAGE = 4096;

export const textFor = (index, length = 900) => JSON.stringify({ value: `<${index}>`.padEnd(length, '.') });

/** Leaves a closed store with the keys k0, k1 and so on, four to a page. */
export async function fillStore(path, count = 100) {
  const store = await openStore({ kind: 'sqlite', path });
  await store.backend.swap(
    range(count).map((index) => ({ key: `k${index}`, expected: undefined, next: textFor(index) })),
  );
  await store.close();
}

/** The page of a closed store that holds `text`. */
export function pageWith(path, text) {
  const bytes = readFileSync(path);
  const start = Math.floor(bytes.indexOf(text) / PAGE) * PAGE;
  const page = bytes.subarray(start, start + PAGE);
  const write = (content) => {
    const descriptor = openSync(path, 'r+');
    writeSync(descriptor, content, 0, PAGE, start);
    closeSync(descriptor);
  };
  return {
    holds: (other) => page.includes(other),
    spoil: () => write(Buffer.alloc(PAGE, 0xab)),
    mend: () => write(page),
  };
}

export const bytesOf = (path) =>
  [path, `${path}-wal`]
    .filter(existsSync)
    .map((file) => readFileSync(file, 'latin1'))
    .join();
