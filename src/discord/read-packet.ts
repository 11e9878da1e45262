import {
  type APIApplicationCommandInteraction,
  type APIInteractionDataResolved,
  type APIInteractionGuildMember,
  type APIMessage,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ButtonStyle,
  ChannelType,
  ComponentType,
  InteractionContextType,
  InteractionType,
  Locale,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { Origin, Request, Unusable } from '../app/context/request.js';
import type { Action } from '../app/screen/intent.js';
import { type Command, readCommand } from './command.js';
import { readCustomId } from './custom-id.js';
import { turnShownBy } from './row-ids.js';

/** The interactions that the bot's commands and controls can cause. */
export type Packet =
  APIApplicationCommandInteraction | APIMessageComponentInteraction | APIModalSubmitInteraction;

const THREADS: readonly unknown[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

const NUMBER = /^\d\d?$/;

/** What the value has to look like, for the actions that compute with it. */
const VALUE_FORMATS: Partial<Record<Action, RegExp>> = { column: NUMBER, row: NUMBER, square: /^\d_\d$/ };

export function readPacket(packet: Packet, commands: readonly Command[]): Request | Unusable {
  const origin = originOf(packet);

  if (packet.type === InteractionType.ApplicationCommand) {
    const { data } = packet;
    const command = commands.find(({ definition }) => definition.name === data.name);
    // A command with no game of its own is addressed as the first game's.
    const game = command?.game ?? commands[0]?.game;
    if (!command || !game || data.type !== ApplicationCommandType.ChatInput) return origin;
    const options = (data.options ?? []).map((option) => [
      option.name,
      'value' in option ? option.value : undefined,
    ]);
    const intent = readCommand(command, Object.fromEntries(options));
    const person = data.options?.find((option) => option.type === ApplicationCommandOptionType.User);
    if (!intent.ok) return { ...origin, refusal: intent };
    return {
      ...origin,
      ...intent.value,
      kind: intent.value.kind ?? 'ordinary',
      game,
      owner: origin.user,
      named: person && namedIn(person.value, data.resolved, packet.application_id),
    };
  }

  const control = readCustomId(packet.data.custom_id);
  const game = control && commands.find((command) => command.game?.id === control.game)?.game;
  if (!control || !game) return origin;
  const shownTurn = turnShownBy(packet.message);
  const { action, kind, owner, match, fromLeaderboard, turn = shownTurn } = control;
  const marked = action === 'row' ? markedColumn(packet.message) : undefined;
  const value = ('values' in packet.data ? packet.data.values[0] : control.value) ?? '';
  if (!action || VALUE_FORMATS[action]?.test(value) === false) return { ...origin, game, kind };
  const typed = packet.type === InteractionType.ModalSubmit ? typedInto(packet) : undefined;
  const intent = { action, kind, match, turn, value, fromLeaderboard };
  return Object.assign(origin, intent, { game, owner, shownTurn, typed, marked });
}

/** Most of a packet's fields are optional, and other servers for Discord's protocol leave out more. */
function originOf(packet: Packet): Origin {
  const { id, member, user = member?.user, channel, message } = packet;
  const owners = packet.authorizing_integration_owners;
  // A server that does not say how the app was installed knows no other way than into a server.
  const isInstalled = !owners || ApplicationIntegrationType.GuildInstall in owners;
  return {
    id,
    user: user?.id ?? '',
    name: displayName(user, member),
    username: user?.username,
    forcedPrivate: member && !isInstalled && !mayAnswerInPublic(member, channel?.type),
    installed: member && isInstalled,
    manager: member && may(member, PermissionFlagsBits.ManageGuild),
    managesMessages: member && may(member, PermissionFlagsBits.ManageMessages),
    timesOut: member && may(member, PermissionFlagsBits.ModerateMembers),
    // Discord also sends this one for a server that has never chosen.
    serverLocale: packet.guild_locale === Locale.EnglishUS ? undefined : packet.guild_locale,
    alone: packet.context === InteractionContextType.BotDM,
    locale: packet.locale,
    server: packet.guild_id ?? packet.guild?.id ?? null,
    // A packet that names no channel counts as a channel of its own, so that it disturbs no other's messages.
    channel: channel?.id ?? packet.channel_id ?? message?.channel_id ?? id,
    parent:
      (channel && THREADS.includes(channel.type) && 'parent_id' in channel && channel.parent_id) || undefined,
    isPrivateThread: channel?.type === ChannelType.PrivateThread,
    message: message && { id: message.id, isPrivate: ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0 },
  };
}

/** An app that only its user has installed needs that user's permissions. If they are not given, the answer will tell. */
function mayAnswerInPublic(member: APIInteractionGuildMember, channel?: ChannelType): boolean {
  const { UseExternalApps, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  if (!member.permissions) return true;
  const maySend =
    channel === undefined
      ? may(member, SendMessages | SendMessagesInThreads)
      : may(member, THREADS.includes(channel) ? SendMessagesInThreads : SendMessages);
  return maySend && may(member, UseExternalApps);
}

/** The column that the pad on this message shows as chosen. */
function markedColumn(message?: APIMessage): number | undefined {
  for (const row of message?.components ?? []) {
    for (const control of row.type === ComponentType.ActionRow ? row.components : []) {
      if (control.type === ComponentType.StringSelect) {
        const chosen = control.options.find((option) => option.default);
        return chosen && Number(chosen.value);
      }
      const id =
        'style' in control && control.style === ButtonStyle.Success && readCustomId(control.custom_id);
      if (id && id.action === 'column') return Number(id.value);
    }
  }
  return undefined;
}

/** Whether the member has any of these permissions. One whose permissions are not given has none. */
function may({ permissions }: APIInteractionGuildMember, anyOf: bigint): boolean {
  return (BigInt(permissions ?? 0) & (anyOf | PermissionFlagsBits.Administrator)) !== 0n;
}

function displayName(user?: APIUser, member?: { readonly nick?: string | null }): string {
  return member?.nick || user?.global_name || user?.username || '';
}

/** The option holds the person's id. Their name, and whether they are a bot, come only if the packet resolves it. */
function namedIn(
  id: string,
  resolved: APIInteractionDataResolved | undefined,
  application: string,
): Request['named'] {
  const user = resolved?.users?.[id];
  const is = id === application ? 'us' : user?.bot ? 'bot' : 'person';
  return { user: id, name: displayName(user, resolved?.members?.[id]), is };
}

function typedInto({ data }: APIModalSubmitInteraction): Record<string, string> {
  const typed: Record<string, string> = {};
  for (const label of data.components) {
    if (label.type === ComponentType.Label && label.component.type === ComponentType.TextInput)
      typed[label.component.custom_id] = label.component.value;
  }
  return typed;
}
