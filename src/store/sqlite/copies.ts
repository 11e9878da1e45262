import {
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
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

/** The text under one key of a store, which may be in use. Throws if the file cannot be read. */
export function textIn(path: string, key: string): string | undefined {
  let found: string | undefined;
  reading(path, (connection) => {
    connection.function('report', (text: string) => {
      found = text;
      return null;
    });
    connection.exec(`SELECT report(value) FROM keyv WHERE key = '${key.replaceAll("'", "''")}'`);
  });
  return found;
}

/** Where a path leads once every link in it is followed, whether or not anything is there. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const here = dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  return isLink(here) ? realPathOf(resolve(dirname(here), readlinkSync(here))) : here;
}

/**
 * Copies a store, which may be in use, to a new file. That file appears whole and checked, or not at all. It holds
 * only live rows, as they were at one moment, and writers do not wait for it.
 */
export function copyFile(source: string | Connection, target: string): void {
  const copy = unusedName(`${target}.${process.pid}.partial`);
  const write = (connection: Connection) => connection.exec(`VACUUM INTO '${copy.replaceAll("'", "''")}'`);
  mkdirSync(dirname(target), { recursive: true });
  try {
    if (typeof source === 'string') reading(source, write);
    else write(source);
    checkFile(copy);
    sync(copy, 'r+');
    if (existsSync(target)) throw new Error(`${target} already exists`);
    move(copy, target);
  } finally {
    for (const suffix of ['', '-journal']) rmSync(copy + suffix, { force: true });
  }
}

/** Puts a file in the place of a store, whose path has no link in it. Returns the new name of the store that was there. */
export function install(copy: string, path: string, now: number): string | undefined {
  const kept = unusedName(`${path}.replaced-${timeInName(now)}`);
  if (hasStrayLog(path)) renameSync(`${path}-wal`, `${kept}.stray-wal`);
  rmSync(`${path}-stamp`, { force: true });
  // A write-ahead log that stayed behind would be applied to the new file.
  const present = SUFFIXES.filter((suffix) => existsSync(path + suffix));
  for (const suffix of present) renameSync(path + suffix, kept + suffix);
  move(copy, path);
  return present.includes('') ? kept : undefined;
}

function move(from: string, to: string): void {
  renameSync(from, to);
  // Windows cannot sync a folder.
  if (process.platform !== 'win32') sync(dirname(to), 'r');
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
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
