import type { Side } from '../../core/duel.js';
import type { Context, Sends } from '../context/context.js';
import { isHidden, objectionIfHidden, objectionToPosting, serverOf } from '../context/house-rules.js';
import { note, post, type Send } from '../context/outcome.js';
import { forgetPosts } from '../context/rates.js';
import { matchIdFor } from '../context/request.js';
import { isMutedBy, mute, unmute } from './declines.js';
import { isHiddenFrom } from './hidden.js';
import { begin, keepAndList } from './lifecycle.js';
import { countChallenge, objectionToChallenge } from './limits.js';
import {
  type AcceptedDuel,
  botLevelOf,
  type Challenge,
  type Contestant,
  hasBegun,
  sideOf,
} from './records.js';
import {
  contestantOf,
  duelSubject,
  isAtHome,
  isWaiting,
  keepDuel,
  liveDuel,
  loadDuel,
  openDuels,
  rulesOf,
  viewOf,
} from './saved.js';
import { OFFERED } from './screens.js';
import { aimKeyOf, repost, showDuel, withDuel } from './show.js';

/** The command with an opponent, or Duel on the menu. */
export async function challenge(context: Context): Promise<Send> {
  const { request, user, t } = context;
  const { named } = request;
  if (named?.user === user) return note(t('duel.self'));
  if (named?.is === 'bot') return note(t('duel.otherBot'));
  const invited = named?.is === 'person' ? newcomer(named.user, named.name) : null;
  const existing = invited
    ? await liveDuel(context, user, invited.id)
    : await loadDuel(context, (await openDuels(context, user)).find(({ players }) => !players[1])?.id);
  if (invited && existing?.phase !== 'playing' && isHidden(await serverOf(context), invited.id))
    return note(t('server.theyAreHidden'));
  const isOwnOffer = existing && !hasBegun(existing) && sideOf(existing, user) === 0;
  // Posting one's own challenge anew gives it another day.
  if (isOwnOffer && isAtHome(request, existing))
    return (await objectionToPosting(context)) ?? repost(context, keepDuel(context, existing));
  if (existing && invited) return repost(context, existing);
  if (invited && request.alone) return note(t('duel.alone'));
  return postChallenge(context, newChallenge(context, invited), isOwnOffer ? existing : undefined);
}

export function acceptChallenge(context: Context): Promise<Sends> {
  const { user, t } = context;
  return onChallenge(context, async (duel) => {
    const [challenger, invited] = duel.players;
    if (challenger.id === user)
      return note(t(invited ? 'duel.ownChallenge' : 'duel.ownOpen'), undefined, [
        duelSubject(context.game, duel.id),
        OFFERED,
      ]);
    if (invited && invited.id !== user) return note(t('duel.notInvited'));
    const objection = await objectionIfHidden(context, duel.home);
    if (objection) return objection;
    if (await isHiddenFrom(context, duel, challenger.id))
      return showDuel(context, keepDuel(context, { ...duel, phase: 'cancelled' }));
    const other = await liveDuel(context, challenger.id, user);
    if (other && hasBegun(other)) return note(t('duel.alreadyPlaying'));
    if (other && other.id !== duel.id) keepDuel(context, { ...other, phase: 'cancelled' });
    return showDuel(context, await takeUp(context, duel));
  });
}

/** The challenger has picked a bot. If they already have a duel with that bot, it is shown instead of a new one. */
export function pickBot(context: Context): Promise<Sends> {
  const { request, user, effects, t } = context;
  return onChallenge(context, async (duel) => {
    const level = botLevelOf({ id: request.value ?? '' });
    if (sideOf(duel, user) !== 0 || duel.players[1] || !level) return note(t('duel.challengerOnly'));
    const objection = await objectionIfHidden(context, duel.home);
    if (objection) return objection;
    const underWay = await liveDuel(context, user, level);
    if (!underWay || !hasBegun(underWay))
      return showDuel(context, await begin(context, duel, newcomer(level, '')));
    keepDuel(context, { ...duel, phase: 'cancelled' });
    // A double tap would land on a row button of that duel and fire at the column that was chosen last. So clear the
    // aim.
    effects.aim = [
      aimKeyOf({ duel: underWay, view: viewOf(context, underWay) }, 0),
      { x: rulesOf(context).pad.initialAim },
    ];
    return isAtHome(request, underWay) ? showDuel(context, underWay) : repost(context, underWay);
  });
}

export function decline(context: Context): Promise<Sends> {
  return close(context, 1, 'declined');
}

export function cancel(context: Context): Promise<Sends> {
  return close(context, 0, 'cancelled');
}

/**
 * The player who pressed has accepted a challenge, so this starts the duel. If they accepted in a private copy, they
 * may be in another server under another nickname. The duel then keeps the name that they were challenged under.
 */
export async function takeUp(context: Context, duel: Challenge): Promise<AcceptedDuel> {
  const [challenger, invited] = duel.players;
  await forgetPosts(context, challenger.id, context.user);
  await unmute(context, challenger.id);
  const name = context.request.message?.isPrivate ? invited?.name : undefined;
  return begin(context, duel, { ...contestantOf(context), ...(name && { name }) });
}

/**
 * Posts a new challenge, which pings its opponent. `elsewhere` is the sender's open challenge in another server, which
 * is cancelled.
 */
export async function postChallenge(
  context: Context,
  wanted: Challenge,
  elsewhere?: Challenge,
): Promise<Send> {
  const { game } = context;
  const [, invited] = wanted.players;
  const barred = await objectionToPosting(context);
  if (barred) return barred;
  const objection = await objectionToChallenge(context, wanted);
  if (objection) return note(objection);
  if (elsewhere) keepDuel(context, { ...elsewhere, phase: 'cancelled' });
  await countChallenge(context, invited);
  await keepAndList(context, wanted);
  const pings = invited && !(await isMutedBy(context, invited.id));
  return post({ subject: duelSubject(game, wanted.id) }, pings ? [invited.id] : []);
}

function close(context: Context, by: Side, phase: Challenge['phase']): Promise<Sends> {
  const { user, t } = context;
  return onChallenge(context, async (duel) => {
    if (sideOf(duel, user) !== by) return note(t(by === 0 ? 'duel.challengerOnly' : 'duel.notInvited'));
    const [challenger, invited] = duel.players;
    if (phase === 'declined') await mute(context, challenger.id);
    // The packet that made the challenge may not have given its opponent's name.
    const named = invited && by === 1 ? { ...invited, name: invited.name || context.request.name } : invited;
    return showDuel(context, keepDuel(context, { ...duel, phase, players: [challenger, named] as const }));
  });
}

/**
 * Runs `act` if the challenge is still waiting. If someone else got there first, the presser is shown what became of
 * it.
 */
function onChallenge(context: Context, act: (duel: Challenge) => Promise<Send>): Promise<Sends> {
  return withDuel(context, (duel) => {
    if (!hasBegun(duel)) return isWaiting(context, duel) ? act(duel) : showDuel(context, duel);
    return sideOf(duel, context.user) === undefined ? note(context.t('duel.taken')) : showDuel(context, duel);
  });
}

export function newChallenge(context: Context, invited: Contestant | null): Challenge {
  const { game, request, t, now } = context;
  return {
    id: matchIdFor(request),
    game: game.id,
    language: t.locale,
    home: request.server ?? request.channel,
    touchedAt: now,
    phase: 'offered',
    players: [contestantOf(context), invited],
  };
}

function newcomer(id: string, name: string): Contestant {
  return { id, name, textBoard: false, aim: null };
}
