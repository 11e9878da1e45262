import {
  SlashCommandBooleanOption,
  SlashCommandBuilder,
  type SlashCommandOptionsOnlyBuilder,
} from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  InteractionContextType,
} from 'discord.js';
import type { Game } from '../core/game.js';
import { accept, type Result, refuse } from '../core/result.js';
import type { Intent } from './custom-id.js';

export type CommandOptions = ChatInputCommandInteraction['options'];

/** A slash command: the game it plays, what Discord is told about it, and what its options mean. */
export interface Command {
  readonly game: Game;
  readonly definition: SlashCommandOptionsOnlyBuilder;
  handle(options: CommandOptions): Result<Intent>;
}

/** The start of a definition: a command that works in servers, in DMs and as a user-installed app. */
export function commandFor(game: Game, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(game.id)
    .setDescription(description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    );
}

/** The option that every command ends with. `readCommand` handles it. */
export const dailyOption: SlashCommandBooleanOption = new SlashCommandBooleanOption()
  .setName('daily')
  .setDescription('Play today’s Daily: one private attempt at the board that everyone gets');

export function readCommand(command: Command, options: CommandOptions): Result<Intent & { daily: boolean }> {
  const daily = options.getBoolean('daily') ?? false;
  const intent = command.handle(options);
  if (!intent.ok) return intent;
  const { action } = intent.value;
  if (daily && action === 'start')
    return refuse('The Daily is always the standard game, so it takes no settings. Nothing changed.');
  return accept({ ...intent.value, action: daily && action === 'open' ? 'daily' : action, daily });
}
