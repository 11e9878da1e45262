import type { Move, Pad, View } from '../../core/game.js';
import type { Refusal, Result } from '../../core/result.js';
import { quote } from '../../core/typed.js';
import type { Context } from '../context.js';
import type { Handler } from '../mode.js';
import type { Action, Request } from '../request.js';
import { MAX_TYPED_LENGTH, type MessageAnswer, note, type Reply } from '../screen.js';
import { unpackMove } from './moves.js';

/** A match in progress, as the pad needs it from its mode: how it stands for the presser, and how to answer. */
export interface PadHolder {
  readonly pad: Pad;
  readonly view: View;
  /** The chosen column, counted from the pad's origin. */
  readonly aim: number | null;
  /** The presser's moves that the pressed message did not show yet. A double click's first half is one. */
  readonly unseen: readonly Move[];
  /** Draws the match as it stands, with the reason if the press was refused. */
  show(notice?: string): MessageAnswer;
  aimAt(aim: number): MessageAnswer;
  /** Makes and keeps all of the moves, or none. */
  play(moves: readonly Move[]): Result<Reply | Promise<Reply>>;
}

/** Gives every action of the pad to one handler, which calls `pressPad`. */
export function padActions(handler: Handler): Partial<Record<Action, Handler>> {
  return { aim: handler, commit: handler, square: handler, move: handler };
}

/** Carries out a press on the pad, or a typed move. */
export function pressPad(context: Context, holder: PadHolder): Reply | Promise<Reply> {
  const { game, request, t } = context;
  const { action, value } = request;
  if (action === 'aim') return aim(context, holder);
  if (!game.namesSquares && isOutdated(request, holder.view)) return holder.show(t('turn.outdated'));
  if (action === 'move') return typeMoves(context, holder);
  if (action === 'square') return makeMove(context, holder, unpackMove(value));
  return holder.aim === null
    ? holder.show(t('turn.noAim'))
    : makeMove(context, holder, [holder.aim, Number(value)]);
}

/** Whether a move has been made since the pressed message was drawn. */
export function isOutdated({ turn }: Request, view: View): boolean {
  return turn !== undefined && turn !== view.turn;
}

/** The aim that follows a move. */
export function aimAfterMove(pad: Pad, aim: number | null): number | null {
  return pad.kind === 'aim' && !pad.keepsAim ? pad.initialAim : aim;
}

/** Leaves out the moves that were made after the pressed message was drawn. */
export function withoutRepeats(moves: readonly Move[], unseen: readonly Move[]): Move[] {
  return moves.filter(([x, y]) => !unseen.some((made) => made[0] === x && made[1] === y));
}

/** Counts on any board, however old: the row press that follows it must find this column. */
function aim({ request, t }: Context, holder: PadHolder): MessageAnswer {
  const { pad, view } = holder;
  if (pad.kind !== 'aim') return holder.show();
  const x = Number(request.value);
  const column = pad.origin(view)[0] + x;
  return column < 0 || column >= view.size ? holder.show(t('turn.noSuchColumn')) : holder.aimAt(x);
}

function makeMove({ t }: Context, holder: PadHolder, move: Move): Reply | Promise<Reply> {
  if (withoutRepeats([move], holder.unseen).length === 0) return holder.show();
  const played = holder.play([move]);
  return played.ok ? played.value : holder.show(`⚠️ ${t.phrase(played)}`);
}

function typeMoves(context: Context, holder: PadHolder): Reply | Promise<Reply> {
  const { game, request, t } = context;
  const text = request.typed?.text ?? request.value ?? '';
  const moves = game.typing.read(text, holder.view, t);
  const fresh = moves.ok ? withoutRepeats(moves.value, holder.unseen) : [];
  if (moves.ok && fresh.length === 0) return holder.show();
  const played = moves.ok ? holder.play(fresh) : moves;
  return played.ok ? played.value : refuseTyped(context, played, text, game.typing.example(holder.view));
}

/** Gives the cause, the text in full if the cause does not, and a move that would do. */
function refuseTyped({ game, t }: Context, refusal: Refusal, text: string, example: Move): MessageAnswer {
  const cause = t.phrase(refusal);
  const typed = quote(text, MAX_TYPED_LENGTH);
  const lines = [
    cause,
    ...(cause.includes(typed) ? [] : [t('turn.youTyped', { typed })]),
    `${t('turn.unchanged')} ${t('turn.tryLike', { example: game.typing.write(example, t) })}`,
  ];
  return { ...note(lines.join('\n')), draft: text };
}
