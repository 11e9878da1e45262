import { DAY_MS } from '../../core/days.js';
import type { Context } from '../context.js';
import { despiteDamage } from '../damage.js';
import { relativeTime } from '../screen.js';
import { type Contestant, type Duel, pingsSlot } from './records.js';
import { isWaiting, loadDuel, loadDuellist } from './saved.js';

const MINUTE_MS = 60_000;
const MOST_WAITING = 3;

type Rate = readonly [pings: number, perMs: number];

/** Accepting a challenge wipes its sender's slate with that person, so friends never meet the first two. */
const TO_ONE_PERSON: readonly Rate[] = [
  [1, 10 * MINUTE_MS],
  [3, DAY_MS],
];
const TO_ANYONE: readonly Rate[] = [[6, 10 * MINUTE_MS]];

/** These ping nobody, and are also the way to a bot. */
const OPEN: readonly Rate[] = [[12, 10 * MINUTE_MS]];

/** The sender's challenges that can still be accepted. */
export async function waitingChallenges(context: Context): Promise<Duel[]> {
  const { offers } = await loadDuellist(context, context.request.user);
  const duels = await Promise.all(offers.map((id) => loadDuel(context, id)));
  return duels.filter((duel): duel is Duel => isWaiting(context, duel));
}

/** Why the sender may not make another challenge now. If they may, it is counted. */
export async function objectionToChallenge(
  context: Context,
  waiting: number,
  invited: Contestant | null,
): Promise<string | undefined> {
  const { request, tx, now, t, log } = context;
  if (invited && waiting >= MOST_WAITING) return t('duel.tooMany', { n: waiting });

  const counted = [];
  const limits: Record<string, readonly Rate[]> = invited
    ? { [invited.id]: TO_ONE_PERSON, anyone: TO_ANYONE }
    : { open: OPEN };
  for (const [to, rates] of Object.entries(limits)) {
    const slot = despiteDamage(pingsSlot(request.user, to), log);
    const times = ((await tx.get(slot))?.times ?? []).filter((time) => Math.abs(now - time) < DAY_MS);
    const freeAt = Math.max(...rates.map(([pings, perMs]) => (times.at(-pings) ?? -Infinity) + perMs));
    if (freeAt > now)
      return t(to === invited?.id ? 'duel.tooSoon' : 'duel.tooFast', { next: relativeTime(freeAt) });
    counted.push({ slot, times: [...times.slice(-20), now] });
  }
  for (const { slot, times } of counted) tx.set(slot, { version: 1, times }, DAY_MS);
  return undefined;
}

export async function forgetPings({ tx, log }: Context, from: string, to: string): Promise<void> {
  const slot = despiteDamage(pingsSlot(from, to), log);
  if (await tx.get(slot)) tx.set(slot, { version: 1, times: [] }, MINUTE_MS);
}
