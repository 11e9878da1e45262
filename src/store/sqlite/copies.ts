import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { corruption } from './codes.js';
import { type Connection, connect } from './connection.js';
import { hasStrayLog } from './watch.js';

const SUFFIXES = ['', '-wal', '-shm'];

/** The time in UTC, as part of a file's name: 2030-01-15T120000Z. */
export function timeInName(time: number): string {
  return new Date(time).toISOString().replace(/:|\.\d+/g, '');
}

/** Reads the whole of a store, and throws unless it is sound. */
export function checkFile(path: string): void {
  reading(path, (connection) => {
    let verdict = '';
    connection.function('report', (text: string) => {
      verdict = text;
      return null;
    });
    connection.exec('SELECT report(integrity_check) FROM pragma_integrity_check LIMIT 1');
    if (verdict !== 'ok')
      throw corruption(verdict.split('\n').find((line) => !line.startsWith('***')) ?? verdict);
    connection.exec('SELECT key, value, expires FROM keyv LIMIT 0');
  });
}

/** Copies a store, which may be in use, to a new file. That file appears whole and checked, or not at all. */
export function copyFile(source: string, target: string): void {
  withCopy(source, target, (copy) => {
    if (existsSync(target)) throw new Error(`${target} already exists`);
    renameSync(copy, target);
  });
}

/** Puts a file in a store's place. Returns the new name of the store that was there. */
export function install(copy: string, path: string): string | undefined {
  const kept = unusedName(`${path}.replaced-${timeInName(Date.now())}`);
  if (hasStrayLog(path)) renameSync(`${realpathSync(path)}-wal`, `${kept}.stray-wal`);
  rmSync(`${path}-stamp`, { force: true });
  // A write-ahead log that stayed behind would be applied to the new file.
  const present = SUFFIXES.filter((suffix) => existsSync(path + suffix));
  for (const suffix of present) renameSync(path + suffix, kept + suffix);
  renameSync(copy, path);
  return present.includes('') ? kept : undefined;
}

/**
 * Makes a checked copy beside `target`, for `use` to rename. It holds only live rows, as they were at one moment,
 * and writers do not wait for it.
 */
export function withCopy<T>(source: string | Connection, target: string, use: (copy: string) => T): T {
  const copy = unusedName(`${target}.${process.pid}.partial`);
  const write = (connection: Connection) => connection.exec(`VACUUM INTO '${copy.replaceAll("'", "''")}'`);
  mkdirSync(dirname(target), { recursive: true });
  try {
    if (typeof source === 'string') {
      reading(source, write);
      chmodSync(copy, statSync(source).mode | 0o600);
    } else {
      write(source);
      chmodSync(copy, 0o600);
    }
    checkFile(copy);
    sync(copy, 'r+');
    const outcome = use(copy);
    // Windows cannot sync a folder.
    if (process.platform !== 'win32') sync(dirname(target), 'r');
    return outcome;
  } finally {
    for (const suffix of ['', '-journal']) rmSync(copy + suffix, { force: true });
  }
}

/**
 * `work` must prepare no statement. The driver keeps a file open until its statements are garbage-collected, and
 * Windows cannot rename an open file.
 */
function reading(path: string, work: (connection: Connection) => void): void {
  const connection = connect(path, { readOnly: true });
  try {
    work(connection);
  } finally {
    connection.close();
  }
}

function unusedName(path: string): string {
  return SUFFIXES.some((suffix) => existsSync(path + suffix)) ? unusedName(`${path}_`) : path;
}

function sync(path: string, mode: string): void {
  const descriptor = openSync(path, mode);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
