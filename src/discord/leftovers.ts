import { DiscordAPIError, Routes } from 'discord.js';
import type { Log } from '../util/log.js';
import type { Command } from './command.js';
import { isTokenRejected } from './connection-errors.js';
import { fetchCommands, isOurs, type Registry } from './register.js';

/**
 * Removes our commands from one server, where a start with DISCORD_GUILD_ID left them to show twice.
 * A server that refuses is passed over.
 */
export async function removeLeftovers(
  registry: Required<Registry>,
  commands: readonly Command[],
  log: Log,
): Promise<void> {
  const { rest, applicationId, guildId } = registry;
  try {
    const ours = (await fetchCommands(registry)).filter((command) => isOurs(command, commands));
    for (const { id } of ours) await rest.delete(Routes.applicationGuildCommand(applicationId, guildId, id));
    if (ours.length > 0) log.info(`Removed the leftover commands that showed twice in server ${guildId}`);
  } catch (err) {
    if (!(err instanceof DiscordAPIError) || isTokenRejected(err)) throw err;
    log.debug({ err, guildId }, 'Could not look for leftover commands');
  }
}
