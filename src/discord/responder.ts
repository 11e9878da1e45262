import {
  type APIMessage,
  InteractionResponseType as Callback,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  DiscordAPIError,
  MessageFlags,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  type RouteLike,
} from 'discord.js';
import type { Outlet, Receipt } from '../app/delivery.js';
import { type Answer, type MessageAnswer, note } from '../app/screen.js';
import type { Addresser } from './custom-id.js';
import type { EditOrder } from './edit-order.js';
import type { Packet } from './read-packet.js';
import { type MessageBody, renderForm, renderMessage } from './render.js';
import type { Series } from './series.js';

/** Half of Discord's three seconds. The rest is for the network, both ways. */
const DEFER_AFTER_MS = 1500;

const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/** Only the response tells for certain whether a new message is public. */
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

const EXPIRED: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.UnknownWebhook,
];

interface Posted {
  readonly id?: string;
  /** Where it can be edited or deleted. */
  readonly route: RouteLike;
  readonly isPrivate: boolean;
}

/** What all answers share. */
export interface Outbox {
  readonly order: EditOrder;
  readonly series: Series;
}

/** Gets one interaction's answer to Discord: in one request if it comes in time, and after a defer if it does not. */
export class Responder implements Outlet {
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
    private readonly onError: (error: unknown) => void,
  ) {}

  async send(answer: Answer): Promise<Receipt> {
    try {
      if ('form' in answer)
        await this.callBack(Callback.Modal, renderForm(answer.form, this.address, this.packet.id));
      else return await this.deliver(answer);
      return 'taken';
    } catch (error) {
      this.onError(error);
      const receipt = receiptFor(error, this.acknowledged);
      this.acknowledged ||= receipt === 'taken';
      return receipt;
    }
  }

  private async deliver(answer: MessageAnswer): Promise<Receipt> {
    const { rest, outbox } = this;
    const { place, series, ifHidden } = answer;
    const { message } = this.packet;
    const body = renderMessage(answer, this.address);
    if (place === 'last' && series && (await outbox.series.redrawLast(rest, series.name, body)))
      return 'taken';
    const sending: Promise<Posted> =
      message && place === 'here' && !this.thinking
        ? outbox.order
            .run(message, (stamp) => this.update(stamped(body, stamp)))
            .then(() => ({ route: this.messageRoute(), isPrivate: false }))
        : this.post(body, answer);
    if (series)
      await outbox.series.join(
        rest,
        series,
        sending.then(({ route }) => route),
      );
    const { route, isPrivate } = await sending;
    if (!isPrivate || ifHidden === undefined) return 'taken';
    await rest
      .patch(route, { body: renderMessage(note(ifHidden), this.address), auth: false })
      .catch(this.onError);
    return 'hidden';
  }

  private async update(body: MessageBody): Promise<unknown> {
    if (!this.deferral) return this.callBack(Callback.UpdateMessage, body);
    await this.deferral;
    return this.rest.patch(this.messageRoute(), { body, auth: false });
  }

  private async post(body: MessageBody, { place, ping }: MessageAnswer): Promise<Posted> {
    const privately = place === 'private';
    const message = privately ? { ...body, ...PRIVATE } : body;
    const original = this.messageRoute();
    if (!this.deferral && !this.acknowledged) {
      const result = await this.callBack(Callback.ChannelMessageWithSource, message);
      const { response_message_id: id, response_message_ephemeral } = (result as CallbackResult).interaction;
      return { id, route: original, isPrivate: Boolean(response_message_ephemeral) };
    }

    await this.deferral;
    if (this.thinking) {
      // Filling in the "thinking" message can neither change who sees it nor ping. A follow-up would only do
      // the same, so for those it has to go first.
      const fits = privately === this.expectsPrivate && !ping;
      const filled = await (fits
        ? this.rest.patch(original, { body, auth: false })
        : this.rest.delete(original, { auth: false }));
      this.thinking = false;
      if (fits) return postedAt(original, filled as APIMessage);
    }
    const followUp = (await this.rest.post(this.webhookRoute(), {
      body: message,
      auth: false,
    })) as APIMessage;
    return postedAt(this.messageRoute(followUp.id), followUp);
  }

  private defer(): void {
    this.thinking = this.expectsPrivate || !this.packet.message;
    const deferral = this.thinking
      ? this.callBack(Callback.DeferredChannelMessageWithSource, this.expectsPrivate ? PRIVATE : {})
      : this.callBack(Callback.DeferredMessageUpdate);
    // A defer can arrive although its request fails. If it did not, the late answer fails and is logged.
    this.deferral = deferral.catch(() => {});
  }

  private async callBack(type: Callback, data?: object): Promise<unknown> {
    clearTimeout(this.timer);
    const { id, token } = this.packet;
    const query = type === Callback.ChannelMessageWithSource ? WITH_RESPONSE : undefined;
    const route = `/interactions/${id}/${token}/callback` as const;
    const result = await this.rest.post(route, { body: { type, data }, query, auth: false });
    this.acknowledged = true;
    return result;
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

function postedAt(route: RouteLike, { id, flags = 0 }: APIMessage): Posted {
  return { id, route, isPrivate: (flags & MessageFlags.Ephemeral) !== 0 };
}

function receiptFor(error: unknown, wasFollowUp: boolean): Receipt {
  if (error instanceof RateLimitError) return 'expired';
  if (!(error instanceof DiscordAPIError)) return wasFollowUp ? 'unsure' : 'refused';
  // The callback was taken but its response was lost, so it was sent again.
  if (error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return 'taken';
  return EXPIRED.includes(error.code) ? 'expired' : 'refused';
}
