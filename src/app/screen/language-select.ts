import type { Translate } from '../../core/phrase.js';
import { LANGUAGES, nameOfLanguage } from '../../text/languages.js';
import type { Intent } from '../screen/intent.js';
import type { Select } from '../screen/screen.js';
import { MOST_OPTIONS } from '../screen/screen.js';

/** How many languages fit one select, beside "Same as Discord" and the option that turns the page. */
const PER_PAGE = MOST_OPTIONS - 2;

/** The value of the option that opens a page, before the page's number. */
export const TO_PAGE = 'page-';

export interface LanguageList {
  readonly chosen?: string;
  readonly page?: number;
}

/**
 * A tick marks the current language. It is not made the select's default, because picking the default sends nothing,
 * and the list would stay open.
 */
export function languageSelect(
  intent: Intent,
  { chosen, page = 0 }: LanguageList,
  t: Translate,
  languages: readonly string[] = LANGUAGES,
): Select {
  const option = (value: string, label: string) => ({
    value,
    label: value === (chosen ?? 'discord') ? `${label} ✓` : label,
    chosen: false,
  });
  const pages = Math.ceil(languages.length / PER_PAGE);
  const options = [
    option('discord', t('menu.discordLanguage')),
    ...languages
      .slice(page * PER_PAGE, (page + 1) * PER_PAGE)
      .map((code) => option(code, nameOfLanguage(code))),
    ...(pages > 1 ? [option(TO_PAGE + ((page + 1) % pages), '…')] : []),
  ];
  return { placeholder: `🌐 ${t('button.language')}`, intent, options };
}
