import { otherSide, type Side } from '../../core/duel.js';
import { inertName } from '../../core/typed.js';
import { matchIdFor } from '../request.js';
import { type MessageAnswer, note, type Reply } from '../screen.js';
import { begin, keepAndList } from './lifecycle.js';
import { forgetPings, objectionToChallenge, waitingChallenges } from './limits.js';
import { botLevelOf, type Challenge, type Contestant, type Duel, hasBegun, sideOf } from './records.js';
import {
  changeDuellist,
  contestantOf,
  type DuelContext,
  isWaiting,
  keepDuel,
  liveDuel,
  loadDuel,
} from './saved.js';
import { anew, ifPublic, onlooker, repeated, showDuel, showReplayed, withDuel } from './show.js';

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
    if (!existing) return offer(context, invited);
    if (hasBegun(existing) || sideOf(existing, user) !== 0) return anew(showDuel(context, existing));
    if (existing.applied.includes(request.id)) return repeated(context, existing);
    if (request.message && existing.postedFrom === request.message.id) return note(t('duel.posted'));
    // It looks like a new challenge, so it gets a new day.
    return anew(
      showDuel(context, await keepAndList(context, { ...existing, postedFrom: request.message?.id })),
    );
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
    const players = [contestantOf(context, context.rules.pad.initialAim), underWay.players[1]] as const;
    return showDuel(context, keepDuel(context, { ...underWay, players }));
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
    const rival = { ...last.players[otherSide(side)], aim: null };
    if (!rival.id) return note(t('duel.rivalGone'));
    return ifPublic(context, async () => {
      const live = await liveDuel(context, request.user, rival.id);
      // Both have pressed Rematch, which is as good as accepting.
      if (live && !hasBegun(live) && sideOf(live, request.user) === 1)
        return anew(await takeUp(context, live));
      if (live && live.id === last.rematch) return note(t('duel.posted'));
      if (live) return anew(showDuel(context, live));
      await loadDuel(context, matchIdFor(request));
      keepDuel(context, { ...last, rematch: matchIdFor(request) });
      // Whoever did not open the last duel opens this one, and the player who asks is now the challenger.
      const opener = last.opener === side ? 1 : 0;
      if (!botLevelOf(rival)) return offer(context, rival, opener);
      return anew(showReplayed(context, await begin(context, newChallenge(context, rival, opener), rival)));
    });
  });
}

async function takeUp(context: DuelContext, duel: Challenge): Promise<MessageAnswer> {
  await forgetPings(context, duel.players[0].id, context.request.user);
  return showReplayed(context, await begin(context, duel, contestantOf(context)));
}

async function offer(context: DuelContext, invited: Contestant | null, opener?: Side): Promise<Reply> {
  const waiting = await waitingChallenges(context);
  const objection = await objectionToChallenge(
    context,
    waiting.filter(({ players }) => players[1]).length,
    invited,
  );
  if (objection) return note(objection);
  const duel = await keepAndList(context, newChallenge(context, invited, opener));
  await changeDuellist(context, context.request.user, () => ({
    offers: [...waiting, duel].map(({ id }) => id),
  }));
  return anew(showDuel(context, duel), invited?.id);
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
    version: 1,
    id: matchIdFor(context.request),
    game: game.id,
    language: t.locale,
    touchedAt: now,
    applied: [],
    phase: 'offered',
    players,
    opener,
    postedFrom: context.request.message?.id,
  };
}

function newcomer(id: string, name: string): Contestant {
  return { id, name, textBoard: false, aim: null };
}
