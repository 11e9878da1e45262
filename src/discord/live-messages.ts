import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, type REST, type RouteLike } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../core/days.js';
import type { Log } from '../util/log.js';
import { EditOrder } from './edit-order.js';
import { type MessageBody, stamped } from './render.js';

/** A message can be edited or deleted through its last interaction for fifteen minutes. */
const WITHIN_REACH_MS = 14 * MINUTE_MS;
const MOST_KEPT = 2000;
/** Keeps one message's redraws within its webhook's five requests in two seconds. */
const GAP_MS = 700;
/** A redraw is tried so many times at once, and then at doubling intervals while the message is within reach. */
const QUICK_TRIES = 3;
const LONGEST_RETRY_MS = 2 * MINUTE_MS;

/** A message that shows a subject: a game, a challenge, a race, or one player's private notes. */
export interface Copy {
  readonly id: string;
  readonly subject: string;
  readonly channel: string;
  readonly isPrivate: boolean;
  /** Where it can be edited or deleted. */
  readonly route: RouteLike;
  /** The `tick` at which what it shows was worked out. Infinity holds off every redraw, until `markBehind`. */
  tick: number;
  /** The same for what it showed at first. Posts can overtake each other, and the one worked out last stays. */
  readonly postedAt?: number;
}

/** How to draw a subject as it stands. */
export interface Drawing {
  readonly gapMs?: number;
  draw(): Promise<MessageBody>;
}

interface Tracked extends Copy {
  readonly reachedAt: number;
  drawnAt: number;
  isRemoved?: boolean;
}

interface Subject {
  readonly ids: Set<string>;
  changedAt: number;
  drawing?: Drawing;
  redrawing?: Promise<void>;
  /** Redraws that have failed in a row, and the timer for the next. */
  failures: number;
  retry?: NodeJS.Timeout;
}

/** Keeps one message of each subject in a channel, and keeps it true, for as long as Discord allows the edits. */
export class LiveMessages {
  readonly order: EditOrder = new EditOrder();
  private readonly copies = new LRUCache<string, Tracked>({ max: MOST_KEPT, ttl: WITHIN_REACH_MS });
  private readonly subjects = new LRUCache<string, Subject>({ max: MOST_KEPT });
  private ticks = 0;

  constructor(private readonly log: Log) {}

  /** A number greater than any before it, which orders answers and changes. */
  tick(): number {
    return ++this.ticks;
  }

  /** How long ago the message's route was given. Infinity if it is out of reach. */
  ageOf(id: string): number {
    return performance.now() - (this.copies.get(id)?.reachedAt ?? -Infinity);
  }

  subjectOf(id: string): string | undefined {
    return this.copies.get(id)?.subject;
  }

  isRemoved(id: string): boolean {
    return this.copies.get(id)?.isRemoved ?? false;
  }

  isShownIn(subject: string, channel: string): boolean {
    return this.copiesOf(subject).some((copy) => copy.channel === channel);
  }

  /** Notes what a message is about to show, or that it shows no subject now. Returns the way to take that back. */
  note(id: string, copy: Copy | undefined): () => void {
    const before = this.copies.get(id);
    const now = performance.now();
    const drawnAt = copy?.tick === Infinity ? (before?.drawnAt ?? -Infinity) : now;
    const tracked = copy && { postedAt: before?.postedAt, ...copy, reachedAt: now, drawnAt };
    this.copies.set(id, tracked);
    if (copy) this.subjectNamed(copy.subject).ids.add(id);
    return () => this.copies.get(id) === tracked && this.copies.set(id, before);
  }

  /** Has the message redrawn, because it may show anything. */
  markBehind(id: string): void {
    const copy = this.copies.get(id);
    if (copy?.tick === Infinity) copy.tick = 0;
  }

  /** Notes a message that is new to its subject, and removes all but the latest in its channel. A private one displaces no public one. */
  async replaceWith(rest: REST, copy: Copy): Promise<void> {
    if (this.subjectOf(copy.id) === undefined) this.note(copy.id, { ...copy, postedAt: copy.tick });
    const rivals = this.copiesOf(copy.subject).filter(
      ({ channel, isPrivate }) => channel === copy.channel && (isPrivate || !copy.isPrivate),
    );
    const isOvertaken = rivals.some(({ postedAt = 0 }) => postedAt > copy.tick);
    const losers = rivals.filter(({ id }) => (id === copy.id) === isOvertaken);
    await Promise.all(losers.map((loser) => this.remove(rest, loser)));
  }

  async clear(rest: REST, subject: string, channel: string): Promise<void> {
    const shown = this.copiesOf(subject).filter((copy) => copy.channel === channel);
    await Promise.all(shown.map((copy) => this.remove(rest, copy)));
  }

  /** Says how to draw a subject, and whether every message drawn so far has fallen behind it. */
  setDrawing(name: string, drawing: Drawing, hasChanged: boolean): void {
    const subject = this.subjectNamed(name);
    subject.drawing = drawing;
    subject.changedAt = hasChanged ? this.tick() : Math.max(subject.changedAt, 1);
  }

  /** Redraws the messages that have fallen behind. Changes that come meanwhile share the next redraw. Never rejects. */
  catchUp(rest: REST, name: string): Promise<void> | undefined {
    const subject = this.subjects.get(name);
    if (subject && !subject.redrawing && this.behind(name).length > 0)
      subject.redrawing = this.redraw(rest, name, subject);
    return subject?.redrawing;
  }

  private async redraw(rest: REST, name: string, subject: Subject): Promise<void> {
    clearTimeout(subject.retry);
    do {
      const drawnAt = Math.max(...this.behind(name).map((copy) => copy.drawnAt));
      await sleep(Math.max(0, drawnAt + (subject.drawing?.gapMs ?? GAP_MS) - performance.now()));
      try {
        const tick = this.tick();
        const body = await subject.drawing?.draw();
        const behind = this.behind(name).filter((copy) => copy.tick < tick);
        if (body) await Promise.all(behind.map((copy) => this.edit(rest, copy, body, tick)));
        subject.failures = 0;
      } catch (err) {
        this.log.warn({ err }, 'Could not redraw a message');
        subject.failures++;
      }
    } while (subject.failures < QUICK_TRIES && this.behind(name).length > 0);
    subject.redrawing = undefined;
    if (subject.failures < QUICK_TRIES) return;
    const waitMs = Math.min(GAP_MS * 2 ** subject.failures, LONGEST_RETRY_MS);
    subject.retry = setTimeout(() => this.catchUp(rest, name), waitMs).unref();
  }

  private async edit(rest: REST, copy: Tracked, body: MessageBody, tick: number): Promise<void> {
    try {
      await this.order.run(copy.id, (stamp) =>
        rest.patch(copy.route, { body: stamped(body, stamp), auth: false }),
      );
      copy.tick = tick;
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      // Its player has dismissed it, a moderator has deleted it, or its time is up.
      if (this.copies.get(copy.id) === copy) this.copies.delete(copy.id);
    } finally {
      copy.drawnAt = performance.now();
    }
  }

  private async remove(rest: REST, copy: Tracked): Promise<void> {
    copy.isRemoved = true;
    await this.order
      .run(copy.id, () => rest.delete(copy.route, { auth: false }))
      .catch(() => this.copies.delete(copy.id));
  }

  private behind(name: string): Tracked[] {
    const changedAt = this.subjects.get(name)?.changedAt ?? 0;
    return this.copiesOf(name).filter(({ tick }) => tick < changedAt);
  }

  private copiesOf(name: string): Tracked[] {
    const ids = this.subjects.get(name)?.ids;
    const found: Tracked[] = [];
    for (const id of ids ?? []) {
      const copy = this.copies.get(id);
      if (copy?.subject === name && !copy.isRemoved) found.push(copy);
      else ids?.delete(id);
    }
    return found;
  }

  private subjectNamed(name: string): Subject {
    const subject = this.subjects.get(name) ?? { ids: new Set(), changedAt: 0, failures: 0 };
    this.subjects.set(name, subject);
    return subject;
  }
}
