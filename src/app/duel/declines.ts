import { createHash } from 'node:crypto';
import { DAY_MS } from '../../core/days.js';
import { markAt, type Slot } from '../../store/record.js';
import type { Context } from '../context/context.js';
import { keepPair, loadPair } from './saved.js';

const MUTED_MS = 30 * DAY_MS;

/** Whether the sender's challenges to this person ping nobody, in any game, because one was declined. */
export async function isMutedBy(context: Context, invited: string): Promise<boolean> {
  for (const each of inEachDuel(context)) {
    const { declined } = await loadPair(each, context.user, invited);
    if (context.now - (declined?.[invited] ?? -Infinity) < MUTED_MS) return true;
  }
  return (await context.tx.get(tombstoneSlot(context.user, invited))) !== undefined;
}

/** A deletion removes a pair's record. Call this first, so that the Declines in it still last their 30 days. */
export async function outliveDeletion(context: Context, rival: string): Promise<void> {
  const { tx, user, now } = context;
  const { declined = {} } = await loadPair(context, user, rival);
  for (const [invited, at] of Object.entries(declined)) {
    const slot = tombstoneSlot(invited === user ? rival : user, invited);
    // If the other game has left one already, we cannot tell when that ends. The full time covers both.
    if (now - at < MUTED_MS) tx.set(slot, {}, (await tx.get(slot)) ? MUTED_MS : at + MUTED_MS - now);
  }
}

function tombstoneSlot(challenger: string, invited: string): Slot<object> {
  return markAt(`mark:${createHash('sha256').update(`declined ${challenger} ${invited}`).digest('hex')}`);
}

/** Records that the sender has declined this person's challenge. */
export async function mute(context: Context, challenger: string): Promise<void> {
  const { user, now } = context;
  const pair = await loadPair(context, challenger, user);
  keepPair(context, challenger, user, { ...pair, declined: { ...pair.declined, [user]: now } });
}

export async function unmute(context: Context, challenger: string): Promise<void> {
  const { tx, user } = context;
  const tombstone = tombstoneSlot(challenger, user);
  if (await tx.get(tombstone)) tx.set(tombstone, undefined);
  for (const each of inEachDuel(context)) {
    const pair = await loadPair(each, challenger, user);
    const { [user]: mutedAt, ...declined } = pair.declined ?? {};
    if (mutedAt !== undefined) keepPair(each, challenger, user, { ...pair, declined });
  }
}

function inEachDuel(context: Context): Context[] {
  return context.games.filter(({ duel }) => duel).map((game) => ({ ...context, game }));
}
