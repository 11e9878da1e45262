import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../core/days.js';
import { otherSide, type Side } from '../../core/duel.js';
import type { Context, Sends } from '../context/context.js';
import { objectionIfHidden, objectionToPosting } from '../context/house-rules.js';
import { note, noteInPlace, post, type Send } from '../context/outcome.js';
import type { Row } from '../screen/screen.js';
import { fixedTime } from '../screen/text.js';
import { isHiddenFrom } from './hidden.js';
import type { ReplayedDuel } from './lifecycle.js';
import { finish, whereabouts } from './lifecycle.js';
import { type AcceptedDuel, duelSlot } from './records.js';
import { DUEL_LIFE_MS, duelSubject, isAtHome, keepDuel, loadDuel } from './saved.js';
import { questionRows } from './screens.js';
import { aboutTurn, isPlayedIn } from './show.js';
import { type Act, inPlay } from './turns.js';

const NUDGE_AFTER_MS = 5 * MINUTE_MS;

export function askToResign(context: Context): Promise<Sends> {
  const { t } = context;
  return inPlay(context, (replayed) => {
    const question = t(replayed.view.turn === 0 ? 'duel.resignEarly' : 'duel.resignAsk');
    return note(question, questionRows(replayed.duel, 'resign', t), aboutTurn(context, replayed));
  });
}

export function resign(context: Context): Promise<Sends> {
  return confirmed(context, (replayed, side) => {
    // The question promised no loss, and a move has been made since.
    if (context.request.turn === 0 && replayed.view.turn > 0)
      return goesOn(context, replayed, 'duel.claimLate');
    return endEarly(context, replayed.duel, otherSide(side), 'resigned');
  });
}

/** Keep playing or Keep waiting, in answer to a private question. */
export function carryOn(context: Context): Promise<Sends> {
  return confirmed(context, (replayed) => goesOn(context, replayed, 'duel.goesOn'));
}

function goesOn(context: Context, replayed: ReplayedDuel, key: 'duel.goesOn' | 'duel.claimLate'): Send {
  return noteInPlace(context.t(key), aboutTurn(context, replayed));
}

/**
 * Discord notifies nobody of an edit, so Nudge posts the board anew with a ping. If that has brought no move after a
 * day, it offers the win.
 */
export function nudge(context: Context): Promise<Sends> {
  const { game, request, now, t } = context;
  return inPlay(context, async (replayed, side) => {
    const objection = await objectionIfHidden(context);
    if (objection) return objection;
    const { duel, view } = replayed;
    const say = (text: string, rows?: Row[]) => note(text, rows, aboutTurn(context, replayed));
    if (view.toMove === side) return say(t('duel.yourTurn'));
    if (now >= claimAt(duel)) return say(t('duel.claimAsk'), questionRows(duel, 'claim', t));
    if (duel.nudge?.hasPinged) return say(t('duel.nudged', { next: fixedTime(claimAt(duel)) }));
    // A ping that may not have arrived can be sent again, after the same wait.
    const nudgeAt = Math.max(duel.waitingSince, duel.nudge?.at ?? 0) + NUDGE_AFTER_MS;
    if (now < nudgeAt) return say(t('duel.nudgeLater', { next: fixedTime(nudgeAt) }));
    keepDuel(context, { ...duel, ...whereabouts(request, duel), nudge: { at: now, hasPinged: false } });
    // A hidden player gets no mention, and so no ping. The nudge still counts, or their duel could never be claimed.
    const { id: mover } = duel.players[view.toMove];
    const ping = (await isHiddenFrom(context, duel, mover)) ? [] : [mover];
    return post({ subject: duelSubject(game, duel.id) }, ping, 'confirmPing');
  });
}

/**
 * Runs once Discord has taken a nudge. Only then does the ping count towards Claim win, since the other player could
 * lose by it.
 */
export async function confirmPing(context: Context): Promise<Sends> {
  const duel = await loadDuel(context, context.request.match);
  // Nothing that is shown changes, so it is written without a redraw.
  if (duel?.phase === 'playing' && duel.nudge)
    context.tx.set(duelSlot(duel.id), { ...duel, nudge: { at: context.now, hasPinged: true } }, DUEL_LIFE_MS);
  return [];
}

export function claim(context: Context): Promise<Sends> {
  return confirmed(context, (replayed, side) => {
    const { duel, view } = replayed;
    const isOverdue = view.toMove !== side && context.now >= claimAt(duel);
    return isOverdue ? endEarly(context, duel, side, 'claimed') : goesOn(context, replayed, 'duel.claimLate');
  });
}

/** When the waiting player may claim the win: once the turn is a day old and its ping an hour old. */
function claimAt({ waitingSince, nudge }: AcceptedDuel): number {
  return nudge?.hasPinged ? Math.max(waitingSince + DAY_MS, nudge.at + HOUR_MS) : Infinity;
}

/**
 * Ends a duel from a private question. The public board is redrawn. If it is too old to edit, the result is posted
 * instead, where that is allowed.
 */
async function endEarly(
  context: Context,
  duel: AcceptedDuel,
  winner: Side,
  how: 'resigned' | 'claimed',
): Promise<Sends> {
  await finish(context, duel, winner, how);
  const mayPost =
    isAtHome(context.request, duel) &&
    !(await objectionToPosting(context, isPlayedIn(context.request, duel)));
  const end: Send = { show: { subject: duelSubject(context.game, duel.id) }, place: 'unlessShown' };
  return [noteInPlace(context.t('duel.over')), ...(mayPost ? [end] : [])];
}

/** Runs `act` for the answer to a private question. If the duel has ended meanwhile, it says so instead. */
function confirmed(context: Context, act: Act): Promise<Sends> {
  return inPlay(context, act, noteInPlace(context.t('duel.over')));
}
