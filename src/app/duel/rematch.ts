import { otherSide } from '../../core/duel.js';
import type { Context, Sends } from '../context/context.js';
import { objectionToPosting } from '../context/house-rules.js';
import { note } from '../context/outcome.js';
import { newChallenge, postChallenge, takeUp } from './challenges.js';
import { isHiddenFrom } from './hidden.js';
import { begin } from './lifecycle.js';
import { type AcceptedDuel, botLevelOf, duelSlot, hasBegun, sideOf } from './records.js';
import { liveDuel, loadDuellist } from './saved.js';
import { onlooker, repost, showDuel, withDuel } from './show.js';

/** Offers the same opponent another duel, in a new message. A bot accepts at once. */
export function rematch(context: Context): Promise<Sends> {
  const { user, t } = context;
  return withDuel(context, async (last) => {
    const side = sideOf(last, user);
    if (side === undefined) return onlooker(context);
    if (!hasBegun(last) || last.phase !== 'over') return showDuel(context, last);
    const rival = last.players[otherSide(side)];
    if (!rival.id) return note(t('duel.rivalGone'));
    const objection = await objectionToPosting(context);
    if (objection) return objection;
    const live = await liveDuel(context, user, rival.id);
    if (live?.phase !== 'playing' && (await isHiddenFrom(context, last, rival.id)))
      return note(t('server.theyAreHidden'));
    // If both have pressed Rematch, that is as good as accepting.
    if (live)
      return repost(context, hasBegun(live) || sideOf(live, user) === 0 ? live : await takeUp(context, live));
    const latest = (await latestDuelWith(context, rival.id)) ?? last;
    const opener = latest.players[latest.opener].id === user ? otherSide(side) : side;
    const next = { ...newChallenge(context, rival), opener, swapsSides: side === 1 };
    return botLevelOf(rival)
      ? repost(context, await begin(context, next, rival))
      : postChallenge(context, next);
  });
}

/** The last duel that the sender played with this rival. The pressed end screen may be that of an earlier one. */
async function latestDuelWith(context: Context, rival: string): Promise<AcceptedDuel | undefined> {
  for (const { id } of (await loadDuellist(context, context.user)).duels.toReversed()) {
    const duel = await context.tx.getUntracked(duelSlot(id));
    if (duel && hasBegun(duel) && sideOf(duel, rival) !== undefined) return duel;
  }
  return undefined;
}
