import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { Fatal, messageOf } from '../util/fatal.js';
import { PACKAGE_FOLDER } from '../util/package-info.js';
import { linesOf, parseEnvFile, type Variables } from './env-syntax.js';
import { isFile } from './peek.js';

/** Such as .env.txt, env, .ENV, bot.env, “.env (1)” and .env.example. */
const LOOKALIKE = /^\s*[._]?env\b|\.env(\.txt)?$/i;

/** The variables in `.env`, overridden by those in the environment that are not blank. */
export function loadVariables(): Variables {
  const environment = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value?.trim()));
  return { ...parseEnvFile(readEnvFile()), ...environment };
}

/** Empty if there is no `.env`. */
export function readEnvFile(): Buffer {
  try {
    return readFileSync('.env');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return Buffer.alloc(0);
    throw new Fatal(
      `Could not read .env: ${messageOf(error)}`,
      'Make it a text file that this user can read.',
    );
  }
}

/** The name of a file here that looks meant as `.env`, and gives this setting a value. */
export function findLookalike(setting: string): string | undefined {
  try {
    return readdirSync('.').find((name) => name !== '.env' && LOOKALIKE.test(name) && sets(name, setting));
  } catch {
    return undefined;
  }
}

/** Whether the `.env` beside `index.js` gives this setting a value. It is not read when the bot starts elsewhere. */
export function isSetBesideCode(setting: string): boolean {
  return sets(join(PACKAGE_FOLDER, '.env'), setting);
}

function sets(path: string, setting: string): boolean {
  const setsIt = (line: string) =>
    Object.entries(parse(line)).some(([name, value]) => name.toUpperCase() === setting && value);
  try {
    return isFile(path) && linesOf(readFileSync(path)).some(setsIt);
  } catch {
    // What this user cannot read was not meant for the bot.
    return false;
  }
}
