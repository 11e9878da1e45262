import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { Fatal } from '../util/fatal.js';
import { tidy } from './tidy.js';

export type Variables = Readonly<Record<string, string | undefined>>;

/**
 * Spellings that version 1.1 accepts and dotenv would miss or misread, each with its rewrite, in order.
 * The list is closed. Between backticks, dotenv keeps a # and expands no \n.
 */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  // set NAME=value, $env:NAME=value, const NAME = value
  [/^\s*(?:(?:set|export|const|let|var)\s+|\$env:|process\.env\.)/i, ''],
  // "NAME=value"
  [/^"(\w+=.*)"\s*$/, '$1'],
  // "NAME": value
  [/^\s*["']?(\w+)["']?\s*(?:=|:\s)\s*/, '$1='],
  // NAME="C:\new"; // comment
  [/^(\w+=)(["'`])(.*?)\2\s*[;,]?\s*(?:(?:#|\/\/).*)?$/, '$1`$3`'],
  // NAME=bot#2 # comment
  [/^(\w+=)(?![`#])((?:(?!\s#).)+#.*?)(\s#.*)?$/, '$1`$2`$3'],
];

/** Names may be in any case. A name's last value counts, unless that is blank. */
export function parseEnvFile(bytes: Buffer): Variables {
  const lines = linesOf(bytes).map(respell);
  for (const line of lines) refuseCutPath(line);
  // Given the whole text, dotenv would let a stray quote swallow the lines after it.
  const entries = lines.flatMap((line) => Object.entries(parse(line)));
  return Object.fromEntries(
    entries.filter(([, value]) => tidy(value)).map(([name, value]) => [name.toUpperCase(), value]),
  );
}

/** UTF-8, or as the byte-order mark says. Invisible characters are dropped. */
export function linesOf(bytes: Buffer): string[] {
  return legacyHookDecode(bytes)
    .replace(/[\p{Cf}\0]/gu, '')
    .split(/\r\n?|\n/);
}

function respell(line: string): string {
  return RESPELLINGS.reduce((text, [spelling, rewrite]) => text.replace(spelling, rewrite), line);
}

/** Cutting `sqlite://Bot #2/games.sqlite` at its comment would open an empty store named Bot. */
function refuseCutPath(line: string): void {
  const [, path = '', comment = ''] =
    /^STORE_URL=(?!`?(?:redis|valkey|\$)|#|`[^`]*`$)(.+?)\s#(.*)/i.exec(line) ?? [];
  const fileName = /\.(?:sqlite3?|db)\b/i;
  if (fileName.test(path) || !(fileName.test(comment) || /^\S+[\\/]/.test(comment))) return;
  throw new Fatal(
    'STORE_URL has a # after a space, which may be a comment or part of the path.',
    'Put the address in single quotes.',
  );
}
