import { LRUCache } from 'lru-cache';
import type { MessageAnswer } from '../app/screen.js';

/** A message can be deleted through its interaction for fifteen minutes. */
const REMOVABLE_MS = 14 * 60_000;

/** Deletes one message. */
export type Remover = () => Promise<unknown>;

/** Remembers the last message of each series, so that a game played by command does not flood its channel. */
export class Series {
  private readonly last = new LRUCache<string, Promise<Remover | undefined>>({
    max: 10_000,
    ttl: REMOVABLE_MS,
  });

  /** Rejects as `posting` does. The message before it is removed only once this one is there. */
  async join(
    { name, replacesLast }: NonNullable<MessageAnswer['series']>,
    posting: Promise<Remover>,
  ): Promise<void> {
    const previous = this.last.get(name);
    this.last.set(
      name,
      posting.catch(() => previous),
    );
    await posting;
    // Its player may have dismissed it, or a moderator deleted it.
    if (replacesLast) await (await previous)?.().catch(() => {});
  }
}
