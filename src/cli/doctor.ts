import { type APIApplication, REST, Routes } from 'discord.js';
import { commands } from '../../commands/index.js';
import { explainRequest } from '../discord/connection-errors.js';
import { areCurrent, fetchCommands, inviteLink, type Registry } from '../discord/register.js';
import { Fatal } from '../util/fatal.js';
import { checkStore } from './check-store.js';
import { loadVariables, type Variables } from './env-file.js';
import { readSettings, readToken, type Settings } from './settings.js';

/** What a check found, and what later checks need from it. */
type Finding<T> = readonly [summary: string, value: T];

/** Checks the set-up without opening the gateway, so it is safe beside a running bot. */
export async function doctor(): Promise<void> {
  const config = await check('Settings', checkSettings);
  await check('Store', config && (async () => [await checkStore(config.settings), undefined]));
  const registry = await check('Token', config && (() => checkToken(config.variables, config.settings)));
  await check('Commands', registry && (() => checkCommands(registry)));
  if (registry) console.log(`\nInvite link: ${inviteLink(registry.applicationId)}`);
}

async function check<T>(name: string, run?: () => Promise<Finding<T>>): Promise<T | undefined> {
  if (!run) {
    console.log(`- ${name}: not checked until the problem above is mended`);
    return undefined;
  }
  try {
    const [summary, value] = await run();
    console.log(`✔ ${name}: ${summary}`);
    return value;
  } catch (error) {
    const { message, cure } = explainRequest(error);
    console.log(`✘ ${name}: ${message}\n  ${cure}`);
    process.exitCode = 1;
    return undefined;
  }
}

async function checkSettings(): Promise<Finding<{ variables: Variables; settings: Settings }>> {
  const variables = loadVariables();
  const settings = readSettings(variables);
  return [settings.revealBoards ? 'valid, but REVEAL_BOARDS is on' : 'valid', { variables, settings }];
}

async function checkToken(variables: Variables, { discord }: Settings): Promise<Finding<Registry>> {
  const rest = new REST({ retries: 1, ...(discord.apiUrl && { api: discord.apiUrl }) }).setToken(
    readToken(variables),
  );
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (application.interactions_endpoint_url) {
    throw new Fatal(
      'The token is good, but its app sends interactions to a web address instead of to this bot.',
      'In the developer portal, clear General Information > Interactions Endpoint URL.',
    );
  }
  return [
    `accepted for ${application.name}`,
    { rest, applicationId: application.id, guildId: discord.guildId },
  ];
}

async function checkCommands(registry: Registry): Promise<Finding<undefined>> {
  const { guildId } = registry;
  if (!areCurrent(await fetchCommands(registry), commands, guildId)) {
    throw new Fatal(
      'The slash commands are missing or out of date.',
      'Start the bot once, and it registers them.',
    );
  }
  if (!guildId) return ['registered everywhere', undefined];
  const global = await fetchCommands({ ...registry, guildId: undefined });
  if (global.some(({ name }) => commands.some(({ game }) => game.id === name))) {
    throw new Fatal(
      'The commands are registered both everywhere and in one server, where they show twice.',
      'Use a second app, with its own token, for development with DISCORD_GUILD_ID.',
    );
  }
  return [`registered in server ${guildId}`, undefined];
}
