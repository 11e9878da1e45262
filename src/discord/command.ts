import {
  SlashCommandBooleanOption,
  SlashCommandBuilder,
  type SlashCommandOptionsOnlyBuilder,
  SlashCommandUserOption,
} from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Intent } from '../app/screen/intent.js';
import type { Game } from '../core/game.js';
import type { Key } from '../core/phrase.js';
import { accept, type Result, refuse } from '../core/result.js';
import { languageFor, readMessages } from '../text/languages.js';
import { english } from '../text/translate.js';

/** The options that were given, by name. */
export type Options = Readonly<Record<string, string | number | boolean | undefined>>;

/** A slash command: the game it plays, if any, what Discord is told about it, and what its options mean. */
export interface Command {
  readonly game?: Game;
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  /**
   * An option that is always on in this game's Daily, duel and race. Giving it beside `daily`, `opponent` or `race` is
   * therefore no mistake.
   */
  readonly implied?: string;
  read(options: Options): Result<Intent>;
}

type CommandKey = Extract<Key, `command.${string}`>;
type NameIn<K> = K extends `command.${infer Name}` ? Name : never;

interface Describable {
  setName(name: string): unknown;
  setDescription(description: string): unknown;
  setDescriptionLocalizations(descriptions: LocalizationMap): unknown;
}

/**
 * The commands' descriptions in every locale, which are needed at the start. The rest of each language is loaded only
 * when a player uses it.
 */
const DESCRIPTIONS = Object.values(Locale).flatMap((locale) => {
  const language = languageFor(locale);
  const entries = Object.entries(language ? readMessages(language) : {});
  return entries.filter(([key]) => key.startsWith('command.')).map(([key, text]) => ({ locale, key, text }));
});

/** Names a command or an option, and describes it in every language. */
export function named<Builder extends Describable>(builder: Builder, name: NameIn<CommandKey>): Builder {
  builder.setName(name);
  builder.setDescription(english(`command.${name}`));
  const translations = DESCRIPTIONS.filter(({ key, text }) => key === `command.${name}` && text);
  builder.setDescriptionLocalizations(
    Object.fromEntries(translations.map(({ locale, text }) => [locale, text])),
  );
  return builder;
}

/** The start of a definition: a command that works in servers, in DMs and as a user-installed app. */
export function commandFor(game: Game): SlashCommandBuilder {
  return named(new SlashCommandBuilder(), game.id)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    );
}

/** The options that every command ends with. `readCommand` handles them. */
export const raceOption: SlashCommandBooleanOption = named(new SlashCommandBooleanOption(), 'race');
export const menuOption: SlashCommandBooleanOption = named(new SlashCommandBooleanOption(), 'menu');
export const dailyOption: SlashCommandBooleanOption = named(new SlashCommandBooleanOption(), 'daily');

/** For a game that has a duel. `readCommand` handles it. */
export const opponentOption: SlashCommandUserOption = named(new SlashCommandUserOption(), 'opponent');

/** Adds the options that name a square to fire at. `readShot` reads them. */
export function withSquare(command: SlashCommandBuilder, size: number): SlashCommandOptionsOnlyBuilder {
  return command
    .addIntegerOption((option) =>
      named(option, 'x')
        .setMinValue(0)
        .setMaxValue(size - 1),
    )
    .addIntegerOption((option) =>
      named(option, 'y')
        .setMinValue(0)
        .setMaxValue(size - 1),
    );
}

export function readShot({ x, y }: Options): Result<Intent> {
  if (x === undefined && y === undefined) return accept({ action: 'open' });
  return x === undefined || y === undefined
    ? refuse('options.needsBoth')
    : accept({ action: 'move', value: `${x},${y}` });
}

/** Reads the options that mean the same in every command, and leaves the rest to the command. */
export function readCommand(
  command: Command,
  { opponent, daily, race, menu, ...own }: Options,
): Result<Intent> {
  const hasOwn = Object.entries(own).some(([name, value]) => name !== command.implied || !value);
  if (menu)
    return race || opponent || daily || hasOwn ? refuse('options.menuAlone') : accept({ action: 'menu' });
  if (race)
    return opponent || daily || hasOwn
      ? refuse('options.raceAlone')
      : accept({ action: 'race', kind: 'race' });
  if (opponent)
    return daily || hasOwn ? refuse('options.duelAlone') : accept({ action: 'challenge', kind: 'duel' });
  const intent = command.read(daily && !hasOwn ? {} : own);
  if (!intent.ok || !daily) return intent;
  const { action } = intent.value;
  if (action === 'start') return refuse('options.dailySettings');
  return accept({ ...intent.value, action: action === 'open' ? 'daily' : action, kind: 'daily' });
}
