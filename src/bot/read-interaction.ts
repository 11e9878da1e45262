import type {
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import type { Game } from '../core/game.js';
import type { Command } from './command.js';
import { packSettings, readCustomId } from './custom-id.js';
import { type Answer, note } from './screen.js';
import { formFor } from './screens/forms.js';
import { notYourGame, unknownControl } from './screens/trouble.js';
import type { Request } from './session.js';

export type GameInteraction =
  ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** A request for the player's queue, or an answer that needs no store. */
export type Reading = Request | { readonly game?: Game; readonly answer: Answer };

export function readInteraction(interaction: GameInteraction, commands: readonly Command[]): Reading {
  const origin = { id: interaction.id, user: interaction.user.id };
  const commandNamed = (name?: string) => commands.find(({ game }) => game.id === name);
  const unknown = () => ({ answer: unknownControl(commands.map(({ game }) => game)) });

  if ('commandName' in interaction) {
    const command = commandNamed(interaction.commandName);
    if (!command) return unknown();
    const intent = command.handle(interaction.options);
    return intent.ok ? { ...intent.value, ...origin, game: command.game } : { answer: note(intent.reason) };
  }

  const control = readCustomId(interaction.customId);
  const game = commandNamed(control?.game)?.game;
  if (!control || !game) return unknown();
  if (control.owner !== origin.user) return { game, answer: notYourGame(game) };

  const { action, match, turn } = control;
  const value = enteredValue(interaction) ?? control.value ?? '';
  if ((action === 'aim' || action === 'commit') && !/^(0|-?[1-9]\d?)$/.test(value)) return unknown();
  const request = { action, match, turn, value, id: origin.id, user: origin.user, game };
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
