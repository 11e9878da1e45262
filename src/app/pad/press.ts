import { squareAt } from '../../core/grid.js';
import type { AimPad } from '../../core/pad.js';
import type { Translate } from '../../core/phrase.js';
import type { Refusal, Result } from '../../core/result.js';
import { quote } from '../../core/typed.js';
import type { Move, View } from '../../core/view.js';
import type { Context, Handler, Sends } from '../context/context.js';
import { type Notice, note, type Send } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import type { Action } from '../screen/intent.js';
import { MAX_TYPED_LENGTH } from '../screen/screen.js';
import { lines } from '../screen/text.js';
import type { PadHolder } from './holder.js';
import { pressOpenSquare, rememberShot } from './open-squares.js';

/** Gives every action of the pad to one handler, which calls `pressPad`. */
export function padActions(handler: Handler): Partial<Record<Action, Handler>> {
  return { column: handler, row: handler, square: handler, move: handler };
}

/** Carries out a press on the pad, or a typed move. */
export function pressPad(context: Context, holder: PadHolder): Sends | Promise<Sends> {
  const { game, request } = context;
  if (request.action === 'column') return takeAim(context, holder);
  // The second half of a double click repeats the last move from a board that is now outdated. It gets no refusal.
  if (holder.pad.kind === 'aim' && isOutdated(request, holder.view) && repeatsLastMove(context, holder))
    return holder.show();
  if (!game.namesSquares && mayMislead(context, holder)) return ignoreOutdated(context, holder);
  if (request.action === 'move') return typeMoves(context, holder);

  const move = pressedMove(context, holder);
  if (!move) return holder.show({ key: 'turn.noAim' });
  const { pad, view } = holder;
  const square = squareAt(move, view.size);
  if (pad.kind === 'squares' && pad.isOpen(view, square))
    return pressOpenSquare(context, holder, pad, square);
  const played = play(context, holder, [move], move[0]);
  return played.ok ? played.value : holder.show(played);
}

/** Translates a notice. A refusal by the game's rules gets a warning sign. */
export function noticeIn(t: Translate, notice?: Notice): string | undefined {
  return (
    notice && lines(...[notice].flat().map((phrase) => `${'ok' in phrase ? '⚠️ ' : ''}${t.phrase(phrase)}`))
  );
}

/** Whether a move has been made since the pressed message was drawn. */
export function isOutdated({ turn }: Request, view: View): boolean {
  return turn !== undefined && turn !== view.turn;
}

/** Whether the press names the square that its player has just shot or stepped on. */
export function repeatsLastMove(context: Context, holder: PadHolder): boolean {
  const { game, request } = context;
  const { lastMove } = holder;
  if (!lastMove || request.action === 'move' || request.action === 'column') return false;
  return `${pressedMove(context, holder)}` === `${game.namesSquares ? lastMove : [0, 0]}`;
}

/**
 * In a game whose moves are offsets, an outdated board shows the player on the wrong square, and its labels would send
 * them somewhere else. This says whether the press may have come from such a board.
 */
function mayMislead({ request, aims }: Context, holder: PadHolder): boolean {
  const { action, message, turn } = request;
  const { view, key } = holder;
  // A row press on the message of the last move was only faster than the redraw. Its id names the row itself, so it is
  // safe.
  if (turn !== undefined)
    return turn !== view.turn && !(action === 'row' && isOnLastMovesMessage(request, holder));
  // The packet did not say which turn the message shows. Trust it only if a press has redrawn it since the last move.
  return (
    message !== undefined &&
    view.turn > 0 &&
    !isOnLastMovesMessage(request, holder) &&
    aims.get(key)?.on !== message.id
  );
}

/**
 * Redraws an outdated board and makes no move. Its buttons get other offsets, so the aim is cleared too: a second tap
 * on the same row button must not move either.
 */
function ignoreOutdated({ request, aims, effects }: Context, { key, aim, show }: PadHolder): Send {
  effects.aim = [key, { x: request.action === 'row' ? null : aims.shown(key, aim), on: request.message?.id }];
  return show({ key: 'turn.outdated' });
}

/**
 * Takes a column press. It counts even on an outdated board, because the row press that follows expects this column.
 */
export function takeAim({ request, effects }: Context, holder: PadHolder): Send {
  const { pad, view } = holder;
  if (pad.kind !== 'aim') return holder.show();
  const column = Number(request.value);
  const isOnGrid = column < view.size;
  effects.aim = [holder.key, { x: isOnGrid ? column - pad.origin(view)[0] : null, on: request.message?.id }];
  return holder.show(isOnGrid ? undefined : { key: 'turn.noSuchColumn' });
}

/** The move that the press stands for. Nothing, if a row is pressed with no column chosen. */
function pressedMove(context: Context, holder: PadHolder): Move | undefined {
  const { action, value = '' } = context.request;
  const { pad, view } = holder;
  const [first = 0, second = 0] = value.split('_').map(Number);
  if (action === 'square' || pad.kind !== 'aim') return [first, second];
  const x = aimFor(context, holder, pad);
  return x === null ? undefined : [x, first - pad.origin(view)[1]];
}

/**
 * The column for a row press. First choice is the one last pressed on this message. Otherwise, as after a restart, it
 * is the one that the message marks, unless the player has moved since and the redraw has yet to arrive.
 */
function aimFor({ request, aims }: Context, holder: PadHolder, pad: AimPad): number | null {
  const { view, key, aim } = holder;
  const chosen = aims.get(key);
  if (chosen && chosen.on === request.message?.id) return chosen.x;
  const isOutrun = isOutdated(request, view) && isOnLastMovesMessage(request, holder);
  return request.marked === undefined || isOutrun
    ? aims.shown(key, aim)
    : request.marked - pad.origin(view)[0];
}

function isOnLastMovesMessage({ message }: Request, { movedOn }: PadHolder): boolean {
  return message !== undefined && message.id === movedOn;
}

/** Makes the moves. The next aim is stored with them, so the one in memory is cleared. */
function play(
  context: Context,
  holder: PadHolder,
  moves: readonly Move[],
  aim: number | null,
): Result<Send | Promise<Send>> {
  const { pad, key } = holder;
  const played = holder.play(moves, pad.kind !== 'aim' ? null : pad.keepsAim ? aim : pad.initialAim);
  if (played.ok && pad.kind === 'squares') rememberShot(context, holder);
  else if (played.ok) context.effects.aim = [key, { x: null }];
  return played;
}

function typeMoves(context: Context, holder: PadHolder): Sends | Promise<Sends> {
  const { game, request, aims, effects, t } = context;
  const { view, key, aim } = holder;
  const text = request.typed?.text ?? request.value ?? '';
  const moves = game.typing.read(text, view, t);
  const played = moves.ok ? play(context, holder, moves.value, aims.shown(key, aim)) : moves;
  if (played.ok) return played.value;
  effects.draft = { text };
  const board = holder.show();
  const about = 'subject' in board.show ? ([board.show.subject, view.turn] as const) : undefined;
  const refusal = note(
    explain(context, played, text, holder.example ?? game.typing.example(view)),
    undefined,
    about,
  );
  // If the board is outdated, redraw it too. Otherwise the refusal would contradict what the player sees.
  return isOutdated(request, view) && request.shownTurn !== view.turn ? [board, refusal] : refusal;
}

/**
 * Explains a refused move: the cause, what was typed if the cause does not quote it, and an example that would work.
 */
function explain({ game, request, t }: Context, refusal: Refusal, text: string, example: Move): string {
  const cause = t.phrase(refusal);
  if (refusal.key === 'turn.limit') return cause;
  // A command names its square with two options.
  const isOptions = game.namesSquares && !request.message;
  const written = isOptions ? `x:${example[0]} y:${example[1]}` : game.typing.write(example, t);
  const typed = quote(text, MAX_TYPED_LENGTH);
  return lines(
    cause,
    !isOptions && !cause.includes(typed) && t('turn.youTyped', { typed }),
    `${t('turn.unchanged')} ${t('turn.tryLike', { example: written })}`,
  );
}
