import type { Translate } from '../../core/phrase.js';
import { LANGUAGES, nameOfLanguage } from '../../text/languages.js';
import type { Select } from './screen.js';
import { MOST_OPTIONS } from './screen.js';

// There are more languages than a select holds. So the list comes a page at a time, and its last option turns the page.

/** How many languages fit one select, beside the option for the default and the one that turns the page. */
const PER_PAGE = MOST_OPTIONS - 2;
const TO_PAGE = 'page-';

type Option = Select['options'][number];

/** The page that a chosen option asks for. Nothing, if the option is a language or the default. */
export function pageAskedBy(value = ''): number | undefined {
  return value.startsWith(TO_PAGE) ? Number(value.slice(TO_PAGE.length)) : undefined;
}

/** The page that has this language. */
export function pageWith(language = ''): number {
  return Math.floor(Math.max(0, LANGUAGES.indexOf(language)) / PER_PAGE);
}

/** One page of languages, each worded by `optionFor`, and the option that turns to the next. */
export function languageOptions(
  page: number,
  optionFor: (code: string, name: string) => Option,
  t: Translate,
): Option[] {
  const next = (page + 1) % Math.ceil(LANGUAGES.length / PER_PAGE);
  return [
    ...LANGUAGES.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map((code) =>
      optionFor(code, nameOfLanguage(code)),
    ),
    { value: TO_PAGE + next, label: `🌐 ${t('menu.moreLanguages')}`, chosen: false },
  ];
}
