import {
  type APIMessage,
  InteractionResponseType as Callback,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  MessageFlags,
  type REST,
  type RouteLike,
} from 'discord.js';
import type { LiveSubject, Outlet, Receipt } from '../app/delivery.js';
import type { Origin } from '../app/request.js';
import { type Answer, type MessageAnswer, note } from '../app/screen.js';
import { MINUTE_MS } from '../core/days.js';
import { type Addresser, addresser } from './custom-id.js';
import type { Copy, Drawing, LiveMessages } from './live-messages.js';
import type { Packet } from './read-packet.js';
import { receiptFor, wasTaken } from './receipts.js';
import { type MessageBody, renderForm, renderMessage, stamped } from './render.js';

/** Half of Discord's three seconds. The rest is for the network, both ways. */
const DEFER_AFTER_MS = 1500;

const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/** Only the response tells for certain whether a new message is public. */
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

interface Posted {
  readonly id?: string;
  /** Where it can be edited or deleted. */
  readonly route: RouteLike;
  readonly isPrivate: boolean;
}

/** How old a pressed message's route may be before it is worth a further request to renew it. */
const RENEW_AFTER_MS = 5 * MINUTE_MS;

/** What a responder needs to know of its interaction, and whom to tell of a failure. */
export interface Incoming {
  readonly packet: Packet;
  readonly origin: Origin;
  readonly game: string;
  /** A deferred reply's visibility is fixed when it is deferred, so this has to be known ahead. */
  readonly expectsPrivate: boolean;
  onError(error: unknown): void;
}

/** Gets one interaction's answer to Discord: in one request if it comes in time, and after a defer if it does not. */
export class Responder implements Outlet {
  private readonly timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);
  private deferral?: Promise<unknown>;
  private hasCalledBack = false;
  /** Whether Discord has taken the first callback, and whether that left a "thinking" message to fill in. */
  private acknowledged = false;
  private thinking = false;

  private readonly address: Addresser;
  /** The subjects whose messages this interaction may have left behind. */
  private readonly touched = new Set<string>();

  constructor(
    private readonly rest: REST,
    private readonly live: LiveMessages,
    private readonly incoming: Incoming,
  ) {
    this.address = addresser(incoming.game, incoming.origin.user);
  }

  outdate(subject: LiveSubject): void {
    this.setDrawing(subject, true);
  }

  /** A deferred update is the one answer that gives a route to the pressed message and still allows a new one. */
  adopt(subject: LiveSubject): void {
    const { message, channel } = this.incoming.origin;
    if (!message || this.incoming.expectsPrivate || this.live.isRemoved(message.id)) return;
    this.touched.add(subject.name);
    if (this.live.ageOf(message.id) < RENEW_AFTER_MS) return;
    if (!this.deferral) this.defer();
    this.setDrawing(subject, false);
    this.live.note(message.id, {
      ...message,
      subject: subject.name,
      channel,
      route: this.messageRoute(),
      tick: Infinity,
    });
  }

  /** Redraws whatever this interaction has left behind. Never rejects. */
  async catchUp(): Promise<void> {
    const { message } = this.incoming.origin;
    if (message) this.live.markBehind(message.id);
    await Promise.all([...this.touched].map((subject) => this.live.catchUp(this.rest, subject)));
  }

  async send(answer: Answer): Promise<Receipt> {
    try {
      if ('form' in answer)
        await this.callBack(Callback.Modal, renderForm(answer.form, this.address, this.incoming.packet.id));
      else return await this.deliver(answer);
      return 'taken';
    } catch (error) {
      this.incoming.onError(error);
      const receipt = receiptFor(error, this.acknowledged);
      this.acknowledged ||= receipt === 'taken';
      return receipt;
    }
  }

  private async deliver(answer: MessageAnswer): Promise<Receipt> {
    const { rest, live } = this;
    const { user, channel, message } = this.incoming.origin;
    const notes = `notes ${user}`;
    const { place, ifHidden } = answer;
    const subject = answer.isNote ? notes : answer.subject?.name;
    if (subject) this.touched.add(subject);
    if (subject && place === 'unlessShown') {
      await live.catchUp(rest, subject);
      if (live.isShownIn(subject, channel)) return 'taken';
    }
    const tick = live.tick();
    const body = renderMessage(answer, this.address);
    // A message can be pressed just as a newer one takes its place. The answer then takes the place of that one.
    if (message && place === 'here' && !this.thinking && !live.isRemoved(message.id)) {
      await this.update(
        message.id,
        body,
        subject ? { ...message, subject, channel, route: this.messageRoute(), tick } : undefined,
      );
    } else {
      const { id, route, isPrivate } = await this.post(
        body,
        place === 'private' || (place === 'here' && message?.isPrivate === true),
        answer.ping,
      );
      if (isPrivate && ifHidden !== undefined) {
        await rest
          .patch(route, { body: renderMessage(note(ifHidden), this.address), auth: false })
          .catch(this.incoming.onError);
        return 'hidden';
      }
      if (subject && id) await live.replaceWith(rest, { id, subject, channel, isPrivate, route, tick });
    }
    if (answer.clearsNotes) await live.clear(rest, notes, channel);
    return 'taken';
  }

  private async update(id: string, body: MessageBody, copy: Copy | undefined): Promise<void> {
    const { rest, live } = this;
    const turnsIntoAnother = copy && (live.subjectOf(id) ?? copy.subject) !== copy.subject;
    const takeBack = live.note(id, copy);
    const send = async (stamp: number) => {
      if (!this.deferral) return this.callBack(Callback.UpdateMessage, stamped(body, stamp));
      await this.deferral;
      return rest.patch(this.messageRoute(), { body: stamped(body, stamp), auth: false });
    };
    await live.order.run(id, send, this.incoming.packet.message).catch((error) => {
      takeBack();
      throw error;
    });
    if (turnsIntoAnother) await live.replaceWith(rest, copy);
  }

  private setDrawing(
    { name, game, gapMs, draw, user = this.incoming.origin.user }: LiveSubject,
    hasChanged: boolean,
  ): void {
    this.touched.add(name);
    this.live.setDrawing(name, drawingOf(draw, addresser(game.id, user), gapMs), hasChanged);
  }

  private async post(body: MessageBody, privately: boolean, ping?: string): Promise<Posted> {
    const message = privately ? { ...body, ...PRIVATE } : body;
    const original = this.messageRoute();
    if (!this.deferral && !this.acknowledged) return this.postByCallback(message);

    await this.deferral;
    if (this.thinking) {
      // Filling in the "thinking" message can neither change who sees it nor ping. A follow-up would only do
      // the same, so for those it has to go first.
      const fits = privately === this.incoming.expectsPrivate && !ping;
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

  private async postByCallback(message: object): Promise<Posted> {
    const route = this.messageRoute();
    const isFirstCallback = !this.hasCalledBack;
    try {
      const result = await this.callBack(Callback.ChannelMessageWithSource, message);
      const { response_message_id: id, response_message_ephemeral } = (result as CallbackResult).interaction;
      return { id, route, isPrivate: Boolean(response_message_ephemeral) };
    } catch (error) {
      // The message is there, but the response that named it was lost.
      const found =
        isFirstCallback && wasTaken(error) && (await this.rest.get(route, { auth: false }).catch(() => {}));
      if (!found) throw error;
      this.incoming.onError(error);
      this.acknowledged = true;
      return postedAt(route, found as APIMessage);
    }
  }

  private defer(): void {
    this.thinking = this.incoming.expectsPrivate || !this.incoming.packet.message;
    const deferral = this.thinking
      ? this.callBack(Callback.DeferredChannelMessageWithSource, this.incoming.expectsPrivate ? PRIVATE : {})
      : this.callBack(Callback.DeferredMessageUpdate);
    // A defer can arrive although its request fails. If it did not, the late answer fails and is logged.
    this.deferral = deferral.catch(() => {});
  }

  private async callBack(type: Callback, data?: object): Promise<unknown> {
    clearTimeout(this.timer);
    this.hasCalledBack = true;
    const { id, token } = this.incoming.packet;
    const query = type === Callback.ChannelMessageWithSource ? WITH_RESPONSE : undefined;
    const route = `/interactions/${id}/${token}/callback` as const;
    const result = await this.rest.post(route, { body: { type, data }, query, auth: false });
    this.acknowledged = true;
    return result;
  }

  private webhookRoute(): RouteLike {
    return `/webhooks/${this.incoming.packet.application_id}/${this.incoming.packet.token}`;
  }

  private messageRoute(id = '@original'): RouteLike {
    return `${this.webhookRoute()}/messages/${id}`;
  }
}

/** It is kept for minutes, so it is made where it cannot hold on to the interaction. */
function drawingOf(draw: LiveSubject['draw'], address: Addresser, gapMs?: number): Drawing {
  return { gapMs, draw: async () => renderMessage(await draw(), address) };
}

function postedAt(route: RouteLike, { id, flags = 0 }: APIMessage): Posted {
  return { id, route, isPrivate: (flags & MessageFlags.Ephemeral) !== 0 };
}
