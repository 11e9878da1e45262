import { DAY_MS } from '../../core/days.js';
import { otherSide, type Side } from '../../core/duel.js';
import type { Move } from '../../core/game.js';
import { type Refusal, refuse } from '../../core/result.js';
import { reviewFields } from '../coach/screens.js';
import { inSlices } from '../coach/slices.js';
import { privately } from '../place.js';
import { type MessageAnswer, note, type Reply, relativeTime } from '../screen.js';
import { refuseTyped } from '../solo/turns.js';
import { type Fight, finish, fire, settle } from './lifecycle.js';
import { type Bout, hasBegun, sideOf } from './records.js';
import { contestantOf, type DuelContext, keepDuel, viewOf } from './saved.js';
import { claimRows, nameOf, resignRows } from './screens.js';
import { anew, onlooker, showDuel, showFight, withDuel } from './show.js';

const NUDGE_AFTER_MS = 5 * 60_000;
const CLAIM_AFTER_MS = DAY_MS;

type Act = (fight: Fight, side: Side) => Reply | Promise<Reply>;

export function redraw(context: DuelContext): Promise<Reply> {
  return withDuel(context, (duel) => showDuel(context, duel));
}

export function aim(context: DuelContext): Promise<Reply> {
  return onOwnTurn(context, ({ duel, view }, side) => {
    const x = Number(context.request.value);
    if (x < 0 || x >= view.size) return note(context.t('turn.noSuchColumn'));
    return showFight(context, { view, duel: keepDuel(context, refreshed(context, duel, side, x)) });
  });
}

export function commit(context: DuelContext): Promise<Reply> {
  const { request, t } = context;
  return inPlay(context, (fight, side) => {
    const x = fight.duel.players[side].aim;
    if (x === null) return fight.view.toMove === side ? note(t('turn.noAim')) : outOfTurn(context, fight);
    return shoot(context, fight, side, [x, Number(request.value)], (refusal) => note(t.phrase(refusal)));
  });
}

/** Says why Type… would be in vain. An answer in place means that nothing stands in its way. */
export function checkTyping(context: DuelContext): Promise<Reply> {
  return onOwnTurn(context, (fight) => showFight(context, fight));
}

export function move(context: DuelContext): Promise<Reply> {
  const { game, request, t } = context;
  const text = request.typed?.text ?? '';
  return inPlay(context, (fight, side) => {
    const refused = (refusal: Refusal) =>
      refuseTyped(context, refusal, text, game.typing.example(fight.view));
    const moves = game.typing.read(text, fight.view, t);
    if (!moves.ok) return refused(moves);
    const [only, second] = moves.value;
    return only && !second ? shoot(context, fight, side, only, refused) : refused(refuse('duel.oneShot'));
  });
}

export function askToResign(context: DuelContext): Promise<Reply> {
  const { t } = context;
  return inPlay(context, ({ duel, view }) => note(t('duel.resignAsk'), resignRows(duel, view, t)));
}

export function resign(context: DuelContext): Promise<Reply> {
  return confirmed(context, (fight, side) => endEarly(context, fight, otherSide(side), 'resigned'));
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
    const board = showFight(context, { view, duel: keepDuel(context, { ...duel, nudged: true }) });
    return { ...anew(board, players[view.toMove].id), followUp: offer };
  });
}

export function claim(context: DuelContext): Promise<Reply> {
  return confirmed(context, (fight, side) => {
    const isOverdue = fight.view.toMove !== side && context.now >= fight.duel.waitingSince + CLAIM_AFTER_MS;
    return isOverdue ? endEarly(context, fight, side, 'claimed') : inPlace(context.t('duel.claimLate'));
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

/** A shot that this player has just made, or made after the message was drawn, is the second half of a double click. */
async function shoot(
  context: DuelContext,
  fight: Fight,
  side: Side,
  [x, y]: Move,
  refused: (refusal: Refusal) => MessageAnswer,
): Promise<Reply> {
  const { duel, view } = fight;
  const unseen = view.played.slice(Math.min(context.request.turn ?? view.turn, view.turn - 1));
  if (unseen.some(({ side: by, move }) => by === side && move[0] === x && move[1] === y))
    return showFight(context, fight);
  if (view.toMove !== side) return outOfTurn(context, fight);
  const next = fire(context, { view, duel: refreshed(context, duel, side, duel.players[side].aim) }, [x, y]);
  return next.ok ? showFight(context, await settle(context, next.value)) : refused(next);
}

/** The question was a private message, so the end has to reach the board by another way. */
async function endEarly(
  context: DuelContext,
  { duel, view }: Fight,
  winner: Side,
  how: 'resigned' | 'claimed',
): Promise<Reply> {
  const end = showFight(context, { view, duel: await finish(context, duel, winner, how) });
  return { ...inPlace(context.t('duel.over')), followUp: { ...end, place: 'last' } };
}

/** For the answer to a private question. */
function confirmed(context: DuelContext, act: Act): Promise<Reply> {
  return inPlay(context, act, () => inPlace(context.t('duel.over')));
}

function onOwnTurn(context: DuelContext, act: Act): Promise<Reply> {
  return inPlay(context, (fight, side) =>
    fight.view.toMove === side ? act(fight, side) : outOfTurn(context, fight),
  );
}

/** Runs `act` for one of the two players, while their duel lasts. */
function inPlay(context: DuelContext, act: Act, ended?: () => Reply): Promise<Reply> {
  return withDuel(context, async (duel) => {
    const side = sideOf(duel, context.request.user);
    if (side === undefined) return onlooker(context);
    if (!hasBegun(duel) || duel.phase !== 'playing') return ended?.() ?? showDuel(context, duel);
    const fight = { duel, view: viewOf(context, duel) };
    const reply = await act(fight, side);
    const isOutdated = (context.request.turn ?? fight.view.turn) !== fight.view.turn;
    if (!isOutdated || typeof reply === 'function' || reply.place !== 'private') return reply;
    // A duel can be on show in several messages. A private line would make no sense under one that has fallen behind.
    return { ...showFight(context, fight), followUp: reply, draft: reply.draft };
  });
}

/** Takes in the player's aim, and any change to their name or their style of board. */
function refreshed(context: DuelContext, duel: Bout, side: Side, aim: number | null): Bout {
  const [challenger, opponent] = duel.players;
  const player = contestantOf(context, aim);
  return { ...duel, players: side === 0 ? [player, opponent] : [challenger, player] };
}

function outOfTurn({ t }: DuelContext, { duel, view }: Fight): MessageAnswer {
  return note(t('duel.notYourTurn', { name: nameOf(duel.players[view.toMove], t) }));
}

function inPlace(text: string): MessageAnswer {
  return { place: 'here', screen: { text } };
}
