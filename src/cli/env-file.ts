import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { Fatal, messageOf } from '../util/fatal.js';
import { linesOf, parseEnvFile, type Variables } from './env-syntax.js';
import { DEFAULT_STORE_PATH, isFile } from './store-url.js';

export type { Variables };

/** Such as .env.txt, env, .ENV, bot.env, “.env (1)” and .env.example. */
const LOOKALIKE = /^\s*[._]?env\b|\.env(\.txt)?$/i;

/** The variables in `.env`, overridden by those in the environment that are not blank. */
export function loadVariables(): Variables {
  const environment = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value?.trim()));
  const bytes = readEnvFile();
  const file = parseEnvFile(bytes);
  if (file.STORE_URL && !environment.STORE_URL) refuseToLeaveGames(bytes);
  const variables = { ...file, ...environment };

  // Without a token the bot stops, and that message names the file.
  if (variables.DISCORD_TOKEN && bytes.length === 0) {
    const unread = findLookalike((found) => Object.keys(found).some((name) => !variables[name]));
    if (unread) console.warn(`The settings in “${unread}” are not read. To use them, rename it to .env`);
  }
  return variables;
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

/** The name of a file here that looks meant as `.env`, and whose variables pass the test. */
export function findLookalike(test: (variables: Variables) => boolean): string | undefined {
  try {
    return readdirSync('.').find(
      (name) =>
        name !== '.env' && LOOKALIKE.test(name) && isFile(name) && test(parseEnvFile(readFileSync(name))),
    );
  } catch {
    // This only improves a message, so a file that cannot be read is no fault.
    return undefined;
  }
}

/** Version 1.0 read only what dotenv does. Where that misses STORE_URL, its games are in the default store. */
function refuseToLeaveGames(bytes: Buffer): void {
  const plain = Object.entries(parse(linesOf(bytes).join('\n')));
  if (plain.some(([name, value]) => /^STORE_URL$/i.test(name) && value) || !isFile(DEFAULT_STORE_PATH))
    return;
  throw new Fatal(
    `STORE_URL in .env is written in a way that version 1.0 ignored, and ${DEFAULT_STORE_PATH} holds games.`,
    'Remove it to keep those games, or write it once, as STORE_URL=…, to use the store that it names.',
  );
}
