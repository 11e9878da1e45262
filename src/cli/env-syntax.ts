import { Fatal } from '../util/fatal.js';
import { tidy } from './tidy.js';

export type Variables = Readonly<Record<string, string | undefined>>;

/** How sh, cmd, PowerShell and JavaScript set a variable. */
const COMMAND = /^\s*(?:(?:set|export|const|let|var)\s+|\$env:|process\.env\.)/i;

/** Reads the file as editors and shells save it. A name's last value counts, unless that is blank. */
export function parseEnvFile(bytes: Buffer): Variables {
  return Object.fromEntries(
    linesOf(bytes)
      .map(parseLine)
      .filter(([, value]) => tidy(value) !== ''),
  );
}

export function linesOf(bytes: Buffer): string[] {
  return new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(/\p{Cf}/gu, '')
    .split(/\r\n?|\n/);
}

/** A line that sets nothing gives a blank value. */
function parseLine(line: string): [name: string, value: string] {
  const assignment = line.replace(COMMAND, '').replace(/^"(\w+=.*)"\s*$/, '$1');
  const [, word = '', rest = ''] = /^\s*["']?(\w+)["']?\s*(?:=|:\s)(.*)$/.exec(assignment) ?? [];
  const name = word.toUpperCase();
  const quoted = /^\s*(["'`])(.*?)\1\s*[;,]?\s*(?:#|\/\/|$)/.exec(rest)?.[2];
  if (quoted !== undefined) return [name, quoted];

  const [value = '', ...comment] = rest.split(/(?:^|\s)#/);
  if (name === 'STORE_URL') refuseCutPath(value.trim(), comment.join());
  return [name, value.trim()];
}

function refuseCutPath(value: string, comment: string): void {
  const fileName = /\.(?:sqlite3?|db)\b/i;
  if (value === '' || /^redis/i.test(value) || fileName.test(value)) return;
  if (!fileName.test(comment) && !/^\S+[\\/]/.test(comment)) return;
  throw new Fatal(
    'STORE_URL has a # after a space, which may be a comment or part of the path.',
    'Put the address in single quotes.',
  );
}

/** Without a byte-order mark, UTF-16 shows in the zero byte beside the first character. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}
