import {
  DiscordAPIError,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { EditOrder } from './edit-order.js';
import type { GameInteraction } from './read-interaction.js';
import { type Addresser, type MessageBody, renderForm, renderMessage } from './render.js';
import type { Answer } from './screen.js';

/** Half of Discord's three seconds. The rest is for the network, both ways. */
const DEFER_AFTER_MS = 1500;

const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

type Press = MessageComponentInteraction | ModalMessageModalSubmitInteraction;

/** Gets one answer to Discord: in one request if it comes in time, and after a defer if it does not. */
export class Responder {
  /** Whether a command's answer is expected to be private, which has to be said when it is deferred. */
  expectsPrivate = false;
  /** The interaction, if it came from a message that it can update. */
  private readonly press?: Press;
  private readonly timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);
  private deferral?: Promise<unknown>;

  constructor(
    private readonly interaction: GameInteraction,
    private readonly order: EditOrder,
  ) {
    if (interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage()))
      this.press = interaction;
  }

  async send(answer: Answer, address: Addresser): Promise<void> {
    const { interaction, press } = this;
    if ('form' in answer) {
      clearTimeout(this.timer);
      if ('showModal' in interaction) await interaction.showModal(renderForm(answer.form, address));
      return;
    }
    const body = renderMessage(answer, address);
    if (press && answer.place === 'here')
      await this.order.run(press.message, body, () => this.update(press, body));
    else await this.post(body, answer.place === 'private');
  }

  private update(press: Press, body: MessageBody): Promise<unknown> {
    clearTimeout(this.timer);
    return this.deferral?.then(() => press.webhook.editMessage('@original', body)) ?? press.update(body);
  }

  private async post(body: MessageBody, privately: boolean): Promise<unknown> {
    clearTimeout(this.timer);
    const message = privately ? { ...body, ...PRIVATE } : body;
    if (!this.deferral) return this.interaction.reply(message);

    await this.deferral;
    const { webhook } = this.interaction;
    if (!this.press) {
      if (privately === this.expectsPrivate) return webhook.editMessage('@original', body);
      // A deferred reply's visibility is fixed, and a follow-up would only fill it in. It has to go first.
      await webhook.deleteMessage('@original');
    }
    return webhook.send(message);
  }

  private defer(): void {
    const deferral =
      this.press?.deferUpdate() ?? this.interaction.deferReply(this.expectsPrivate ? PRIVATE : {});
    // A defer can arrive although its request fails. If it did not, the late answer fails and is logged.
    this.deferral = deferral.catch(() => {});
  }
}

const BEYOND_ANSWERING: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
];

/** False when the error says that the interaction has expired, or has its answer already. */
export function canStillAnswer(error: unknown): boolean {
  return !(error instanceof DiscordAPIError && BEYOND_ANSWERING.includes(error.code));
}
