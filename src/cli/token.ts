import { Fatal } from '../util/fatal.js';
import { PACKAGE_FOLDER } from '../util/package-info.js';
import { findLookalike, isSetBesideCode, readEnvFile } from './env-file.js';
import { linesOf, type Variables } from './env-syntax.js';
import { tidy } from './tidy.js';

const OTHER_NAMES = ['TOKEN', 'BOT_TOKEN', 'DISCORD_BOT_TOKEN', 'DISCORDTOKEN', 'CLIENT_TOKEN'];
const TOKEN_SHAPE = /[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}/;
const PLACEHOLDER =
  /^(?:(?:(?:paste|put|insert|your|my|the|discord|bot|bot['’]s)[\s_-]*)*token(?:[\s_-]*(?:goes|here))*|x+|\.+|…)$/i;
const PASTE = 'Paste the token from the developer portal (Bot > Reset Token), whole and on one line.';

/** Throws `Fatal` if there is no usable token. No message repeats the value. */
export function readToken(variables: Variables): string {
  const token = tidy(tidy(variables.DISCORD_TOKEN).replace(/^(?:bot\s+|DISCORD_TOKEN\s*=)/i, ''));
  if (token === '') throw explainAbsence(variables);
  if (PLACEHOLDER.test(token)) throw new Fatal('DISCORD_TOKEN holds a placeholder, not a token.', PASTE);
  if (!/^[\w.+/=-]+$/.test(token))
    throw new Fatal('DISCORD_TOKEN holds a space or a character that no token has.', PASTE);
  return token;
}

/** Looks for the token where owners put it by mistake. */
function explainAbsence(variables: Variables): Fatal {
  const misplaced = (where: string, cure: string) =>
    new Fatal(`DISCORD_TOKEN is not set, but ${where}.`, cure);

  const file = findLookalike('DISCORD_TOKEN');
  if (file) {
    return misplaced(
      `it is in “${file}”, which the bot does not read`,
      'Rename that file to exactly .env (Windows hides a .txt ending until you show file name extensions).',
    );
  }
  const name = OTHER_NAMES.find((other) => tidy(variables[other]));
  if (name) return misplaced(`${name} is`, 'If that is the bot’s token, rename it to DISCORD_TOKEN.');

  const line = linesOf(readEnvFile()).findIndex((text) => TOKEN_SHAPE.test(text)) + 1;
  if (line) {
    return misplaced(
      `line ${line} of .env seems to hold a token`,
      'Make that line DISCORD_TOKEN=<the token>, with no # before it.',
    );
  }
  if (process.cwd() !== PACKAGE_FOLDER && isSetBesideCode('DISCORD_TOKEN')) {
    return misplaced(
      `it is in the .env in ${PACKAGE_FOLDER}, and the bot was started in ${process.cwd()}`,
      `Start the bot from ${PACKAGE_FOLDER}. For a service, make that its working folder.`,
    );
  }
  return new Fatal(
    'DISCORD_TOKEN is not set.',
    `Put DISCORD_TOKEN=<your bot’s token> in a file named .env in ${process.cwd()}, or play without one: npm run demo (installed: npx grid-games demo).`,
  );
}
