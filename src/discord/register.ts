import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  type REST,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import type { Command } from './command.js';

/** The keys that we set. Discord adds others, such as ids and versions, and leaves out `required: false`. */
const COMPARED = [
  ...['name', 'description', 'type', 'integration_types', 'contexts'],
  ...['options', 'required', 'choices', 'value', 'min_value', 'max_value', 'max_length'],
];

/** Where commands are registered: everywhere, or in one server. */
export interface Registry {
  readonly rest: REST;
  readonly applicationId: string;
  readonly guildId?: string;
}

export async function fetchCommands(registry: Registry): Promise<APIApplicationCommand[]> {
  return (await registry.rest.get(routeOf(registry))) as APIApplicationCommand[];
}

export function areCurrent(
  registered: readonly APIApplicationCommand[],
  commands: readonly Command[],
  guildId?: string,
): boolean {
  const theirs = registered.filter((command) => !isEntryPoint(command));
  const digest = (list: readonly object[]) => list.map((command) => essentials(command, guildId)).sort();
  return isDeepStrictEqual(digest(theirs), digest(definitions(commands, guildId)));
}

/** Replaces the registered commands if they differ from ours, and tells whether they did. */
export async function registerCommands(registry: Registry, commands: readonly Command[]): Promise<boolean> {
  const registered = await fetchCommands(registry);
  if (areCurrent(registered, commands, registry.guildId)) return false;
  // Discord refuses a bulk overwrite that would drop an app's Entry Point command.
  const body = [...definitions(commands, registry.guildId), ...registered.filter(isEntryPoint)];
  await registry.rest.put(routeOf(registry), { body });
  return true;
}

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;
}

function definitions(
  commands: readonly Command[],
  guildId?: string,
): RESTPostAPIApplicationCommandsJSONBody[] {
  const all = commands.map(({ definition }) => definition.toJSON());
  return guildId ? all.map(withoutGlobalFields) : all;
}

function withoutGlobalFields<T extends object>(command: T): T {
  return { ...command, integration_types: undefined, contexts: undefined };
}

function essentials(command: object, guildId?: string): string {
  const comparable = guildId ? withoutGlobalFields(command) : command;
  const withoutDefaults = JSON.stringify(comparable, (_, value) =>
    value === false || value === null ? undefined : value,
  );
  return JSON.stringify(JSON.parse(withoutDefaults), COMPARED);
}

function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

function routeOf({ applicationId, guildId }: Registry): `/${string}` {
  return guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
}
