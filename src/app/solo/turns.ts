import type { Move } from '../../core/game.js';
import { accept, type Refusal, type Result } from '../../core/result.js';
import { quote } from '../../core/typed.js';
import type { Context } from '../context.js';
import { playableDaily } from '../daily/attempt.js';
import { here } from '../place.js';
import { MAX_TYPED_LENGTH, type MessageAnswer, note } from '../screen.js';
import { record } from '../stats/tally.js';
import { giveUpScreen } from './board-screens.js';
import { advance, isInProgress, type Match, unpackMove } from './match.js';
import { keep, matchOf } from './saved.js';
import { show, tableOf } from './show.js';

type Act = (match: Match) => MessageAnswer;

/** Runs `act` if the game that the message showed is still in progress. A command means the current game. */
export function onSameGame(context: Context, act: Act): MessageAnswer {
  const { request, game, t } = context;
  const isDaily = request.kind === 'daily';
  const match = matchOf(context);
  const canMove = match && (isDaily ? playableDaily(context) : isInProgress(match));
  if (request.match !== undefined) {
    if (match?.id !== request.match) return show(context, match, t('turn.outdated'));
    if (!isInProgress(match)) return show(context, match);
  }
  return canMove ? act(match) : note(t(isDaily ? 'turn.noDaily' : 'turn.noGame', { command: `/${game.id}` }));
}

/** The same, if no move has been made since either. That makes a double click one move. */
export function onSameTurn(context: Context, act: Act): MessageAnswer {
  return onSameGame(context, (match) =>
    isOutdated(context, match) ? show(context, match, context.t('turn.outdated')) : act(match),
  );
}

export function isOutdated({ request: { turn } }: Context, match: Match): boolean {
  return turn !== undefined && turn !== match.view.turn;
}

/** Counts on any board, however old: the row press that follows it must find this column. */
export function aim(context: Context): MessageAnswer {
  const { game, request, t } = context;
  const match = matchOf(context);
  if (!match || !isInProgress(match) || game.pad.kind !== 'aim')
    return onSameGame(context, (playing) => show(context, playing));
  const x = Number(request.value);
  const column = game.pad.origin(match.view)[0] + x;
  if (column < 0 || column >= match.view.size) return show(context, match, t('turn.noSuchColumn'));
  return show(context, x === match.aim ? match : keep(context, { ...match, aim: x }));
}

export function commit(context: Context): MessageAnswer {
  const { request, t } = context;
  return onMove(context, (match) =>
    match.aim === null
      ? show(context, match, t('turn.noAim'))
      : press(context, match, [match.aim, Number(request.value)]),
  );
}

export function pressSquare(context: Context): MessageAnswer {
  return onMove(context, (match) => press(context, match, unpackMove(context.request.value)));
}

/** A move typed into the modal or the command. */
export function move(context: Context): MessageAnswer {
  const { game, request, t } = context;
  const text = request.typed?.text ?? request.value ?? '';
  return onMove(context, (match) => {
    const moves = game.typing.read(text, match.view, t);
    const next = moves.ok ? makeMoves(context, match, moves.value) : moves;
    return next.ok
      ? show(context, next.value)
      : refuseTyped(context, next, text, game.typing.example(match.view));
  });
}

export function askToGiveUp(context: Context): MessageAnswer {
  return onSameGame(context, (match) => here(context, giveUpScreen(tableOf(context, match), context.t)));
}

export function resign(context: Context): MessageAnswer {
  return onSameTurn(context, (match) => show(context, record(context, { ...match, gaveUp: true })));
}

/**
 * Makes and keeps the moves. Those that were made after the pressed message was drawn are skipped: its player
 * could not see them there, and the second half of a double click is one of them.
 */
export function makeMoves(context: Context, match: Match, moves: readonly Move[]): Result<Match> {
  const unseen = match.moves.slice(context.request.turn ?? match.moves.length);
  const fresh = moves.filter(([x, y]) => !unseen.some((made) => made[0] === x && made[1] === y));
  if (fresh.length === 0) return accept(match);
  const next = advance(context.game, match, fresh);
  return next.ok ? accept(record(context, next.value)) : next;
}

/** Gives the cause, the text in full if the cause does not, and a move that would do. */
export function refuseTyped(
  { game, t }: Context,
  refusal: Refusal,
  text: string,
  example: Move,
): MessageAnswer {
  const cause = t.phrase(refusal);
  const typed = quote(text, MAX_TYPED_LENGTH);
  const lines = [
    cause,
    ...(cause.includes(typed) ? [] : [t('turn.youTyped', { typed })]),
    `${t('turn.unchanged')} ${t('turn.tryLike', { example: game.typing.write(example, t) })}`,
  ];
  return { ...note(lines.join('\n')), draft: text };
}

function press(context: Context, match: Match, pressed: Move): MessageAnswer {
  const next = makeMoves(context, match, [pressed]);
  return next.ok ? show(context, next.value) : show(context, match, `⚠️ ${context.t.phrase(next)}`);
}

function onMove(context: Context, act: Act): MessageAnswer {
  return (context.game.namesSquares ? onSameGame : onSameTurn)(context, act);
}
