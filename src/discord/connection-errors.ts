import {
  DiscordAPIError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  HTTPError,
  RateLimitError,
} from 'discord.js';
import { Fatal, messageOf } from '../util/fatal.js';

export function rejectedToken(): Fatal {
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

export function isTokenRejected(error: unknown): boolean {
  if (error instanceof DiscordAPIError) return error.status === 401;
  return error instanceof Error && 'code' in error && error.code === DiscordjsErrorCodes.TokenInvalid;
}

/** Explains a failed request that would fail again however often it was sent. */
export function incurable(error: unknown): Fatal | undefined {
  if (error instanceof Fatal) return error;
  if (isTokenRejected(error)) return rejectedToken();
  if (!(error instanceof DiscordAPIError)) return undefined;
  // A refusal with no code of Discord's comes from something in between, such as a firewall, and may pass.
  if (!(Number(error.code) > 0)) {
    if (error.status !== 404 || error.url.startsWith('https://discord.com/')) return undefined;
    return new Fatal(
      'The address in DISCORD_API_URL answers 404 Not Found, so Discord’s API is not there.',
      'Remove DISCORD_API_URL, or correct it. It usually ends in /api, with no version.',
    );
  }
  if (error.url.includes('/guilds/') && (error.status === 403 || error.status === 404)) {
    return new Fatal(
      'The bot is not in the server that DISCORD_GUILD_ID names.',
      'Invite it there, or remove DISCORD_GUILD_ID to register the commands everywhere.',
    );
  }
  return new Fatal(
    `Discord refused a request, with code ${error.code}: ${error.message.replaceAll('\n', ' ')}`,
    'Check the app in the developer portal, and update the bot.',
  );
}

/** A few words on a failure that may pass. */
export function causeOf(error: unknown): string {
  if (error instanceof RateLimitError) return 'Discord is rate-limiting this bot or its address';
  if (error instanceof HTTPError || error instanceof DiscordAPIError)
    return `the answer was HTTP ${error.status}`;
  if (/certificate (has expired|is not yet valid)/.test(messageOf(error)))
    return `${messageOf(error)}. Check this machine’s clock, which TLS goes by`;
  // Nothing answered, which is what a network that allows only its proxy looks like.
  const hasProxy = process.env.HTTPS_PROXY || process.env.https_proxy;
  return `${messageOf(error)}${hasProxy ? '. HTTPS_PROXY is set, but the bot does not use it, and needs a direct connection' : ''}`;
}

/** Explains any failed request, for a caller that does not try again. */
export function explainRequest(error: unknown): Fatal {
  return (
    incurable(error) ??
    new Fatal(
      `Could not talk to Discord: ${causeOf(error)}`,
      'Check https://discordstatus.com, the network, and DISCORD_API_URL if you set it, then try again.',
    )
  );
}
