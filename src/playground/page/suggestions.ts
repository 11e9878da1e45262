import type { RegisteredCommand } from '../../stand-in/command-registry.js';
import type { User } from '../../stand-in/entities.js';

const STRING = 3;
const BOOLEAN = 5;
const USER = 6;

type Option = NonNullable<RegisteredCommand['options']>[number];

export interface Suggestion {
  readonly label: string;
  readonly description: string;
  /** The whole line, once the suggestion is taken. */
  readonly line: string;
  /** Whether the line ends in a part of it, and so cannot be sent as it is. */
  readonly halfTyped: boolean;
}

/** What could come next in a half-typed command: its name, an option, or an option's value. */
export function suggest(
  line: string,
  commands: readonly RegisteredCommand[],
  users: readonly User[] = [],
): Suggestion[] {
  if (line === '') return [];
  const lower = line.toLowerCase();
  if (!line.includes(' ')) {
    return completions(
      line,
      lower,
      commands.map(({ name, description }) => [`/${name}`, description]),
    );
  }
  const options = commands.find(({ name }) => lower.startsWith(`/${name} `))?.options ?? [];
  const [, pair = '', key, value = ''] = / (([\w-]+):([^:]*))$/.exec(lower) ?? [];
  const filling = options.find(({ name }) => name === key);
  const values = filling ? valuesOf(filling, users) : [];
  const fitting = completions(
    line,
    pair,
    values.map((one) => [`${key}:${one}`, filling?.description ?? '']),
  );
  if (fitting.length > 0) return fitting;

  const unused = options.filter(({ name }) => !lower.includes(` ${name}:`));
  const word = lower.slice(lower.lastIndexOf(' ') + 1);
  const names = completions(
    line,
    word,
    unused.map(({ name, description }) => [`${name}:`, description]),
  );
  // The last word of a value may begin an option's name by chance.
  const mayBeValue = filling && ((filling.type === STRING && !filling.choices) || value.trim() === word);
  return mayBeValue ? names.map((name) => ({ ...name, halfTyped: false })) : names;
}

/** The commands as a client in this locale describes them. */
export function localised(commands: readonly RegisteredCommand[], locale = ''): RegisteredCommand[] {
  const described = <Item extends RegisteredCommand | Option>(item: Item): Item => {
    const translations: Partial<Record<string, string>> = item.description_localizations ?? {};
    return { ...item, description: translations[locale] ?? item.description };
  };
  return commands.map((command) => ({ ...described(command), options: command.options?.map(described) }));
}

function valuesOf({ type, choices = [] }: Option, users: readonly User[]): (string | number)[] {
  if (type === BOOLEAN) return ['True', 'False'];
  return type === USER ? users.map(({ username }) => `@${username}`) : choices.map(({ value }) => value);
}

/** The candidates that begin with `typed`, which is the end of the line. */
function completions(line: string, typed: string, candidates: readonly [string, string][]): Suggestion[] {
  const start = plain(typed);
  const fitting = candidates.filter(([label]) => plain(label).startsWith(start));
  const halfTyped = start !== '' && !fitting.some(([label]) => plain(label) === start);
  return fitting.map(([label, description]) => ({
    label,
    description,
    line: line.slice(0, line.length - typed.length) + label + (label.endsWith(':') ? '' : ' '),
    halfTyped,
  }));
}

/** Case does not matter, and nor does a space or an @ after the colon. */
function plain(text: string): string {
  return text.toLowerCase().replace(/: *@?/, ':');
}
