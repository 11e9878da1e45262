import { DAY_MS, MINUTE_MS } from '../../core/days.js';
import type { Context } from '../context.js';
import { countPost, nextAllowed, type Rate } from '../player/rates.js';
import type { Challenge, Contestant } from './records.js';
import { isWaiting, loadDuel, loadDuellist } from './saved.js';

const MOST_WAITING = 3;

/** Accepting a challenge wipes its sender's slate with that person, so friends never meet the first two. */
const TO_ONE_PERSON: readonly Rate[] = [
  [1, 10 * MINUTE_MS],
  [3, DAY_MS],
];
const TO_ANYONE: readonly Rate[] = [[6, 10 * MINUTE_MS]];

/** These ping nobody, and are also the way to a bot. */
const OPEN: readonly Rate[] = [[12, 10 * MINUTE_MS]];

/** The sender's challenges that can still be accepted. */
export async function waitingChallenges(context: Context): Promise<Challenge[]> {
  const { offers } = await loadDuellist(context, context.request.user);
  const duels = await Promise.all(offers.map((id) => loadDuel(context, id)));
  return duels.filter((duel): duel is Challenge => isWaiting(context, duel));
}

/** Why the sender may not post another challenge now, beside those that are waiting. */
export async function objectionToChallenge(
  context: Context,
  waiting: readonly Challenge[],
  invited: Contestant | null,
): Promise<string | undefined> {
  const { t } = context;
  const n = waiting.filter(({ players, unposted }) => players[1] && !unposted).length;
  if (invited && n >= MOST_WAITING) return t('duel.tooMany', { n });
  const limits: Record<string, readonly Rate[]> = invited
    ? { [invited.id]: TO_ONE_PERSON, anyone: TO_ANYONE }
    : { open: OPEN };
  for (const [to, rates] of Object.entries(limits)) {
    const next = await nextAllowed(context, to, rates);
    if (next) return t(to === invited?.id ? 'duel.tooSoon' : 'duel.tooFast', { next });
  }
  return undefined;
}

/** Counts a challenge that has been posted. One that has been accepted already is no nuisance to its opponent. */
export async function countChallenge(
  context: Context,
  invited: Contestant | null,
  isAccepted: boolean,
): Promise<void> {
  await countPost(context, invited ? 'anyone' : 'open');
  if (invited && !isAccepted) await countPost(context, invited.id);
}
