import { otherSide, type Side } from '../../core/duel.js';
import { inertName } from '../../core/names.js';
import { forgetPosts } from '../player/rates.js';
import { matchIdFor } from '../request.js';
import { type MessageAnswer, note, type Reply } from '../screen.js';
import { begin, keepAndList } from './lifecycle.js';
import { countChallenge, objectionToChallenge, waitingChallenges } from './limits.js';
import { botLevelOf, type Challenge, type Contestant, type Duel, hasBegun, sideOf } from './records.js';
import {
  changeDuellist,
  contestantOf,
  type DuelContext,
  isWaiting,
  keepDuel,
  liveDuel,
  loadDuel,
  viewOf,
} from './saved.js';
import { aimKeyOf, anew, ifPublic, onlooker, repeated, showDuel, showReplayed, withDuel } from './show.js';

/** The command with an opponent, or Duel on the menu. */
export function challenge(context: DuelContext): Reply | Promise<Reply> {
  const { request, t } = context;
  const { named, user } = request;
  if (named?.user === user) return note(t('duel.self'));
  if (named?.is === 'bot') return note(t('duel.otherBot'));
  if (named?.is === 'person' && request.alone) return note(t('duel.alone'));
  return ifPublic(context, async () => {
    const made = await loadDuel(context, matchIdFor(request));
    if (made) return repeated(context, made);
    const invited = named?.is === 'person' ? newcomer(named.user, named.name) : null;
    const existing = invited
      ? await liveDuel(context, user, invited.id)
      : (await waitingChallenges(context)).find(({ players }) => !players[1]);
    if (!existing) return post(context, newChallenge(context, invited));
    if (hasBegun(existing) || sideOf(existing, user) !== 0) return anew(context, showDuel(context, existing));
    if (existing.applied.includes(request.id)) return repeated(context, existing);
    if (!existing.unposted && request.message && existing.postedFrom === request.message.id)
      return note(t('duel.posted'));
    return post(context, existing);
  });
}

export function accept(context: DuelContext): Promise<Reply> {
  const { request, t } = context;
  return onChallenge(context, async (duel) => {
    const [challenger, invited] = duel.players;
    if (challenger.id === request.user) return note(t('duel.ownChallenge'));
    if (invited && invited.id !== request.user) return note(t('duel.notInvited'));
    const other = await liveDuel(context, challenger.id, request.user);
    if (other?.phase === 'playing')
      return note(t('duel.alreadyPlaying', { name: inertName(challenger.name) }));
    if (other && other.id !== duel.id) keepDuel(context, { ...other, phase: 'cancelled' } as Challenge);
    return takeUp(context, duel);
  });
}

/** A pair has one duel at a time, so one that is under way with that bot takes the challenge's place. */
export function pickBot(context: DuelContext): Promise<Reply> {
  const { request, t } = context;
  return onChallenge(context, async (duel) => {
    const level = botLevelOf({ id: request.value ?? '' });
    if (sideOf(duel, request.user) !== 0 || duel.players[1] || !level) return note(t('duel.challengerOnly'));
    const underWay = await liveDuel(context, request.user, level);
    if (!underWay || !hasBegun(underWay))
      return showReplayed(context, await begin(context, duel, newcomer(level, '')));
    keepDuel(context, { ...duel, phase: 'cancelled' });
    // The aim is cleared, so that a second tap, which lands on a row button, does not fire at the old column.
    const replayed = { duel: underWay, view: viewOf(context, underWay) };
    context.aims.set(aimKeyOf(replayed, 0), { x: context.rules.pad.initialAim });
    return showReplayed(context, replayed);
  });
}

export function decline(context: DuelContext): Promise<Reply> {
  return close(context, 1, 'declined');
}

export function cancel(context: DuelContext): Promise<Reply> {
  return close(context, 0, 'cancelled');
}

/** Offers the same opponent another duel, in a new message. A bot accepts at once. */
export function rematch(context: DuelContext): Promise<Reply> {
  const { request, t } = context;
  return withDuel(context, async (last) => {
    const side = sideOf(last, request.user);
    if (side === undefined) return onlooker(context);
    if (!hasBegun(last) || last.phase !== 'over') return showDuel(context, last);
    const rival = last.players[otherSide(side)];
    if (!rival.id) return note(t('duel.rivalGone'));
    return ifPublic(context, async () => {
      const live = await liveDuel(context, request.user, rival.id);
      if (live && !hasBegun(live) && sideOf(live, request.user) === 0)
        return live.unposted || live.opener === undefined ? post(context, live) : note(t('duel.posted'));
      if (live && hasBegun(live) && live.id === last.rematch) return note(t('duel.posted'));
      if (live && hasBegun(live)) return postRematch(context, last, live.id, showDuel(context, live));
      // Both have pressed Rematch, which is as good as accepting.
      if (live) return postRematch(context, last, live.id, await takeUp(context, live));

      const made = await loadDuel(context, matchIdFor(request));
      if (made) return repeated(context, made);
      // Whoever did not open the last duel opens this one, and the player who asks is now the challenger.
      const next = newChallenge(context, rival, last.opener === side ? 1 : 0);
      if (!botLevelOf(rival)) return post(context, next);
      return postRematch(context, last, next.id, showReplayed(context, await begin(context, next, rival)));
    });
  });
}

/** Posts the board of the duel that follows `last`. */
function postRematch(context: DuelContext, last: Duel, id: string, board: MessageAnswer): MessageAnswer {
  const onTaken = context.later(async (after) => {
    const ended = await loadDuel(after, last.id);
    if (ended?.phase === 'over') keepDuel(after, { ...ended, rematch: id });
  });
  return { ...anew(context, board), onTaken };
}

async function takeUp(context: DuelContext, duel: Challenge): Promise<MessageAnswer> {
  await forgetPosts(context, duel.players[0].id, context.request.user);
  return showReplayed(context, await begin(context, duel, contestantOf(context)));
}

/** Posts a challenge, with a new day to run. It pings, and counts against the limits, only the first time. */
async function post(context: DuelContext, wanted: Challenge): Promise<Reply> {
  const { user, message } = context.request;
  const { unposted } = wanted;
  const [, invited] = wanted.players;
  const others = (await waitingChallenges(context)).filter(({ id }) => id !== wanted.id);
  const objection = unposted && (await objectionToChallenge(context, others, invited));
  if (objection) return note(objection);
  const duel = await keepAndList(context, wanted);
  await changeDuellist(context, user, () => ({ offers: [...others, duel].map(({ id }) => id) }));
  const onTaken = context.later(async (after) => {
    const posted = await loadDuel(after, duel.id);
    if (!posted) return;
    if (unposted && (hasBegun(posted) || posted.unposted))
      await countChallenge(after, invited, hasBegun(posted));
    if (!hasBegun(posted)) keepDuel(after, { ...posted, unposted: undefined, postedFrom: message?.id });
  });
  return { ...anew(context, showDuel(context, duel), unposted ? invited?.id : undefined), onTaken };
}

function close(context: DuelContext, by: Side, phase: Challenge['phase']): Promise<Reply> {
  const { request, t } = context;
  return onChallenge(context, async (duel) => {
    if (sideOf(duel, request.user) !== by)
      return note(t(by === 0 ? 'duel.challengerOnly' : 'duel.notInvited'));
    return showDuel(context, keepDuel(context, { ...duel, phase }));
  });
}

/** Runs `act` if the challenge is still waiting. Whoever lost the race for it sees how things stand. */
function onChallenge(context: DuelContext, act: (duel: Challenge) => Promise<Reply>): Promise<Reply> {
  return withDuel(context, (duel: Duel) => {
    if (!hasBegun(duel)) return isWaiting(context, duel) ? act(duel) : showDuel(context, duel);
    const isOnlooker = sideOf(duel, context.request.user) === undefined;
    return isOnlooker ? note(context.t('duel.taken')) : showDuel(context, duel);
  });
}

function newChallenge(context: DuelContext, invited: Contestant | null, opener?: Side): Challenge {
  const { game, t, now } = context;
  const players = [contestantOf(context), invited] as const;
  return {
    version: 2,
    id: matchIdFor(context.request),
    game: game.id,
    language: t.locale,
    touchedAt: now,
    applied: [],
    phase: 'offered',
    players,
    opener,
    unposted: true,
  };
}

function newcomer(id: string, name: string): Contestant {
  return { id, name, textBoard: false, aim: null };
}
