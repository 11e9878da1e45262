import type {
  APIMessage,
  REST,
  RESTPostAPIInteractionCallbackWithResponseResult,
  RouteLike,
} from 'discord.js';
import { MessageFlags } from 'discord.js';
import { outlasting } from './rate-limits.js';

/** A message, and where it can be edited or deleted. */
export interface Posted {
  /** Blank if Discord took the message and would not say which it is. */
  readonly id: string;
  readonly route: RouteLike;
  readonly isPrivate: boolean;
}

/** All that an interaction's token allows after its callback. Requests wait out a limit, unless they say otherwise. */
export class Webhook {
  readonly givenAt: number = performance.now();
  private readonly route: RouteLike;

  constructor(
    readonly rest: REST,
    application: string,
    token: string,
  ) {
    this.route = `/webhooks/${application}/${token}`;
  }

  /** The route of the message which the callback made or changed. */
  get original(): RouteLike {
    return `${this.route}/messages/@original`;
  }

  /** Fetches that message. It rejects at a limit, and does not wait it out. */
  async findOriginal(): Promise<Posted> {
    return postedAt(this.original, await this.rest.get(this.original, { auth: false }));
  }

  /** The message that a callback posted. Every part of its response is optional, so it is fetched if need be. */
  async postedBy(response: unknown): Promise<Posted> {
    const { interaction, resource } = response as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
    const described = postedAt(this.original, resource?.message ?? {});
    const { response_message_id: id = described.id, response_message_ephemeral: isPrivate } =
      interaction ?? {};
    const posted = { ...described, id, isPrivate: isPrivate ?? described.isPrivate };
    const isWhole = id !== '' && (isPrivate !== undefined || described.id !== '');
    return isWhole ? posted : this.findOriginal().catch(() => posted);
  }

  async edit(route: RouteLike, body: object): Promise<Posted> {
    return postedAt(
      route,
      await outlasting(this.givenAt, () => this.rest.patch(route, { body, auth: false })),
    );
  }

  async deleteOriginal(): Promise<void> {
    await outlasting(this.givenAt, () => this.rest.delete(this.original, { auth: false }));
  }

  async followUp(body: object): Promise<Posted> {
    const message = await outlasting(this.givenAt, () => this.rest.post(this.route, { body, auth: false }));
    return postedAt(`${this.route}/messages/${(message as APIMessage).id}`, message);
  }
}

function postedAt(route: RouteLike, message: unknown): Posted {
  const { id = '', flags = 0 } = message as Partial<APIMessage>;
  return { id, route, isPrivate: (flags & MessageFlags.Ephemeral) !== 0 };
}
