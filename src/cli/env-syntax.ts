import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { Fatal } from '../util/fatal.js';
import { SETTING_NAMES } from './setting-names.js';
import { tidy } from './tidy.js';

export type Variables = Readonly<Record<string, string | undefined>>;

/** dotenv expands \n between double quotes, and cuts a bare value at any #. Between backticks it does neither. */
const QUOTED = /^([^=]+=\s*)"(.*?)"\s*(?:#.*)?$/;
const HOLDS_HASH = /^([^=#]+=\s*)(?![\s'`#])((?:(?!\s#).)+#.*?)(\s#.*)?$/;

/** What is left of a letter that was saved in another encoding. */
const GARBLED = /\uFFFD|(?!\t)\p{Cc}/u;

/**
 * Names may be in any case, and a blank value is no value. Throws `Fatal` for a line about one of our settings that
 * cannot be read for certain. Other lines may hold anything.
 */
export function parseEnvFile(bytes: Buffer): Variables {
  const lines = linesOf(bytes);
  // Given the whole text, dotenv would let a stray quote swallow the lines after it.
  const entries = lines.map(entryIn);
  const referenced = entries.flatMap(
    ([name, value]) => (name === 'STORE_URL' && /\w+_URL/.exec(value)) || [],
  );
  const ours = new Set([...SETTING_NAMES, ...referenced]);
  const variables: Record<string, string> = {};
  for (const [index, line] of lines.entries()) {
    const [name, value] = entries[index] ?? ['', ''];
    const refusal = (problem: string, cure: string) =>
      new Fatal(`Line ${index + 1} of .env ${problem}.`, cure);
    if (ours.has(name)) refuseUnclear(name, value, line, variables[name], refusal);
    else {
      const meant = namesIn(line, name).find((word) => ours.has(word));
      if (meant)
        throw refusal(
          `names ${meant}, but cannot be read`,
          `Write it as ${meant}=value, or put a # before it.`,
        );
    }
    if (tidy(value)) variables[name] = value;
  }
  return variables;
}

/**
 * The names in the file that are no setting, other than the variable that `storeUrl` refers to. What does not look
 * like a name may be a secret with an = in it, so only its line is given.
 */
export function strangeNamesIn(bytes: Buffer, storeUrl = ''): string[] {
  const known = ['', ...SETTING_NAMES, /(?<=\$\{?)\w+_URL/.exec(storeUrl)?.[0]];
  const names = linesOf(bytes).flatMap((line, index) => {
    const [name] = entryIn(line);
    if (known.includes(name)) return [];
    return /^[A-Z][A-Z_]{0,39}\d?$/.test(name) ? name : `the one on line ${index + 1}`;
  });
  return [...new Set(names)];
}

/** UTF-8, or as the byte-order mark says. Invisible characters are dropped. */
export function linesOf(bytes: Buffer): string[] {
  return legacyHookDecode(bytes)
    .replace(/[\p{Cf}\0]/gu, '')
    .split(/\r\n?|\n/);
}

/** The name is blank if dotenv finds none. */
function entryIn(line: string): [name: string, value: string] {
  const shielded = line.replace(QUOTED, '$1`$2`').replace(HOLDS_HASH, '$1`$2`$3');
  const [[name, value] = ['', '']] = Object.entries(parse(shielded));
  return [name.toUpperCase(), value];
}

/** The words where a name belongs. A lower-case “port” is more likely prose. */
function namesIn(line: string, parsedName: string): string[] {
  const [head = ''] = line.split(parsedName ? /[=:]/ : /[=#]/);
  return (head.match(/[\w-]+/g) ?? []).map((word) => (word.includes('_') ? word.toUpperCase() : word));
}

function refuseUnclear(
  name: string,
  value: string,
  line: string,
  earlier: string | undefined,
  refusal: (problem: string, cure: string) => Fatal,
): void {
  if (GARBLED.test(value))
    throw refusal(`sets ${name}, but is not in UTF-8`, 'Save the file again, as UTF-8.');
  if (/^["'`]/.test(tidy(value)))
    throw refusal(
      `sets ${name} with a quote that is not closed at its end`,
      'Close the quote, or remove it.',
    );
  if (earlier && tidy(value) && tidy(value) !== tidy(earlier))
    throw refusal(
      `gives ${name} a second, different value`,
      'Keep the line that you mean, and remove the other.',
    );
  if (name === 'STORE_URL' && isCutPath(value, line))
    throw refusal(
      'sets STORE_URL with a # after a space, which may be a comment or part of the path',
      'Put the address in single quotes.',
    );
}

/** Cutting `sqlite://Bot #2/games.sqlite` at its comment would open an empty store named Bot. */
function isCutPath(path: string, line: string): boolean {
  const comment = /^\s+#(.*)/.exec(line.slice(line.indexOf(path) + path.length))?.[1] ?? '';
  const fileName = /\.(?:sqlite3?|db)\b/i;
  const isWhole = path === '' || /^(?:redis|valkey|\$)/i.test(path) || fileName.test(path);
  return !isWhole && (fileName.test(comment) || /^\S+[\\/]/.test(comment));
}
