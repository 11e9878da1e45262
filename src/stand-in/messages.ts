import { errors } from './api-error.js';
import { APPLICATION_ID, BOT, nextId, type User, userPayload } from './entities.js';
import { type ActionRow, type Embed, EPHEMERAL, type MessageData } from './limits.js';

/** One version of a message. An edit makes a new object, so an old one is what a lagging client still shows. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  /** Whose interaction it answers, and with which command. */
  readonly invoker: User;
  readonly command?: string;
  readonly ephemeral: boolean;
  /** A deferred reply that has not been filled in yet. */
  readonly loading: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly ActionRow[];
  /** The users whom posting it notified. */
  readonly pinged: readonly string[];
}

type Origin = Pick<Message, 'channelId' | 'invoker' | 'command'>;

/** Every message that the bot has posted, oldest first. */
export class Messages {
  private readonly byId = new Map<string, Message>();

  constructor(private readonly onChange: (id: string) => void) {}

  get(id: string | undefined): Message | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  visibleTo(user: User, channelId: string): Message[] {
    return [...this.byId.values()].filter(
      (message) => message.channelId === channelId && canSee(user, message),
    );
  }

  post(origin: Origin, data: MessageData, loading = false): Message {
    const { content = '', embeds = [], components = [], flags = 0 } = data;
    const ephemeral = (flags & EPHEMERAL) !== 0;
    return this.keep({
      ...origin,
      id: nextId(),
      ephemeral,
      loading,
      content,
      embeds,
      components,
      // Nobody is notified of a message that they cannot see.
      pinged: loading ? [] : pingsOf(data).filter((id) => !ephemeral || id === origin.invoker.id),
    });
  }

  /** What the edit leaves out stays. Visibility never changes. */
  edit(id: string | undefined, data: MessageData): Message {
    const old = this.get(id);
    if (!old) throw errors.unknownMessage();
    const { content = old.content, embeds = old.embeds, components = old.components } = data;
    return this.keep({ ...old, loading: false, content, embeds, components });
  }

  delete(id: string | undefined): void {
    if (id === undefined || !this.byId.delete(id)) throw errors.unknownMessage();
    this.onChange(id);
  }

  private keep(message: Message): Message {
    const parts = message.content.trim().length + message.embeds.length + message.components.length;
    if (parts === 0 && !message.loading) throw errors.emptyMessage();
    this.byId.set(message.id, message);
    this.onChange(message.id);
    return message;
  }
}

export function canSee(user: User, message: Message): boolean {
  return !message.ephemeral || message.invoker.id === user.id;
}

export function messagePayload({ id, channelId, content, embeds, components, ephemeral }: Message): object {
  return {
    id,
    type: 20,
    channel_id: channelId,
    author: userPayload(BOT),
    application_id: APPLICATION_ID,
    webhook_id: APPLICATION_ID,
    timestamp: new Date().toISOString(),
    flags: ephemeral ? EPHEMERAL : 0,
    content,
    embeds,
    components,
    attachments: [],
    mentions: [],
    mention_roles: [],
  };
}

/** Mentions in the content ping unless `allowed_mentions` says otherwise. Those in embeds never do. */
function pingsOf({ content = '', allowed_mentions: allowed }: MessageData): string[] {
  const mentioned = [...content.matchAll(/<@!?(\d+)>/g)].map(([, id]) => id ?? '');
  return mentioned.filter(
    (id) => !allowed || allowed.parse?.includes('users') || allowed.users?.includes(id),
  );
}
