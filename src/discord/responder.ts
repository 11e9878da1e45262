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
import type { Remover } from './series.js';

/** Half of Discord's three seconds. The rest is for the network, both ways. */
const DEFER_AFTER_MS = 1500;

const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/** Gets one answer to Discord: in one request if it comes in time, and after a defer if it does not. */
export class Responder {
  private readonly timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);
  private deferral?: Promise<unknown>;
  /** Whether Discord has taken the first callback, and whether that left a "thinking" message to fill in. */
  private acknowledged = false;
  private thinking = false;
  private postedId = '@original';

  /** A deferred reply's visibility is fixed when it is deferred, so `expectsPrivate` has to be known ahead. */
  constructor(
    private readonly rest: REST,
    private readonly packet: Packet,
    private readonly order: EditOrder,
    private readonly address: Addresser,
    private readonly expectsPrivate: boolean,
  ) {}

  async send(answer: Answer): Promise<void> {
    if ('form' in answer) {
      await this.callBack(Callback.Modal, renderForm(answer.form, this.address));
      return;
    }
    const { message } = this.packet;
    const body = renderMessage(answer, this.address);
    if (message && answer.place === 'here' && !this.thinking)
      await this.order.run(message, (stamp) => this.update(stamped(body, stamp)));
    else await this.post(body, answer);
    if (answer.followUp) await this.send(answer.followUp);
  }

  /** For the message that was posted. It holds on to nothing else of the interaction. */
  remover(): Remover {
    return removerOf(this.rest, this.messageRoute(this.postedId));
  }

  private async update(body: MessageBody): Promise<unknown> {
    if (!this.deferral) return this.callBack(Callback.UpdateMessage, body);
    await this.deferral;
    return this.rest.patch(this.messageRoute(), { body, auth: false });
  }

  private async post(body: MessageBody, { place, ping }: MessageAnswer): Promise<unknown> {
    const privately = place === 'private';
    const message = privately ? { ...body, ...PRIVATE } : body;
    if (!this.deferral && !this.acknowledged)
      return this.callBack(Callback.ChannelMessageWithSource, message);

    await this.deferral;
    if (this.thinking) {
      // Filling in the "thinking" message can neither change who sees it nor ping. A follow-up would only do
      // the same, so for those it has to go first.
      const fits = privately === this.expectsPrivate && !ping;
      if (fits) await this.rest.patch(this.messageRoute(), { body, auth: false });
      else await this.rest.delete(this.messageRoute(), { auth: false });
      this.thinking = false;
      if (fits) return;
    }
    this.postedId = (
      (await this.rest.post(this.webhookRoute(), { body: message, auth: false })) as APIMessage
    ).id;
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

function removerOf(rest: REST, route: RouteLike): Remover {
  return () => rest.delete(route, { auth: false });
}

function stamped(body: MessageBody, stamp: number): MessageBody {
  const [first] = body.components;
  return first ? { ...body, components: body.components.with(0, { ...first, id: stamp }) } : body;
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
