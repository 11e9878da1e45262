import type {
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import { MessageFlags } from 'discord.js';
import type { Game } from '../core/game.js';
import { type Command, readCommand } from './command.js';
import { ANYONE, DAILY_PREFIX, packSettings, readCustomId } from './custom-id.js';
import { type Answer, note } from './screen.js';
import { formFor } from './screens/forms.js';
import { notYourGame, unknownControl } from './screens/trouble.js';
import type { Request } from './session.js';

export type GameInteraction =
  ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** A request for the player's queue, or an answer that needs no store. */
export type Reading = Request | { readonly game?: Game; readonly answer: Answer };

export function readInteraction(interaction: GameInteraction, commands: readonly Command[]): Reading {
  const { id, guildId: server } = interaction;
  const user = interaction.user.id;
  const commandNamed = (name?: string) => commands.find(({ game }) => game.id === name);
  const unknown = () => ({ answer: unknownControl(commands.map(({ game }) => game)) });

  if ('commandName' in interaction) {
    const command = commandNamed(interaction.commandName);
    if (!command) return unknown();
    const intent = readCommand(command, interaction.options);
    return intent.ok
      ? { ...intent.value, id, user, server, game: command.game, onPrivateMessage: false }
      : { answer: note(intent.reason) };
  }

  const control = readCustomId(interaction.customId);
  const game = commandNamed(control?.game)?.game;
  if (!control || !game) return unknown();
  if (control.owner !== user && control.owner !== ANYONE) return { game, answer: notYourGame(game) };

  const { action, match, turn } = control;
  const value = enteredValue(interaction) ?? control.value ?? '';
  if ((action === 'aim' || action === 'commit') && !/^(0|-?[1-9]\d?)$/.test(value)) return unknown();
  const daily = action === 'daily' || match?.startsWith(DAILY_PREFIX) === true;
  const onPrivateMessage = interaction.message?.flags.has(MessageFlags.Ephemeral) === true;
  const request = { action, match, turn, value, id, user, server, game, daily, onPrivateMessage };
  const form = interaction.isModalSubmit() ? undefined : formFor(request);
  return form ? { game, answer: { form } } : request;
}

function enteredValue(interaction: MessageComponentInteraction | ModalSubmitInteraction): string | undefined {
  if (interaction.isStringSelectMenu()) return interaction.values[0];
  if (!interaction.isModalSubmit()) return undefined;
  const typed: Record<string, string> = {};
  for (const [name, field] of interaction.fields.fields)
    if ('value' in field) typed[name] = String(field.value);
  return typed.text ?? packSettings(typed);
}
