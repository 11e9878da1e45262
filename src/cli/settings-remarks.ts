import { readEnvFile } from './env-file.js';
import { strangeNamesIn, type Variables } from './env-syntax.js';
import type { Settings } from './settings.js';
import { tidy } from './tidy.js';

/** What the start and the doctor say of settings that are valid, in case they are not what their owner meant. */
export function remarksOnSettings(
  { timeZone, revealBoards }: Pick<Settings, 'timeZone' | 'revealBoards'>,
  variables: Variables,
): { readonly zone: string; readonly warnings: readonly string[] } {
  const mayCountOnTz = tidy(variables.TZ) && !tidy(variables.DAILY_TIMEZONE);
  const strange = strangeNamesIn(readEnvFile(), variables.STORE_URL);
  return {
    zone: `The Daily changes at midnight in ${timeZone}${mayCountOnTz ? '. TZ does not move it: DAILY_TIMEZONE does' : ''}`,
    warnings: [
      ...(strange.length > 0
        ? [`These names in .env are no settings, and are ignored: ${strange.join(', ')}`]
        : []),
      ...(revealBoards
        ? ['REVEAL_BOARDS is on: ordinary games show what is hidden, and count for nothing']
        : []),
    ],
  };
}
