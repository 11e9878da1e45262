import { DiscordAPIError, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import type { GameInteraction } from './read-interaction.js';
import { type Addresser, type MessageBody, renderForm, renderMessage } from './render.js';
import type { Answer, MessageAnswer } from './screen.js';

/** Half of Discord's three seconds. The rest is for the network, both ways. */
const DEFER_AFTER_MS = 1500;

/** Gets one answer to Discord: in one request if it comes in time, and after a defer if it does not. */
export class Responder {
  private readonly timer: NodeJS.Timeout;
  private deferral?: Promise<unknown>;
  /** Whether a command's answer is expected to be private, which has to be said when it is deferred. */
  expectsPrivate = false;

  constructor(private readonly interaction: GameInteraction) {
    this.timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);
  }

  async send(answer: Answer, address: Addresser): Promise<void> {
    clearTimeout(this.timer);
    const { interaction, pressed } = this;
    if ('form' in answer) {
      if ('showModal' in interaction) await interaction.showModal(renderForm(answer.form, address));
      return;
    }
    const body = renderMessage(answer, address);
    if (this.deferral) await this.sendLate(answer.place, body);
    else if (pressed && answer.place === 'here') await pressed.update(body);
    else await interaction.reply(withVisibility(body, answer.place));
  }

  /** The interaction, if it came from a message that it can update. */
  private get pressed() {
    const { interaction } = this;
    if (interaction.isModalSubmit()) return interaction.isFromMessage() ? interaction : undefined;
    return 'update' in interaction ? interaction : undefined;
  }

  private defer(): void {
    const deferral =
      this.pressed?.deferUpdate() ??
      this.interaction.deferReply(this.expectsPrivate ? { flags: MessageFlags.Ephemeral } : {});
    // A defer can arrive although its request fails. If it did not, the late answer fails and is logged.
    this.deferral = deferral.catch(() => {});
  }

  private async sendLate(place: MessageAnswer['place'], body: MessageBody): Promise<void> {
    await this.deferral;
    const { webhook } = this.interaction;
    const fitsOriginal = this.pressed ? place === 'here' : (place === 'private') === this.expectsPrivate;
    if (fitsOriginal) {
      await webhook.editMessage('@original', body);
      return;
    }
    // A deferred reply's visibility is fixed, and a follow-up would only fill it in. It has to go first.
    if (!this.pressed) await webhook.deleteMessage('@original');
    await webhook.send(withVisibility(body, place));
  }
}

/** False when the error says that the interaction has expired, or has its answer already. */
export function canStillAnswer(error: unknown): boolean {
  const code = error instanceof DiscordAPIError ? error.code : undefined;
  return (
    code !== RESTJSONErrorCodes.UnknownInteraction &&
    code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged
  );
}

function withVisibility(
  body: MessageBody,
  place: MessageAnswer['place'],
): MessageBody & { flags?: MessageFlags.Ephemeral } {
  return place === 'private' ? { ...body, flags: MessageFlags.Ephemeral } : body;
}
