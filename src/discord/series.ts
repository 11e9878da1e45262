import type { REST, RouteLike } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { MessageAnswer } from '../app/screen.js';
import type { MessageBody } from './render.js';

/** A message can be edited or deleted through its interaction for fifteen minutes. */
const WITHIN_REACH_MS = 14 * 60_000;

/** Remembers the route to the last message of each series, so that a later interaction can remove or redraw it. */
export class Series {
  private readonly last = new LRUCache<string, Promise<RouteLike | undefined>>({
    max: 2000,
    ttl: WITHIN_REACH_MS,
  });

  /** Rejects as `sending` does. The message before it is removed only once this one is there. */
  async join(
    rest: REST,
    { name, replacesLast }: NonNullable<MessageAnswer['series']>,
    sending: Promise<RouteLike>,
  ): Promise<void> {
    const previous = this.last.get(name);
    this.last.set(
      name,
      sending.catch(() => previous),
    );
    await sending;
    const route = replacesLast && (await previous);
    // Its player may have dismissed it, or a moderator deleted it.
    if (route) await rest.delete(route, { auth: false }).catch(() => {});
  }

  /** Resolves to whether the last message could still be edited. */
  async redrawLast(rest: REST, name: string, body: MessageBody): Promise<boolean> {
    const route = await this.last.get(name);
    return (
      route !== undefined &&
      rest.patch(route, { body, auth: false }).then(
        () => true,
        () => false,
      )
    );
  }
}
