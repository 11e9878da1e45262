import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { StoreAddress } from '../store/open.js';
import { Fatal } from '../util/fatal.js';
import type { Variables } from './env-syntax.js';
import { holdsPlayers, isFile } from './peek.js';
import { parseRedisUrl, REDIS_SCHEME } from './redis-url.js';
import { tidy } from './tidy.js';

export const DEFAULT_STORE_PATH: string = 'data/games.sqlite';

/** Without its ending, a bare path could as well be a host or a secret on the wrong line. */
const BARE_PATH = /^(?:[a-z]:)?[^:]+\.(?:sqlite3?|db)(?:\?.*)?$/i;
/** Neither dotenv nor most hosts' dashboards expand $REDIS_URL or its form in braces. */
const REFERENCE = /^\$(?:(\w+_URL)|\{(\w+_URL)\})$/;
const HOME = /^\/?(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%|\$env:USERPROFILE)[\\/]/i;
/** Options of other drivers that ask for what the bot does anyway. */
const NEEDLESS_OPTIONS = /\?(?:(?:mode=rwc?|cache=(?:shared|private))(?:&|$))+$/i;

/** `docker --env-file` passes a comment on as part of the value. */
const COMMENT = /\.(?:sqlite3?|db)["']?\s+#/i;

/** What a path may hold that a file system would take literally, with the cure. */
const MISTAKES: readonly (readonly [RegExp, string, string])[] = [
  [/\uFFFD/, 'has a letter that is not in UTF-8', 'Set it again, in UTF-8.'],
  [/:memory:|mode=memory/i, 'asks for a store in memory', 'Name a file, so that games outlast a restart.'],
  [/\?\w+=/, 'has options after a ?', 'Remove them: the bot sets SQLite’s options itself.'],
  [/%[\da-f]{2}(?![a-z_]*%)|%20/i, 'has a percent-encoded path', 'Write the path plainly, spaces included.'],
  [
    /^~|\$[a-z_{(]|%\w+%|\{\{|[<>]/i,
    'has a variable or a placeholder in its path',
    'Write the path in full.',
  ],
  [/^(?:file|sqlite3?):/i, 'has a second prefix', 'Write it as sqlite://PATH.'],
  [/[\\/]$/, 'names a folder', 'Add a file name, such as games.sqlite.'],
];

/** The setting may also be blank, a bare path, or a reference to another variable. */
export function readStoreSetting(variables: Variables): StoreAddress {
  const written = variables.STORE_URL ?? '';
  const text = tidy(written) || DEFAULT_STORE_PATH;
  const [, plain, braced] = REFERENCE.exec(text) ?? [];
  const name = plain ?? braced;
  if (name) {
    const value = variables[name];
    if (value) return parseStoreUrl(value, `${name}, which STORE_URL names,`);
    throw new Fatal(
      `STORE_URL names ${name}, which is not set.`,
      `Set ${name}, or put the address itself in STORE_URL.`,
    );
  }
  return parseStoreUrl(BARE_PATH.test(text) ? `sqlite://${text}` : written, 'STORE_URL');
}

/** `name` says where the URL came from, for the message. */
export function parseStoreUrl(written: string, name: string): StoreAddress {
  const url = tidy(written);
  if (REDIS_SCHEME.test(url)) return { kind: 'redis', url: parseRedisUrl(url, name) };
  const path = /^sqlite3?:(?:\/\/|(?!\/\/))(.+)$/i.exec(url)?.[1];
  if (COMMENT.test(url) && !(path && holdsPlayers(meantPath(path))))
    throw new Fatal(
      `${name} has a # after the file’s name, and would take the comment for part of that name.`,
      'Put the comment on a line of its own. Docker’s --env-file and hosts’ dashboards pass the whole line on.',
    );
  if (!path || /\p{Cc}/u.test(path)) {
    throw new Fatal(
      `${name} is not the address of a store.`,
      'It must start with sqlite://, redis://, rediss://, valkey:// or valkeys://, as in sqlite://PATH or redis://:PASSWORD@HOST:PORT.',
    );
  }
  const meant = meantPath(path);
  if (!COMMENT.test(meant)) refuseLiteralFile(written, meant, name);
  for (const [pattern, problem, cure] of MISTAKES)
    if (pattern.test(meant)) throw new Fatal(`${name} ${problem}.`, cure);
  return { kind: 'sqlite', path: meant };
}

function meantPath(written: string): string {
  const path = tidy(written).replace(NEEDLESS_OPTIONS, '');
  // A URL puts a slash before a Windows drive.
  return HOME.test(path) ? join(homedir(), path.replace(HOME, '/')) : path.replace(/^\/(?=[a-z]:[\\/])/i, '');
}

/** Earlier releases could take a path to the letter, cut it at its #, or garble its accents, and left games there. */
function refuseLiteralFile(written: string, meant: string, name: string): void {
  const literal = /^\s*["'“”‘’]?\s*sqlite:\/\/(.+?)\s*["'“”‘’]?\s*$/i.exec(written)?.[1] ?? meant;
  const isUsable = !MISTAKES.some(([pattern]) => pattern.test(meant));
  const found = [
    literal,
    literal.replace(/^([^#]*\s[^#]*?)\s*#.*/, '$1'),
    meant.replace(/[^\0-~]/gu, '\uFFFD'),
  ].find((path) => isFile(path) && (!isUsable || resolve(path) !== resolve(meant)));
  if (!found) return;
  throw new Fatal(
    `There are games in ${resolve(found)}, which is not the file that ${name} means.`,
    `Move that file, with its -wal and the backups folder beside it, to ${isUsable ? resolve(meant) : `a plain path, and put that in ${name}`}.`,
  );
}
