import { createHash } from 'node:crypto';
import { z } from 'zod';
import { DAY_MS, MINUTE_MS } from '../../core/days.js';
import { recordAt, type Slot } from '../../store/record.js';
import type { Stored } from '../records/stored.js';
import { fixedTime } from '../screen/text.js';
import type { Context } from './context.js';

/** A limit: at most this many posts in this many milliseconds. */
export type Rate = readonly [posts: number, perMs: number];

/** How many of the latest posts are remembered. It has to be more than any `Rate` allows. */
const TIMES_KEPT = 20;

const pings = z.object({ times: z.array(z.number()) });

/** If `from` has reached one of these limits, the time at which they may post to `to` again, as a Discord timestamp. */
export async function nextAllowed(
  context: Context,
  to: string,
  rates: readonly Rate[],
  from: string = context.user,
): Promise<string | undefined> {
  const times = await timesOf(context, from, to);
  const freeAt = Math.max(...rates.map(([posts, perMs]) => (times.at(-posts) ?? -Infinity) + perMs));
  return freeAt > context.now ? fixedTime(freeAt) : undefined;
}

export async function countPost(context: Context, to: string, from: string = context.user): Promise<void> {
  const times = [...(await timesOf(context, from, to)).slice(-TIMES_KEPT), context.now];
  context.tx.set(slotOf(from, to), { times }, DAY_MS);
}

export async function forgetPosts(context: Context, from: string, to: string): Promise<void> {
  const slot = slotOf(from, to);
  if (await context.tx.get(slot)) context.tx.set(slot, { times: [] }, MINUTE_MS);
}

async function timesOf({ tx, now }: Context, from: string, to: string): Promise<number[]> {
  const { times = [] } = (await tx.get(slotOf(from, to))) ?? {};
  return times.filter((time) => Math.abs(now - time) < DAY_MS);
}

/**
 * `from` is a person or a channel. `to` is a person, or a word for a kind of post. The record stays when a player
 * deletes their data, so its key is a hash that names nobody.
 */
function slotOf(from: string, to: string): Slot<Stored<typeof pings>> {
  const hash = createHash('sha256').update(`${from} ${to}`).digest('hex');
  return recordAt(`pings:${hash}`, 1, pings);
}
