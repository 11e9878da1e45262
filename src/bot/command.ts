import { SlashCommandBuilder, type SlashCommandOptionsOnlyBuilder } from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  InteractionContextType,
} from 'discord.js';
import type { Game } from '../core/game.js';
import type { Result } from '../core/result.js';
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
