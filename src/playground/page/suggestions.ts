import type { RegisteredCommand } from '../../stand-in/command-registry.js';

const BOOLEAN = 5;

export interface Suggestion {
  readonly label: string;
  readonly description: string;
  /** The whole line, once the suggestion is taken. */
  readonly line: string;
}

/** What could come next in a half-typed command: its name, an option, or an option's value. */
export function suggest(line: string, commands: readonly RegisteredCommand[]): Suggestion[] {
  const words = line.toLowerCase().split(' ');
  const last = words.at(-1) ?? '';
  if (line === '') return [];
  return candidates(words, commands)
    .filter(([label]) => label.toLowerCase().startsWith(last))
    .map(([label, description]) => ({
      label,
      description,
      line: line.slice(0, line.length - last.length) + label + (label.endsWith(':') ? '' : ' '),
    }));
}

function candidates(words: readonly string[], commands: readonly RegisteredCommand[]): [string, string][] {
  if (words.length === 1) return commands.map(({ name, description }) => [`/${name}`, description]);
  const options = commands.find(({ name }) => words[0] === `/${name}`)?.options ?? [];
  const filling = options.find(({ name }) => words.at(-1)?.startsWith(`${name}:`));
  if (filling) {
    const values =
      filling.type === BOOLEAN ? ['True', 'False'] : (filling.choices ?? []).map(({ value }) => value);
    return values.map((value) => [`${filling.name}:${value}`, filling.description]);
  }
  const unused = options.filter(({ name }) => !words.some((word) => word.startsWith(`${name}:`)));
  return unused.map(({ name, description }) => [`${name}:`, description]);
}
