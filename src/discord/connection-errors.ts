import { DiscordAPIError, DiscordjsErrorCodes, GatewayCloseCodes } from 'discord.js';
import { Fatal, messageOf } from '../util/fatal.js';

function rejectedToken(): Fatal {
  return new Fatal(
    'Discord rejected the token in DISCORD_TOKEN.',
    'Open your app at https://discord.com/developers/applications, choose Bot > Reset Token, and use the new one.',
  );
}

/** Explains a close code after which discord.js does not reconnect. */
export function explainClose(code: number): Fatal {
  if (code === GatewayCloseCodes.AuthenticationFailed) return rejectedToken();
  const aboutShards = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  return new Fatal(
    `Discord closed the gateway for good, with code ${code} (${GatewayCloseCodes[code] ?? 'unknown'}).`,
    aboutShards
      ? 'Raise SHARD_COUNT and check SHARD_IDS, or remove both to follow Discord’s advice.'
      : 'Update the bot, and check any proxy named in DISCORD_API_URL.',
  );
}

/** Explains a failure to log in or to reach the commands. */
export function explainRequest(error: unknown): Fatal {
  if (error instanceof Fatal) return error;
  const status = error instanceof DiscordAPIError ? error.status : undefined;
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (status === 401 || code === DiscordjsErrorCodes.TokenInvalid) return rejectedToken();
  if (
    error instanceof DiscordAPIError &&
    error.url.includes('/guilds/') &&
    (status === 403 || status === 404)
  ) {
    return new Fatal(
      'The bot is not in the server that DISCORD_GUILD_ID names.',
      'Invite it there, or remove DISCORD_GUILD_ID to register the commands everywhere.',
    );
  }
  return new Fatal(
    `Could not talk to Discord: ${messageOf(error)}`,
    'Check the network, and DISCORD_API_URL if you set it, then try again.',
  );
}
