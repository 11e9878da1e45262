import { type APIApplication, type APIGatewayBotInfo, type REST, Routes } from 'discord.js';
import { commands } from '../../commands/index.js';
import {
  endpointMistake,
  fetchApplication,
  installsOf,
  installWarning,
  inviteLines,
  linksWarning,
} from '../discord/application.js';
import { explainRequest } from '../discord/connection-errors.js';
import { spentLimit } from '../discord/logins.js';
import { areCurrent, fetchCommands, isOurs, type Registry } from '../discord/register.js';
import { Timekeeper } from '../discord/timekeeper.js';
import { Clock } from '../util/clock.js';
import { Fatal } from '../util/fatal.js';
import { loadVariables } from './env-file.js';
import type { Variables } from './env-syntax.js';
import { examineStore } from './examine-store.js';
import { readSettings, type Settings } from './settings.js';
import { remarksOnSettings } from './settings-remarks.js';
import { readToken } from './token.js';

/** What a check found, and what later checks need from it. */
type Finding<T> = readonly [summary: string, value: T];

interface Access extends Registry {
  readonly application: APIApplication;
  /** What Discord's responses have shown so far. */
  readonly warnings: readonly string[];
}

/** Checks the set-up without opening the gateway, so it is safe beside a running bot. */
export async function doctor(): Promise<void> {
  const config = await check('Settings', checkSettings);
  await check(
    'Store',
    config && (async () => [await examineStore(config.settings, config.variables), undefined]),
  );
  const access = await check('Token', config && (() => checkToken(config.variables, config.settings)));
  await check('Logins', config && access && (() => checkLogins(access.rest, config.settings)));
  await check('Commands', access && (() => checkCommands(access)));
  if (!access) return;
  for (const warning of [
    ...access.warnings,
    installWarning(access.application),
    linksWarning(access.application),
  ])
    if (warning) console.log(`! ${warning}`);
  console.log(`\n${inviteLines(access.application).join('\n')}`);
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
  const { zone, warnings } = remarksOnSettings(settings, variables);
  return [[`valid. ${zone}`, ...warnings].join('\n! '), { variables, settings }];
}

async function checkToken(variables: Variables, { discord }: Settings): Promise<Finding<Access>> {
  const warnings: string[] = [];
  const connection = { ...discord, token: readToken(variables) };
  const { rest } = new Timekeeper(connection, new Clock(), (warning) => warnings.push(warning));
  const application = await fetchApplication(rest);
  const mistake = endpointMistake(application);
  if (mistake) throw mistake;
  return [
    `accepted for ${application.name}`,
    {
      rest,
      application,
      warnings,
      applicationId: application.id,
      guildId: discord.guildId,
      installs: installsOf(application),
    },
  ];
}

async function checkLogins(rest: REST, { discord }: Settings): Promise<Finding<undefined>> {
  const { shards, session_start_limit: limit } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const spent = spentLimit(limit, discord.shards?.ids.length ?? shards);
  if (spent) throw spent;
  return [`${limit.remaining} of ${limit.total} left today`, undefined];
}

async function checkCommands(registry: Registry): Promise<Finding<undefined>> {
  const { guildId } = registry;
  if (!areCurrent(await fetchCommands(registry), commands, registry)) {
    throw new Fatal(
      'The slash commands are missing or out of date.',
      'Start the bot once, and it registers them.',
    );
  }
  if (!guildId) return ['registered everywhere', undefined];
  const global = await fetchCommands({ ...registry, guildId: undefined });
  if (global.some((command) => isOurs(command, commands))) {
    throw new Fatal(
      'The commands are registered both everywhere and in one server, where they show twice.',
      'Use a second app, with its own token, for development with DISCORD_GUILD_ID.',
    );
  }
  return [`registered in server ${guildId}`, undefined];
}
