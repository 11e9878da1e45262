import { randomUUID } from 'node:crypto';
import { errors } from './api-error.js';
import { contextPayload } from './context.js';
import { APPLICATION_ID, isForcedPrivate, isUserInstall, type Place, type User } from './entities.js';
import { checkMessage, checkModal, EPHEMERAL, type Modal } from './limits.js';
import { type Message, type Messages, messagePayload } from './messages.js';
import { RateLimit } from './rate-limit.js';

const ANSWER_WITHIN_MS = 3000;
export const TOKEN_LIFE_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;

const TYPES = { command: 2, component: 3, modal: 5 };
const CALLBACK = { message: 4, defer: 5, deferUpdate: 6, update: 7, modal: 9 };

/** Something that a user does. */
export interface Act {
  readonly kind: keyof typeof TYPES;
  readonly user: User;
  readonly place: Place;
  readonly data: Readonly<Record<string, unknown>>;
  /** The message pressed, or the one whose button opened the modal. */
  readonly message?: Message;
}

/** How an interaction ended, as its user saw it. `failed` is "This interaction failed". */
export interface Outcome {
  readonly kind: 'posted' | 'updated' | 'modal' | 'failed';
  readonly message?: Message;
  readonly modal?: Modal;
  readonly interaction: Interaction;
}

/** One interaction, and Discord's rules for answering it. */
export class Interaction {
  readonly token: string = randomUUID();
  readonly outcome: Promise<Outcome>;
  /** The type of the first answer, and how long it took. */
  callback?: { readonly type: number; readonly afterMs: number };
  /** Whether a connected shard was sent it at once. */
  delivered = false;
  /** Each message that it has made or changed, as it was then. */
  readonly shown: Message[] = [];
  private readonly createdAt: number;
  private readonly followUps = new RateLimit(5, 2000);
  private readonly followUpIds: string[] = [];
  private originalId?: string;
  private timer: NodeJS.Timeout;
  private resolve!: (outcome: Outcome) => void;

  constructor(
    readonly id: string,
    readonly act: Act,
    private readonly messages: Messages,
    private readonly now: () => number,
  ) {
    this.createdAt = now();
    this.outcome = new Promise((resolve) => {
      this.resolve = resolve;
    });
    this.timer = setTimeout(() => this.settle('failed'), ANSWER_WITHIN_MS);
  }

  get age(): number {
    return this.now() - this.createdAt;
  }

  /** Whether it presses a control that the message, as it stands, does not offer. */
  get isOnAbsentControl(): boolean {
    const { kind, data, message } = this.act;
    const controls = this.messages.get(message?.id)?.components.flatMap((row) => row.components) ?? [];
    return kind === 'component' && !controls.some((one) => one.custom_id === data.custom_id && !one.disabled);
  }

  /** The body of INTERACTION_CREATE, with the pressed message as it stands, or as its user saw it. */
  payload(asSeen = false, withRowIds = true): object {
    const { kind, user, place, data, message } = this.act;
    const current = asSeen ? message : (this.messages.get(message?.id) ?? message);
    return {
      id: this.id,
      token: this.token,
      application_id: APPLICATION_ID,
      type: TYPES[kind],
      version: 1,
      data,
      message:
        current &&
        messagePayload(
          withRowIds
            ? current
            : { ...current, components: current.components.map(({ id: _, ...row }) => row) },
        ),
      entitlements: [],
      ...contextPayload(user, place),
    };
  }

  /** Takes the first answer, and returns the message that it made or changed. */
  answer(body: unknown): Message | undefined {
    if (this.callback) throw errors.alreadyAcknowledged();
    if (this.age >= ANSWER_WITHIN_MS) throw errors.unknownInteraction();
    const { type = 0, data = {} } = (body ?? {}) as { type?: number; data?: unknown };
    if (!this.allows(type)) throw errors.invalidBody(`a ${this.act.kind} cannot take callback ${type}`);

    let message: Message | undefined;
    if (type === CALLBACK.modal) this.settle('modal', undefined, checkModal(data));
    else if (type === CALLBACK.message) message = this.settle('posted', this.post(data));
    else if (type === CALLBACK.update)
      message = this.settle('updated', this.messages.edit(this.act.message?.id, checkMessage(data)));
    else {
      message = type === CALLBACK.defer ? this.post(data, true) : this.act.message;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.settle('failed'), TOKEN_LIFE_MS).unref();
    }
    this.originalId = message?.id;
    this.callback = { type, afterMs: this.age };
    return message;
  }

  original(): Message {
    this.useWebhook();
    const message = this.messages.get(this.originalId);
    if (!message) throw errors.unknownMessage();
    return message;
  }

  editOriginal(body: unknown): Message | undefined {
    this.useWebhook();
    const kind = this.originalId === this.act.message?.id ? 'updated' : 'posted';
    return this.settle(kind, this.messages.edit(this.originalId, checkMessage(body)));
  }

  deleteOriginal(): undefined {
    this.useWebhook();
    this.messages.delete(this.originalId);
  }

  editFollowUp(id: string, body: unknown): Message {
    return this.messages.edit(this.ownFollowUp(id), checkMessage(body));
  }

  deleteFollowUp(id: string): undefined {
    this.messages.delete(this.ownFollowUp(id));
  }

  /** The first follow-up to a deferred reply fills that reply in, whatever visibility it asks for. */
  followUp(body: unknown): Message | undefined {
    if (this.messages.get(this.originalId)?.loading) return this.editOriginal(body);
    this.useWebhook();
    if (isUserInstall(this.act.place) && this.followUpIds.length >= USER_INSTALL_FOLLOW_UPS)
      throw errors.tooManyFollowUps();
    const message = this.post(body);
    this.followUpIds.push(message.id);
    return this.settle('posted', message);
  }

  /** Ends the wait for an answer that is known not to come. */
  abandon(): void {
    this.settle('failed');
  }

  private allows(type: number): boolean {
    if (type === CALLBACK.modal) return this.act.kind !== 'modal';
    if (type === CALLBACK.update || type === CALLBACK.deferUpdate) return this.act.message !== undefined;
    return type === CALLBACK.message || type === CALLBACK.defer;
  }

  private ownFollowUp(id: string): string {
    this.useWebhook();
    if (!this.followUpIds.includes(id)) throw errors.unknownMessage();
    return id;
  }

  private useWebhook(): void {
    if (this.age > TOKEN_LIFE_MS) throw errors.invalidWebhookToken();
    if (!this.callback) throw errors.unknownWebhook();
    this.followUps.take(this.now());
  }

  private post(body: unknown, loading = false): Message {
    const { kind, user, place, data } = this.act;
    const command = kind === 'command' ? String(data.name) : undefined;
    const checked = checkMessage(body);
    return this.messages.post(
      { channelId: place.channelId, invoker: user, command },
      isForcedPrivate(place) ? { ...checked, flags: EPHEMERAL } : checked,
      loading,
    );
  }

  private settle(kind: Outcome['kind'], message?: Message, modal?: Modal): Message | undefined {
    clearTimeout(this.timer);
    if (message) this.shown.push(message);
    this.resolve({ kind, message, modal, interaction: this });
    return message;
  }
}
