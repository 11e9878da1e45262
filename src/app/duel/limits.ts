import { DAY_MS, MINUTE_MS } from '../../core/days.js';
import type { Side } from '../../core/duel.js';
import type { Context } from '../context/context.js';
import { countPost, nextAllowed, type Rate } from '../context/rates.js';
import { type Challenge, type Contestant, sideOf } from './records.js';
import { openDuels } from './saved.js';

/** How many challenges may be waiting from one person, and for one person, in all games together. */
const MOST_SENT = 3;
const MOST_RECEIVED = 5;

/**
 * How often one person may challenge the same other person. The count starts again whenever a challenge is accepted, so
 * two friends who keep playing never reach these limits.
 */
const TO_ONE_PERSON: readonly Rate[] = [
  [1, 10 * MINUTE_MS],
  [3, DAY_MS],
];
const TO_ANYONE: readonly Rate[] = [[6, 10 * MINUTE_MS]];

/** Open challenges ping nobody, and are also how a duel with a bot begins, so their limit is looser. */
const OPEN: readonly Rate[] = [[12, 10 * MINUTE_MS]];

/** Why the sender may not post this challenge now. */
export async function objectionToChallenge(
  context: Context,
  { players, opener }: Challenge,
): Promise<string | undefined> {
  const { t } = context;
  const [sender, invited] = players;
  const countWaiting = async ({ id: user }: Contestant, side: Side) =>
    (await Promise.all(context.games.map((game) => openDuels({ ...context, game }, user))))
      .flat()
      .filter((duel) => duel.phase === 'offered' && duel.players[1] && sideOf(duel, user) === side).length;
  if (invited) {
    const isRematch = opener !== undefined;
    if (!isRematch && (await countWaiting(invited, 1)) >= MOST_RECEIVED)
      return t('duel.inDemand', { n: MOST_RECEIVED });
    if ((await countWaiting(sender, 0)) >= MOST_SENT) return t('duel.tooMany', { n: MOST_SENT });
  }
  const limits: Record<string, readonly Rate[]> = invited
    ? { [invited.id]: TO_ONE_PERSON, anyone: TO_ANYONE }
    : { open: OPEN };
  for (const [to, rates] of Object.entries(limits)) {
    const next = await nextAllowed(context, to, rates);
    if (next) return t(to === invited?.id ? 'duel.tooSoon' : 'duel.tooFast', { next });
  }
  return undefined;
}

export async function countChallenge(context: Context, invited: Contestant | null): Promise<void> {
  for (const to of invited ? ['anyone', invited.id] : ['open']) await countPost(context, to);
}
