import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { Fatal, messageOf } from '../util/fatal.js';

export type Variables = Readonly<Record<string, string | undefined>>;

/** The variables in `.env`, overridden by those in the environment that are not blank. */
export function loadVariables(): Variables {
  const environment = Object.entries(process.env).filter(([, value]) => value?.trim());
  return { ...parseEnvFile(readIfPresent('.env')), ...Object.fromEntries(environment) };
}

/** Reads the file as editors and shells save it. */
export function parseEnvFile(bytes: Buffer): Variables {
  const text = new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(/\p{Cf}/gu, '')
    .replace(/\r\n?/g, '\n')
    // dotenv would cut a bare value at any #. Here a comment needs a space before it.
    .replace(/^([^#=\n]+=[ \t]*)([^\s'"`#]+#[^\s']*)/gm, "$1'$2'");
  return Object.fromEntries(Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]));
}

/** Without a byte-order mark, UTF-16 shows in the zero byte beside the first character. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}

function readIfPresent(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return Buffer.alloc(0);
    throw new Fatal(
      `Could not read ${path}: ${messageOf(error)}`,
      'Make it a text file that this user can read.',
    );
  }
}
