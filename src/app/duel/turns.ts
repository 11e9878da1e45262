import { DAY_MS } from '../../core/days.js';
import { otherSide, type Side } from '../../core/duel.js';
import { accept, refuse } from '../../core/result.js';
import { reviewFields } from '../coach/screens.js';
import { inSlices } from '../coach/slices.js';
import { type PadHolder, pressPad, repeatsLastMove } from '../pad/press.js';
import { privately } from '../place.js';
import { type MessageAnswer, note, type Reply, relativeTime } from '../screen.js';
import { finish, makeMove, type ReplayedDuel, settle } from './lifecycle.js';
import { type AcceptedDuel, hasBegun, sideOf } from './records.js';
import { contestantOf, type DuelContext, keepDuel, loadDuel, viewOf } from './saved.js';
import { claimRows, nameOf, resignRows } from './screens.js';
import { aimKeyOf, anew, onlooker, showDuel, showReplayed, withDuel } from './show.js';

const NUDGE_AFTER_MS = 5 * 60_000;
const CLAIM_AFTER_MS = DAY_MS;

type Act = (replayed: ReplayedDuel, side: Side) => Reply | Promise<Reply>;

export function redraw(context: DuelContext): Promise<Reply> {
  return withDuel(context, (duel) => showDuel(context, duel));
}

export function usePad(context: DuelContext): Promise<Reply> {
  return inPlay(context, (replayed, side) => {
    const holder = holderOf(context, replayed, side);
    if (replayed.view.toMove === side) return pressPad(context, holder);
    return repeatsLastMove(context, holder) ? holder.show() : outOfTurn(context, replayed);
  });
}

/** Why Type… would be in vain, if it would. */
export async function objectToTyping(context: DuelContext): Promise<MessageAnswer | undefined> {
  const duel = await loadDuel(context, context.request.match);
  if (!duel) return note(context.t('duel.gone'));
  const side = sideOf(duel, context.request.user);
  if (side === undefined) return onlooker(context);
  if (duel.phase !== 'playing') return showDuel(context, duel);
  const replayed = { duel, view: viewOf(context, duel) };
  return replayed.view.toMove === side ? undefined : outOfTurn(context, replayed);
}

export function askToResign(context: DuelContext): Promise<Reply> {
  const { t } = context;
  return inPlay(context, ({ duel, view }) => note(t('duel.resignAsk'), resignRows(duel, view, t)));
}

export function resign(context: DuelContext): Promise<Reply> {
  return confirmed(context, (replayed, side) => endEarly(context, replayed, otherSide(side), 'resigned'));
}

/** Edits notify nobody, so this posts the board anew with a ping. After a day it also offers the win. */
export function nudge(context: DuelContext): Promise<Reply> {
  const { now, t } = context;
  return inPlay(context, ({ duel, view }, side) => {
    if (view.toMove === side) return note(t('duel.yourTurn'));
    const { waitingSince, nudged, players } = duel;
    if (now < waitingSince + NUDGE_AFTER_MS)
      return note(t('duel.nudgeLater', { next: relativeTime(waitingSince + NUDGE_AFTER_MS) }));
    const claimAt = waitingSince + CLAIM_AFTER_MS;
    const offer = now >= claimAt ? note(t('duel.claimAsk'), claimRows(duel, view, t)) : undefined;
    if (nudged) return offer ?? note(t('duel.nudged', { next: relativeTime(claimAt) }));
    const onTaken = context.later(async (after) => {
      const pinged = await loadDuel(after, duel.id);
      if (pinged?.phase === 'playing' && pinged.moves.length === view.turn)
        keepDuel(after, { ...pinged, nudged: true });
    });
    return {
      ...anew(context, showReplayed(context, { view, duel }), players[view.toMove].id),
      onTaken,
      followUp: offer,
    };
  });
}

export function claim(context: DuelContext): Promise<Reply> {
  return confirmed(context, (replayed, side) => {
    const isOverdue =
      replayed.view.toMove !== side && context.now >= replayed.duel.waitingSince + CLAIM_AFTER_MS;
    return isOverdue ? endEarly(context, replayed, side, 'claimed') : inPlace(context.t('duel.claimLate'));
  });
}

export function review(context: DuelContext): Promise<Reply> {
  const { game, rules, request, t } = context;
  return withDuel(context, (duel) => {
    const side = sideOf(duel, request.user);
    if (side === undefined) return onlooker(context);
    if (!hasBegun(duel) || duel.phase !== 'over') return note(t('duel.noHints'));
    const view = viewOf(context, duel);
    if (!view.played.some((played) => played.side === side)) return note(t('duel.noShots'));
    return async () => {
      const fields = reviewFields(game, await inSlices(rules.review(view, side, t)), t);
      return privately(context, { title: `${t(`${game.id}.title`)} · ${t('button.review')}`, fields });
    };
  });
}

function holderOf(context: DuelContext, replayed: ReplayedDuel, side: Side): PadHolder {
  const { rules, request } = context;
  const { duel, view } = replayed;
  return {
    pad: rules.pad,
    view: rules.seenBy(view, side),
    key: aimKeyOf(replayed, side),
    aim: duel.players[side].aim,
    lastMove: view.played.findLast((played) => played.side === side)?.move,
    movedOn: duel.movedOn,
    show: (notice) => (notice ? note(notice) : showReplayed(context, replayed)),
    play([move, second], aim) {
      if (!move || second) return refuse('duel.oneShot');
      const aimed = { ...refreshed(context, duel, side, aim), movedOn: request.message?.id };
      const next = makeMove(context, { view, duel: aimed }, move);
      return next.ok
        ? accept(settle(context, next.value).then((after) => showReplayed(context, after)))
        : next;
    },
  };
}

/** The question was a private message, so the end has to reach the board by another way. */
async function endEarly(
  context: DuelContext,
  { duel, view }: ReplayedDuel,
  winner: Side,
  how: 'resigned' | 'claimed',
): Promise<Reply> {
  const end = showReplayed(context, { view, duel: await finish(context, duel, winner, how) });
  return { ...inPlace(context.t('duel.over')), followUp: { ...end, place: 'last' } };
}

/** For the answer to a private question. */
function confirmed(context: DuelContext, act: Act): Promise<Reply> {
  return inPlay(context, act, () => inPlace(context.t('duel.over')));
}

/** Runs `act` for one of the two players, while their duel lasts. */
function inPlay(context: DuelContext, act: Act, ended?: () => Reply): Promise<Reply> {
  return withDuel(context, async (duel) => {
    const side = sideOf(duel, context.request.user);
    if (side === undefined) return onlooker(context);
    if (!hasBegun(duel) || duel.phase !== 'playing') return ended?.() ?? showDuel(context, duel);
    const replayed = { duel, view: viewOf(context, duel) };
    const reply = await act(replayed, side);
    const isOutdated = (context.request.turn ?? replayed.view.turn) !== replayed.view.turn;
    if (!isOutdated || typeof reply === 'function' || reply.place !== 'private') return reply;
    // A duel can be on show in several messages. A private line would make no sense under one that has fallen behind.
    return { ...showReplayed(context, replayed), followUp: reply, draft: reply.draft };
  });
}

/** Takes in the player's aim, and any change to their name or their style of board. */
function refreshed(context: DuelContext, duel: AcceptedDuel, side: Side, aim: number | null): AcceptedDuel {
  const [challenger, opponent] = duel.players;
  const player = contestantOf(context, aim);
  return { ...duel, players: side === 0 ? [player, opponent] : [challenger, player] };
}

function outOfTurn({ t }: DuelContext, { duel, view }: ReplayedDuel): MessageAnswer {
  return note(t('duel.notYourTurn', { name: nameOf(duel.players[view.toMove], t) }));
}

function inPlace(text: string): MessageAnswer {
  return { place: 'here', screen: { text } };
}
