import type { Side } from '../../core/duel.js';
import { accept, refuse } from '../../core/result.js';
import { reviewFields } from '../coach/screens.js';
import { inSlices } from '../coach/slices.js';
import type { Context, Reader, Sends, TypingChance } from '../context/context.js';
import { note, type Send } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import type { PadHolder } from '../pad/holder.js';
import { pressPad, repeatsLastMove, takeAim } from '../pad/press.js';
import type { Screen } from '../screen/screen.js';
import { masked } from './hidden.js';
import { advanceDuel, makeMove, type ReplayedDuel, whereabouts } from './lifecycle.js';
import { botLevelOf, sideOf } from './records.js';
import { loadDuel, rulesOf, viewOf, withSender } from './saved.js';
import { nameOf } from './screens.js';
import { aboutTurn, aimKeyOf, onlooker, showDuel, withDuel } from './show.js';

export type Act = (replayed: ReplayedDuel, side: Side) => Sends | Promise<Sends>;

export function usePad(context: Context): Promise<Sends> {
  return inPlay(context, (replayed, side) => {
    const { request } = context;
    const { view } = replayed;
    const holder = holderOf(context, replayed, side);
    const isToMove = view.toMove === side;
    // The pressed message marks the column of whoever was to move. Unless that was this player in this turn, ignore it.
    const own =
      isToMove && request.turn === view.turn
        ? context
        : { ...context, request: { ...request, marked: undefined } };
    if (isToMove) return pressPad(own, holder);
    if (request.action === 'column') aimOutOfTurn(own, holder);
    return repeatsLastMove(own, holder) ? holder.show() : outOfTurn(context, replayed);
  });
}

/**
 * The rival's move may land between a player's column press and their row press. Where a column names itself, it is kept
 * for that row press. An offset is easily forgotten by the time their turn comes, so there the row press asks again.
 */
function aimOutOfTurn(context: Context, holder: PadHolder): void {
  if (context.game.namesSquares) takeAim(context, holder);
  else context.effects.aim = [holder.key, { x: null, on: context.request.message?.id }];
}

export async function beforeTyping(reader: Reader, { match }: Request): Promise<TypingChance> {
  const duel = await loadDuel(reader, match);
  if (!duel) return { objection: note(reader.t('duel.gone')) };
  const side = sideOf(duel, reader.user);
  if (side === undefined) return { objection: onlooker(reader) };
  if (duel.phase !== 'playing') return { objection: note(reader.t('duel.over')) };
  const view = viewOf(reader, duel);
  return view.toMove === side
    ? { example: rulesOf(reader).example(view) }
    : { objection: await outOfTurn(reader, { duel, view }) };
}

export function review(context: Context): Promise<Sends> {
  const { user, t } = context;
  return withDuel(context, (duel) => {
    const side = sideOf(duel, user);
    if (side === undefined) return onlooker(context);
    if (duel.phase !== 'over') return note(t('duel.noHints'));
    const hasMoved = viewOf(context, duel).played.some((played) => played.side === side);
    return hasMoved ? { show: { report: 'review' }, place: 'private' } : note(t('duel.noShots'));
  });
}

export async function reviewDuel(reader: Reader, { match }: Request): Promise<Screen> {
  const { game, user, t } = reader;
  const duel = await loadDuel(reader, match);
  const side = duel && sideOf(duel, user);
  if (duel?.phase !== 'over' || side === undefined) return { text: t('duel.gone') };
  const view = viewOf(reader, duel);
  const verdict = await inSlices(rulesOf(reader).review(view, side, t));
  // The review numbers the player's own moves, not all the moves of the duel.
  const ownTurn = (turn: number) =>
    view.played.slice(0, turn).filter((played) => played.side === side).length;
  const mistakes = verdict.mistakes.map((mistake) => ({ ...mistake, turn: ownTurn(mistake.turn) }));
  return {
    title: `${t(`${game.id}.title`)} · ${t('button.review')}`,
    fields: reviewFields({ ...verdict, mistakes }, t),
  };
}

function holderOf(context: Context, replayed: ReplayedDuel, side: Side): PadHolder {
  const { request } = context;
  const { name, message } = request;
  const { duel, view } = replayed;
  const rules = rulesOf(context);
  return {
    pad: rules.pad,
    view: rules.seenBy(view, side),
    key: aimKeyOf(replayed, side),
    aim: duel.players[side].aim,
    example: rules.example(view),
    lastMove: view.played.findLast((played) => played.side === side)?.move,
    // A quick second press can arrive before the board shows the player's own last move, or a bot's reply to it. That
    // excuse does not hold for a move by the other person.
    movedOn: view.played.at(-1)?.side === side || duel.players.some(botLevelOf) ? duel.movedOn : undefined,
    show: (notice) => showDuel(context, duel, notice),
    play([move, second], aim) {
      if (!move || second) return refuse('duel.oneShot');
      const moving = withSender(context, duel, message?.isPrivate ? { aim } : { aim, name });
      const next = makeMove(
        context,
        { view, duel: { ...moving, ...whereabouts(request, duel), movedOn: message?.id } },
        move,
      );
      return next.ok
        ? accept(advanceDuel(context, next.value).then((after) => showDuel(context, after)))
        : next;
    },
  };
}

/** Runs `act` for one of the two players, while their duel lasts. */
export function inPlay(context: Context, act: Act, ended?: Send): Promise<Sends> {
  return withDuel(context, (duel) => {
    const side = sideOf(duel, context.user);
    if (side === undefined) return onlooker(context);
    if (duel.phase !== 'playing') return ended ?? showDuel(context, duel);
    return act({ duel, view: viewOf(context, duel) }, side);
  });
}

async function outOfTurn(reader: Reader, replayed: ReplayedDuel): Promise<Send> {
  const { t } = reader;
  const name = nameOf((await masked(reader, replayed.duel)).players[replayed.view.toMove], t);
  return note(t('duel.notYourTurn', { name }), undefined, aboutTurn(reader, replayed));
}
