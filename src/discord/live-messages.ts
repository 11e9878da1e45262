import { setTimeout as sleep } from 'node:timers/promises';
import type { REST, RouteLike } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Showing } from '../app/context/outcome.js';
import { keyOfSubject } from '../app/context/subject.js';
import { ANYONE } from '../app/screen/intent.js';
import type { Screen } from '../app/screen/screen.js';
import type { Log } from '../util/log.js';
import { addresser } from './custom-id.js';
import { EditOrder } from './edit-order.js';
import { withJson } from './json.js';
import { outlasting, pauseAfter, WITHIN_REACH_MS } from './rate-limits.js';
import { isOutOfReach } from './receipts.js';
import { renderMessage } from './render.js';

const MOST_KEPT = 2000;
/** Keeps one message's redraws within its webhook's five requests in two seconds. */
const GAP_MS = 700;

/** What is known of a message when it has just been drawn. */
export interface Drawn {
  readonly id: string;
  readonly channel: string;
  readonly isPrivate: boolean;
  /**
   * A channel has one live message of each name. The name is a subject's key, or for a note it is made from the
   * player's id.
   */
  readonly name: string;
  /**
   * What a redraw should draw. A note is never redrawn: it is deleted once this subject shows a turn other than
   * `noteTurn`.
   */
  readonly showing?: Showing;
  readonly noteTurn?: number;
  readonly locale?: string;
  readonly server: string | null;
  /** Where it can be edited or deleted. */
  readonly rest: REST;
  readonly route: RouteLike;
  /**
   * The value of `LiveMessages.changes` when it was drawn. 0 means that what it shows is unknown, so it has to be
   * redrawn.
   */
  readonly asOf: number;
}

/** A message that is being kept up to date. */
interface Copy {
  drawn: Drawn;
  asOf: number;
  /** Its `asOf` when it was posted. It is 0 for a message that we first learnt of from a press. */
  readonly postedAsOf: number;
  reachedAt: number;
  drawnAt: number;
  failures: number;
  redrawing?: Promise<void>;
  /** Set while it rests after a failed redraw. */
  retry?: NodeJS.Timeout;
}

/**
 * Remembers the messages that the bot can still edit. It redraws them when their subject changes, and deletes a message
 * when a newer one of the same subject is posted in its channel.
 */
export class LiveMessages {
  readonly order: EditOrder = new EditOrder();
  /**
   * A logical clock, which rises with every action. A message is out of date if its subject changed at a later count
   * than it was drawn at.
   */
  private changes = 1;
  private readonly changedAt = new LRUCache<string, number>({ max: MOST_KEPT });
  private readonly copies = new LRUCache<string, Copy>({
    max: MOST_KEPT,
    ttl: WITHIN_REACH_MS,
    noDisposeOnSet: true,
    dispose: (copy) => this.unlist(copy),
  });
  /** Each copy, under its name and under its subject's key. */
  private readonly listed = new Map<string, Set<Copy>>();
  private readonly removed = new LRUCache<string, true>({ max: MOST_KEPT });
  private readonly inHand = new Set<Promise<unknown>>();
  private isStopped = false;

  constructor(
    private readonly draw: (
      showing: Showing,
      place: Pick<Drawn, 'locale' | 'server'>,
    ) => Promise<Screen | undefined>,
    private readonly log: Log,
  ) {}

  /** Advances the count for an action, and marks the subjects that it changed. Returns the `asOf` for its answers. */
  countAction(keys: readonly string[]): number {
    this.changes++;
    for (const key of keys) this.changedAt.set(key, this.changes);
    return this.changes;
  }

  /** How long ago the bot got the token with which it can edit this message. Infinity if it has none. */
  ageOf(id: string): number {
    return performance.now() - (this.copies.get(id)?.reachedAt ?? -Infinity);
  }

  routeOf(id: string): RouteLike | undefined {
    return this.copies.get(id)?.drawn.route;
  }

  isRemoved(id: string): boolean {
    return this.removed.has(id);
  }

  /** Whether the subject has a message in the channel, once any redraw has shown that it is still within reach. */
  async isShownIn(key: string, channel: string): Promise<boolean> {
    await this.catchUp(key);
    return this.named(key, channel).length > 0;
  }

  isAhead(id: string, asOf: number): boolean {
    return (this.copies.get(id)?.asOf ?? 0) > asOf;
  }

  /** Marks a message as current while its edit is in flight, so that it is not redrawn meanwhile. */
  expect(id: string, asOf: number): void {
    const copy = this.copies.get(id);
    if (copy) copy.asOf = asOf;
  }

  forget(id: string): void {
    this.copies.delete(id);
  }

  /**
   * Records what a message shows now. If it `isNew`, or now shows another subject, the channel's older message of that
   * subject is deleted.
   */
  keep(drawn: Drawn, isNew: boolean): void {
    const known = this.copies.get(drawn.id);
    // Responses can come back in another order than their edits landed.
    if (known && known.asOf > drawn.asOf && drawn.asOf > 0) return;
    const now = performance.now();
    const isSame = known?.drawn.name === drawn.name;
    const postedAsOf = isNew || known ? drawn.asOf : 0;
    const copy: Copy = isSame
      ? known
      : { drawn, asOf: 0, postedAsOf, reachedAt: 0, drawnAt: -Infinity, failures: 0 };
    if (known && (!isSame || drawn.noteTurn !== undefined || known.drawn.noteTurn !== undefined))
      this.unlist(known);
    clearTimeout(copy.retry);
    Object.assign(copy, {
      drawn,
      asOf: drawn.asOf,
      reachedAt: now,
      retry: undefined,
      drawnAt: drawn.asOf > 0 ? now : copy.drawnAt,
    });
    this.copies.set(drawn.id, copy);
    for (const key of keysOf(drawn)) this.listed.set(key, (this.listed.get(key) ?? new Set()).add(copy));
    if (isSame || postedAsOf === 0) return;

    // A private message never replaces a public one. Two posts can arrive in the wrong order, and then the one from the
    // later action stays.
    const others = this.named(drawn.name, drawn.channel).filter(
      (other) => other !== copy && (other.drawn.isPrivate || !drawn.isPrivate),
    );
    const isOvertaken = others.some((other) => other.postedAsOf > postedAsOf);
    for (const loser of isOvertaken ? [copy] : others) this.remove(loser);
  }

  /** Removes a channel's message of this name, if it is older than an action. */
  clear(name: string, channel: string, asOf: number): void {
    for (const copy of this.named(name, channel)) if (copy.drawn.asOf < asOf) this.remove(copy);
  }

  /** Redraws a subject's messages that are behind. Changes that come meanwhile share the next redraw. Never rejects. */
  async catchUp(key: string): Promise<void> {
    const redraws = [];
    for (const copy of this.listed.get(key) ?? []) {
      if (this.isBehind(copy) && !copy.redrawing && !copy.retry) this.startRedraw(copy);
      if (copy.redrawing) redraws.push(copy.redrawing);
    }
    if (redraws.length > 0) await Promise.all(redraws);
  }

  /** Finishes the redraws and removals in hand, and tries none again. */
  async stop(): Promise<void> {
    await Promise.all(this.inHand);
    this.isStopped = true;
  }

  private startRedraw(copy: Copy): void {
    copy.redrawing = this.hold(this.redraw(copy)).then(() => {
      copy.redrawing = undefined;
    });
  }

  private async hold(work: Promise<unknown>): Promise<void> {
    this.inHand.add(work);
    await work;
    this.inHand.delete(work);
  }

  /** After a failure it tries again, at doubling intervals, while the message is within reach. */
  private async redraw(copy: Copy): Promise<void> {
    while (this.isBehind(copy)) {
      const { showing, noteTurn } = copy.drawn;
      const gapMs = noteTurn === undefined ? (showing?.subject.gapMs ?? GAP_MS) : 0;
      await sleep(Math.max(0, copy.drawnAt + gapMs - performance.now()));
      try {
        if (this.isBehind(copy)) await this.drawOnce(copy);
        copy.failures = 0;
      } catch (err) {
        // Its player has dismissed it, a moderator has deleted it, or its time is up.
        if (isOutOfReach(err)) return this.forget(copy.drawn.id);
        if (copy.failures === 0) this.log.warn({ err }, 'Could not redraw a message. Trying again');
        const again = () => {
          copy.retry = undefined;
          if (!this.isStopped && !copy.redrawing) this.startRedraw(copy);
        };
        copy.retry = setTimeout(again, pauseAfter(err, copy.failures++)).unref();
        return;
      }
    }
  }

  private async drawOnce(copy: Copy): Promise<void> {
    const { drawn } = copy;
    const { id, showing, noteTurn, rest, route } = drawn;
    const asOf = this.changes;
    const screen = showing && (await this.draw(showing, drawn));
    // An answer may have drawn it meanwhile, and a subject that has expired is left as it was last shown.
    if (copy.drawn !== drawn || copy.asOf >= asOf) return;
    if (noteTurn !== undefined && screen?.turn !== noteTurn) return this.remove(copy);
    if (noteTurn === undefined && showing && screen) {
      const body = renderMessage(screen, addresser(showing.subject.game, showing.subject.user ?? ANYONE));
      const { stamp, json } = this.order.prepare(body);
      await this.order
        .run(id, () => rest.patch(route, withJson(json)), stamp)
        .finally(() => {
          copy.drawnAt = performance.now();
        });
    }
    copy.asOf = Math.max(copy.asOf, asOf);
  }

  private remove({ drawn: { id, rest, route }, reachedAt }: Copy): void {
    this.forget(id);
    this.removed.set(id, true);
    const deleting = outlasting(reachedAt, () =>
      this.order.run(id, () => rest.delete(route, { auth: false })),
    );
    void this.hold(deleting.catch(() => this.removed.delete(id)));
  }

  private isBehind(copy: Copy): boolean {
    const { id, showing } = copy.drawn;
    if (!showing || this.copies.peek(id) !== copy) return false;
    return copy.asOf < (this.changedAt.get(keyOfSubject(showing.subject)) ?? 1);
  }

  private named(name: string, channel: string): Copy[] {
    return [...(this.listed.get(name) ?? [])].filter(
      ({ drawn }) => drawn.name === name && drawn.channel === channel && this.copies.has(drawn.id),
    );
  }

  private unlist(copy: Copy): void {
    for (const key of keysOf(copy.drawn)) {
      const copies = this.listed.get(key);
      if (copies?.delete(copy) && copies.size === 0) this.listed.delete(key);
    }
  }
}

function keysOf({ name, showing, noteTurn }: Drawn): string[] {
  return showing && noteTurn !== undefined ? [name, keyOfSubject(showing.subject)] : [name];
}
