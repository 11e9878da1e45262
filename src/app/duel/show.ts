import type { Side } from '../../core/duel.js';
import { translatorFor } from '../../text/languages.js';
import type { AimKey } from '../context/aims.js';
import type { Context, Reader, Sends } from '../context/context.js';
import { objectionToPosting } from '../context/house-rules.js';
import type { Note } from '../context/outcome.js';
import { note, post, type Send, type Showing } from '../context/outcome.js';
import type { Origin, Request } from '../context/request.js';
import type { Subject } from '../context/subject.js';
import { noticeIn } from '../pad/press.js';
import type { Screen } from '../screen/screen.js';
import { masked } from './hidden.js';
import type { ReplayedDuel } from './lifecycle.js';
import { type Duel, hasBegun, sideOf } from './records.js';
import { duelSubject, isAtHome, isWaiting, keepDuel, loadDuel, rulesOf, viewOf } from './saved.js';
import { boardScreen, challengeScreen, endScreen, type ShownDuel } from './screens.js';

/** Runs `act` on the duel that the pressed message is about. */
export async function withDuel(
  context: Context,
  act: (duel: Duel) => Sends | Promise<Sends>,
): Promise<Sends> {
  const duel = await loadDuel(context, context.request.match);
  return duel ? act(markEndSeen(context, duel)) : note(context.t('duel.gone'));
}

/** If the sender had missed this duel's end, they are seeing it now, so their menu can stop mentioning it. */
export function markEndSeen(context: Context, duel: Duel): Duel {
  if (!hasBegun(duel) || !duel.result?.unseen || sideOf(duel, context.user) === undefined) return duel;
  return keepDuel(context, { ...duel, result: { ...duel.result, unseen: false } }, duel.touchedAt);
}

/** Ties a note to this turn, so that it goes when the duel moves on or ends. */
export function aboutTurn({ game }: Reader, { duel, view }: ReplayedDuel): Note['about'] {
  return [duelSubject(game, duel.id), view.turn];
}

/** The subject that the pressed message shows. */
export function pressedSubject({ game, user, message }: Request, id: string): Subject {
  return duelSubject(game, id, message?.isPrivate ? user : undefined);
}

/** Shows a duel as it stands, in place of the pressed message. */
export function showDuel({ request }: Context, { id }: Duel, notice?: Showing['notice']): Send {
  return { show: { subject: pressedSubject(request, id), notice }, place: 'here' };
}

/**
 * Posts a duel or a challenge anew. Outside its home it is shown privately, so that the other player's name is not
 * carried to a place that they did not choose. It is also private wherever the sender may not post.
 */
export async function repost(context: Context, duel: Duel): Promise<Send> {
  const { game, user, request } = context;
  if (request.forcedPrivate && isAtHome(request, duel)) return note(context.t('trouble.forcedPrivate'));
  if (!isAtHome(request, duel) || (await objectionToPosting(context, isPlayedIn(request, duel))))
    return { show: { subject: duelSubject(game, duel.id, user) }, place: 'private' };
  keepDuel(context, duel.phase === 'playing' ? { ...duel, channel: request.channel } : duel, duel.touchedAt);
  return post({ subject: duelSubject(game, duel.id) });
}

export function isPlayedIn({ channel }: Origin, duel: Duel): boolean {
  return hasBegun(duel) && duel.channel === channel;
}

export function aimKeyOf({ duel, view }: ReplayedDuel, side: Side): AimKey {
  const moves = view.played.filter((played) => played.side === side).length;
  return { user: duel.players[side].id, game: duel.game, match: duel.id, moves };
}

export function onlooker({ game, t }: Reader): Send {
  return note(t('duel.onlooker', { command: `/${game.id}` }));
}

/** Draws a duel in the language of whoever began it, and as text if either player chose that. */
export async function viewDuel(reader: Reader, { subject, notice }: Showing): Promise<Screen | undefined> {
  const { game, aims } = reader;
  const stored = await loadDuel(reader, subject.match);
  if (!stored) return undefined;
  const duel = await masked(reader, stored);
  const [rules, t] = [rulesOf(reader), translatorFor(duel.language)];
  const asText = duel.players.some((player) => player?.textBoard);
  if (!hasBegun(duel))
    return {
      ...challengeScreen(game, rules, duel, duel.phase === 'offered' && !isWaiting(reader, duel), t),
      asText,
    };

  const view = viewOf(reader, duel);
  const { deal, ...known } = duel;
  const { result } = known;
  const shown: ShownDuel = {
    game,
    rules,
    aim: aims.shown(aimKeyOf({ duel, view }, view.toMove), duel.players[view.toMove].aim),
    duel: known,
    isAway: subject.user !== undefined,
    view,
    scene: rules.scene(view, t, result ? deal : undefined),
  };
  return { ...(result ? endScreen(shown, result, t) : boardScreen(shown, t, noticeIn(t, notice))), asText };
}
