import {
  type APIMessage,
  InteractionResponseType as Callback,
  DiscordAPIError,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RouteLike,
} from 'discord.js';
import type { Answer, MessageAnswer } from '../app/screen.js';
import type { EditOrder } from './edit-order.js';
import type { Packet } from './read-packet.js';
import { type Addresser, type MessageBody, renderForm, renderMessage } from './render.js';
import type { Series } from './series.js';

/** Half of Discord's three seconds. The rest is for the network, both ways. */
const DEFER_AFTER_MS = 1500;

const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/** What all answers share. */
export interface Outbox {
  readonly order: EditOrder;
  readonly series: Series;
}

/** Gets one answer to Discord: in one request if it comes in time, and after a defer if it does not. */
export class Responder {
  private readonly timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);
  private deferral?: Promise<unknown>;
  /** Whether Discord has taken the first callback, and whether that left a "thinking" message to fill in. */
  private acknowledged = false;
  private thinking = false;

  /** A deferred reply's visibility is fixed when it is deferred, so `expectsPrivate` has to be known ahead. */
  constructor(
    private readonly rest: REST,
    private readonly packet: Packet,
    private readonly outbox: Outbox,
    private readonly address: Addresser,
    private readonly expectsPrivate: boolean,
  ) {}

  async send(answer: Answer): Promise<void> {
    if ('form' in answer) return this.callBack(Callback.Modal, renderForm(answer.form, this.address));
    try {
      await this.deliver(answer);
    } catch (error) {
      // The callback was taken but its response lost, so discord.js sent it again. What follows it is still owed.
      if (!answer.followUp || codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)
        throw error;
      this.acknowledged = true;
    }
    if (answer.followUp) await this.send(answer.followUp);
  }

  private async deliver(answer: MessageAnswer): Promise<unknown> {
    const { rest, outbox } = this;
    const { place, series } = answer;
    const { message } = this.packet;
    const body = renderMessage(answer, this.address);
    if (place === 'last' && series && (await outbox.series.redrawLast(rest, series.name, body))) return;
    const sending =
      message && place === 'here' && !this.thinking
        ? outbox.order.run(message, (stamp) => this.update(stamped(body, stamp)))
        : this.post(body, answer);
    return series
      ? outbox.series.join(
          rest,
          series,
          sending.then((id) => this.messageRoute(id || undefined)),
        )
      : sending;
  }

  private async update(body: MessageBody): Promise<unknown> {
    if (!this.deferral) return this.callBack(Callback.UpdateMessage, body);
    await this.deferral;
    return this.rest.patch(this.messageRoute(), { body, auth: false });
  }

  /** Resolves to the message's id if it had to be a follow-up. */
  private async post(body: MessageBody, { place, ping }: MessageAnswer): Promise<string | undefined> {
    const privately = place === 'private';
    const message = privately ? { ...body, ...PRIVATE } : body;
    if (!this.deferral && !this.acknowledged) {
      await this.callBack(Callback.ChannelMessageWithSource, message);
      return undefined;
    }

    await this.deferral;
    if (this.thinking) {
      // Filling in the "thinking" message can neither change who sees it nor ping. A follow-up would only do
      // the same, so for those it has to go first.
      const fits = privately === this.expectsPrivate && !ping;
      if (fits) await this.rest.patch(this.messageRoute(), { body, auth: false });
      else await this.rest.delete(this.messageRoute(), { auth: false });
      this.thinking = false;
      if (fits) return undefined;
    }
    return ((await this.rest.post(this.webhookRoute(), { body: message, auth: false })) as APIMessage).id;
  }

  private defer(): void {
    this.thinking = this.expectsPrivate || !this.packet.message;
    const deferral = this.thinking
      ? this.callBack(Callback.DeferredChannelMessageWithSource, this.expectsPrivate ? PRIVATE : {})
      : this.callBack(Callback.DeferredMessageUpdate);
    // A defer can arrive although its request fails. If it did not, the late answer fails and is logged.
    this.deferral = deferral.catch(() => {});
  }

  private async callBack(type: Callback, data?: object): Promise<void> {
    clearTimeout(this.timer);
    const { id, token } = this.packet;
    await this.rest.post(`/interactions/${id}/${token}/callback`, { body: { type, data }, auth: false });
    this.acknowledged = true;
  }

  private webhookRoute(): RouteLike {
    return `/webhooks/${this.packet.application_id}/${this.packet.token}`;
  }

  private messageRoute(id = '@original'): RouteLike {
    return `${this.webhookRoute()}/messages/${id}`;
  }
}

function stamped(body: MessageBody, stamp: number): MessageBody {
  const [first] = body.components;
  return first ? { ...body, components: body.components.with(0, { id: stamp, ...first }) } : body;
}

function codeOf(error: unknown): unknown {
  return error instanceof DiscordAPIError ? error.code : undefined;
}

const BEYOND_ANSWERING: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
];

/** False when the error says that the interaction has expired, or has its answer already. */
export function canStillAnswer(error: unknown): boolean {
  return !BEYOND_ANSWERING.includes(codeOf(error));
}
