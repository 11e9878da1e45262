import { InteractionResponseType as Callback, MessageFlags } from 'discord.js';
import type { Send, Target } from '../app/context/outcome.js';
import type { Origin } from '../app/context/request.js';
import { keyOfSubject, type Subject } from '../app/context/subject.js';
import type { Receipt, Responder } from '../app/press/responder.js';
import type { Form, Screen } from '../app/screen/screen.js';
import { MINUTE_MS } from '../core/days.js';
import { type Addresser, addresser } from './custom-id.js';
import type { Edit } from './edit-order.js';
import { jsonOf, withJson } from './json.js';
import type { Drawn, LiveMessages } from './live-messages.js';
import { outlasting } from './rate-limits.js';
import { hasNoCallback, mayHaveShown, receiptFor } from './receipts.js';
import { type MessageBody, renderForm, renderMessage } from './render.js';
import type { Posted, Webhook } from './webhook.js';

/** Half of Discord's three seconds. The rest is for the network, both ways. */
const DEFER_AFTER_MS = 1500;

const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/** Only the response tells for certain whether a new message is public. */
const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** How old a pressed message's route may be before it is worth a further request to renew it. */
const RENEW_AFTER_MS = 5 * MINUTE_MS;

/**
 * What a responder needs from its interaction, and whom to tell of a failure. The packet itself is large, so it is not
 * kept.
 */
export interface Incoming {
  readonly origin: Origin;
  readonly token: string;
  readonly webhook: Webhook;
  /** The stamp of the last edit to land on the pressed message (see `EditOrder`). */
  readonly stamp?: number;
  readonly game: string;
  /** A deferred reply's visibility is fixed when it is deferred, so this has to be known ahead. */
  readonly expectsPrivate: boolean;
  onError(error: unknown): void;
}

/** Gets one interaction's answer to Discord: in one request if it comes in time, and after a defer if it does not. */
export class InteractionResponder implements Responder {
  private readonly timer = setTimeout(() => this.defer(), DEFER_AFTER_MS);
  /** How the interaction's single callback was used. `thinking` is a deferred reply that has yet to be filled in. */
  private callback: 'unspent' | 'thinking' | 'deferredUpdate' | 'spent' = 'unspent';
  private deferral?: Promise<unknown>;
  private readonly address: Addresser;
  /** The subjects whose other messages may be out of date because of this interaction. */
  private readonly touched = new Set<string>();
  private asOf?: number;
  private hasChanged = false;

  constructor(
    private readonly live: LiveMessages,
    private readonly incoming: Incoming,
  ) {
    this.address = addresser(incoming.game, incoming.origin.user);
  }

  committed(changed: readonly Subject[]): void {
    const keys = changed.map(keyOfSubject);
    for (const key of keys) this.touched.add(key);
    this.asOf = this.live.countAction(keys);
    this.hasChanged ||= keys.length > 0;
  }

  /** A deferred update is the only first answer that lets the bot edit the pressed message and still send a new one. */
  keepPressedEditable(subject: Subject): void {
    const { live, incoming } = this;
    const { message } = incoming.origin;
    if (!message || incoming.expectsPrivate || live.isRemoved(message.id)) return;
    const name = keyOfSubject(subject);
    this.touched.add(name);
    if (live.ageOf(message.id) < RENEW_AFTER_MS) return;
    if (this.callback === 'unspent') this.defer();
    // The route works once the deferral has landed, so a redraw waits for that.
    void live.order.run(message.id, async () => this.deferral);
    live.keep(this.drawn(this.pressed(message), name, { subject }, 0), false);
  }

  /** Call this last. It redraws the messages that this interaction made outdated, and deletes its player's old note. */
  finish(): void {
    const { live, asOf = 0 } = this;
    for (const key of this.touched) void live.catchUp(key);
    if (this.hasChanged) live.clear(this.notesName(), this.incoming.origin.channel, asOf);
  }

  openForm(form: Form): Promise<Receipt> {
    const modal = renderForm(form, this.address, this.incoming.origin.id);
    return this.receiptOf(this.callBack(Callback.Modal, jsonOf(modal)).then(() => 'taken'));
  }

  /** This is deliberately not `async`. That would keep the screen's objects alive until Discord has answered. */
  send(screen: Screen, send: Send, ifHidden?: string): Promise<Receipt> {
    const { show, place, ping } = send;
    const { message } = this.incoming.origin;
    const key = 'subject' in show ? keyOfSubject(show.subject) : undefined;
    if (key) this.touched.add(key);
    if ('note' in show && show.about) this.touched.add(keyOfSubject(show.about[0]));
    const isNote = place === 'note' || ('note' in show && message?.isPrivate === true);
    const name = isNote ? this.notesName() : 'report' in show ? show.liveName : key;
    const body = renderMessage(screen, this.address, ping);

    const canUpdate = this.callback === 'unspent' || this.callback === 'deferredUpdate';
    // The pressed message may have just been deleted in favour of a newer one. Then the answer has to be a new message.
    return this.receiptOf(
      message && place === 'here' && canUpdate && !this.live.isRemoved(message.id)
        ? this.update(message, this.live.order.prepare(body), show, name)
        : this.postAnew(body, send, name, ifHidden),
    );
  }

  private receiptOf(sending: Promise<Receipt>): Promise<Receipt> {
    return sending.catch((error) => {
      this.incoming.onError(error);
      return receiptFor(error);
    });
  }

  private async postAnew(
    body: MessageBody,
    { show, place, ping }: Send,
    name?: string,
    ifHidden?: string,
  ): Promise<Receipt> {
    const { live, incoming } = this;
    const { channel, message } = incoming.origin;
    if (name && place === 'unlessShown' && (await live.isShownIn(name, channel))) return 'taken';
    const privately =
      place === 'here' ? message?.isPrivate === true : place === 'private' || place === 'note';
    const posted = await this.post(body, privately, ping);
    if (!posted) return 'refused';
    if (posted.isPrivate && ifHidden !== undefined) {
      await incoming.webhook
        .edit(posted.route, renderMessage({ text: ifHidden }, this.address))
        .catch(incoming.onError);
      return 'hidden';
    }
    // A response need not say that a message is private, but one that was sent as private is.
    const isPrivate = posted.isPrivate || privately;
    if (name && posted.id) live.keep(this.drawn({ ...posted, isPrivate }, name, show), true);
    return 'taken';
  }

  private async update(
    message: Omit<Posted, 'route'>,
    { stamp, json }: Edit,
    show: Target,
    name?: string,
  ): Promise<Receipt> {
    const { live, incoming } = this;
    const { webhook } = incoming;
    const { id } = message;
    const asOf = this.answeredAsOf();
    let tries = 0;
    const edit = async () => {
      if (this.callback === 'unspent') return this.callBack(Callback.UpdateMessage, json);
      await this.deferral;
      // While this edit waited out a rate limit, a later press may have drawn the message. Then it must not be sent.
      return (tries++ > 0 && live.isAhead(id, asOf)) || webhook.rest.patch(webhook.original, withJson(json));
    };
    live.expect(id, asOf);
    try {
      await outlasting(webhook.givenAt, () => live.order.run(id, edit, stamp, incoming.stamp));
    } catch (error) {
      // The edit failed, so have a redraw make up for it. That uses an earlier interaction's token, if there is one.
      const route = live.routeOf(id) ?? (mayHaveShown(error) ? webhook.original : undefined);
      live.expect(id, 0);
      if (name && route && 'subject' in show)
        live.keep(this.drawn({ ...message, route }, name, show, 0), false);
      else live.forget(id);
      throw error;
    }
    if (name) live.keep(this.drawn(this.pressed(message), name, show), false);
    else live.forget(id);
    return 'taken';
  }

  private pressed({ id, isPrivate }: Omit<Posted, 'route'>): Posted {
    return { id, isPrivate, route: this.incoming.webhook.original };
  }

  private drawn(
    { id, isPrivate, route }: Posted,
    name: string,
    show: Target,
    asOf = this.answeredAsOf(),
  ): Drawn {
    const { origin, webhook } = this.incoming;
    const { channel, locale, server } = origin;
    const [subject, noteTurn] = ('note' in show && show.about) || [];
    const showing =
      'subject' in show
        ? { subject: show.subject, page: show.page, value: show.value }
        : subject && { subject };
    return {
      id,
      channel,
      isPrivate,
      name,
      showing,
      noteTurn,
      locale,
      server,
      rest: webhook.rest,
      route,
      asOf,
    };
  }

  /** The `asOf` of this interaction's answers. If it ran no action, that is the present count. */
  private answeredAsOf(): number {
    this.asOf ??= this.live.countAction([]);
    return this.asOf;
  }

  private notesName(): string {
    return `notes ${this.incoming.origin.user}`;
  }

  private async post(
    body: MessageBody,
    privately: boolean,
    ping: readonly string[] = [],
  ): Promise<Posted | undefined> {
    const { webhook, expectsPrivate } = this.incoming;
    const message = privately ? { ...body, ...PRIVATE } : body;
    if (this.callback === 'unspent') return this.postByCallback(message);

    await this.deferral;
    if (this.callback === 'thinking') {
      // Filling in the "thinking" message can neither change who sees it nor ping. A follow-up would only do
      // the same, so for those it has to go first.
      const fits = privately === expectsPrivate && ping.length === 0;
      const filled = await (fits ? webhook.edit(webhook.original, body) : webhook.deleteOriginal());
      this.callback = 'spent';
      if (filled) return filled;
    }
    return webhook.followUp(message);
  }

  /**
   * Posts a message as the first answer. Resolves to nothing if the request failed and Discord then says that it has no
   * such message.
   */
  private async postByCallback(message: object): Promise<Posted | undefined> {
    const { webhook, onError } = this.incoming;
    let response: unknown;
    try {
      response = await this.callBack(Callback.ChannelMessageWithSource, jsonOf(message));
    } catch (error) {
      if (this.callback === 'unspent') throw error;
      // The response was lost, so only the message can say whether it is there, and who sees it.
      const found = await webhook.findOriginal().catch((second) => {
        if (!hasNoCallback(second)) throw error;
        this.callback = 'unspent';
        return undefined;
      });
      onError(error);
      return found;
    }
    return webhook.postedBy(response);
  }

  private defer(): void {
    const { expectsPrivate, origin } = this.incoming;
    const thinks = expectsPrivate || !origin.message;
    this.callback = thinks ? 'thinking' : 'deferredUpdate';
    const deferral = thinks
      ? this.request(Callback.DeferredChannelMessageWithSource, jsonOf(expectsPrivate ? PRIVATE : {}))
      : this.request(Callback.DeferredMessageUpdate, jsonOf({}));
    // A defer can arrive although its request fails. If it did not, the late answer fails and is logged.
    this.deferral = deferral.catch(() => {});
  }

  /** Sends the interaction's one callback. If Discord certainly did not take it, another may be tried. */
  private callBack(type: Callback, data: Buffer): Promise<unknown> {
    this.callback = 'spent';
    return this.request(type, data).catch((error) => {
      if (!mayHaveShown(error)) this.callback = 'unspent';
      throw error;
    });
  }

  private request(type: Callback, data: Buffer): Promise<unknown> {
    clearTimeout(this.timer);
    const { origin, token, webhook } = this.incoming;
    const query = type === Callback.ChannelMessageWithSource ? WITH_RESPONSE : undefined;
    const json = Buffer.concat([Buffer.from(`{"type":${type},"data":`), data, Buffer.from('}')]);
    return webhook.rest.post(`/interactions/${origin.id}/${token}/callback`, withJson(json, query));
  }
}
