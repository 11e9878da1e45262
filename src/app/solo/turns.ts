import type { Settings } from '../../core/game.js';
import { accept } from '../../core/result.js';
import {
  type Context,
  multiplayerModes,
  type Reader,
  type Sends,
  type TypingChance,
} from '../context/context.js';
import { note, type Send } from '../context/outcome.js';
import { giveUpPage } from '../match/board-screens.js';
import { playableDaily } from '../match/daily.js';
import { advance, isInProgress, type Match } from '../match/match.js';
import { present } from '../match/present.js';
import { aimKeyOf, finishedMatch, keep, matchOf } from '../match/saved.js';
import { saveProgress } from '../match/tally.js';
import type { PadHolder } from '../pad/holder.js';
import { isOutdated, pressPad } from '../pad/press.js';
import { lines } from '../screen/text.js';

const OUTDATED = { notice: { key: 'turn.outdated' } } as const;

/** Runs `act` if the game that the message showed is still in progress. A command means the current game. */
function onSameGame<T>(context: Context, act: (match: Match) => T): T | Send {
  const { request, game, t } = context;
  const isDaily = request.kind === 'daily';
  const match = matchOf(context);
  const canMove = match && (isDaily ? playableDaily(context) : isInProgress(match));
  if (request.match !== undefined) {
    if (match?.id !== request.match) return present(context, OUTDATED);
    if (!isInProgress(match)) return present(context);
  }
  return canMove ? act(match) : note(t(isDaily ? 'turn.noDaily' : 'turn.noGame', { command: `/${game.id}` }));
}

/** Like `onSameGame`, but the turn must be the same too. That makes a double click act once. */
export function onSameTurn(context: Context, act: (match: Match) => Send): Send {
  return onSameGame(context, (match) =>
    isOutdated(context.request, match.view) ? present(context, OUTDATED) : act(match),
  );
}

export function usePad(context: Context): Sends | Promise<Sends> {
  const match = matchOf(context);
  const { action, match: shown, message } = context.request;
  const press = (playing: Match) => pressPad(context, holderOf(context, playing));
  if (action === 'column' && match && isInProgress(match)) return press(match);
  // This press is on an earlier game's board, which is about to be redrawn as the current game. Clear the aim, so that
  // a second tap makes no move.
  if (action === 'row' && match && match.id !== shown)
    context.effects.aim = [aimKeyOf(context, match), { x: null, on: message?.id }];
  return onSameGame(context, press);
}

/** A move by command goes to the ordinary game, which someone who has another match waiting here may not expect. */
export async function move(context: Context): Promise<Sends> {
  const { request } = context;
  const sends = [await usePad(context)].flat();
  if (request.message || request.kind !== 'ordinary') return sends;
  const advice = (
    await Promise.all(multiplayerModes(context).map((mode) => mode.adviceHere?.(context, request.channel)))
  ).find(Boolean);
  if (!advice) return sends;
  const { text, about } = advice;
  const refusal = sends[0]?.show;
  return refusal && 'note' in refusal
    ? note(lines(text, refusal.note.text), undefined, about)
    : [...sends, note(text, undefined, about)];
}

export function exampleForOwn(reader: Reader): TypingChance {
  const match = matchOf(reader);
  return match && isInProgress(match) ? { example: reader.game.typing.example(match.view) } : {};
}

/** Has the board show a hint until the next move, with its column chosen. The game then sets no record. */
export function hint(context: Context): Send {
  const { game, request, effects, t } = context;
  const { coach } = game;
  if (!coach || request.kind !== 'ordinary') return note(t('hint.none'));
  return onSameGame(context, (match) => {
    const [aim] = coach.hint(match.view, t).move;
    effects.aim = [aimKeyOf(context, match), { x: aim, on: request.message?.id }];
    keep(context, { ...match, aim, assisted: true, hintedAt: match.view.turn });
    return present(context);
  });
}

export function review(context: Context): Send {
  const isKept = finishedMatch(context, context.request.match ?? '');
  return isKept ? { show: { report: 'review' }, place: 'private' } : note(context.t('review.gone'));
}

export function askToGiveUp(context: Context): Send {
  return onSameGame(context, (match) => askAbout(context, match));
}

/** Asks whether to give up this match, perhaps for one with the `next` settings. */
export function askAbout(context: Context, match: Match, next?: Settings): Send {
  return present(context, giveUpPage(match, next));
}

export function resign(context: Context): Send {
  return onSameTurn(context, (match) => {
    saveProgress(context, { ...match, gaveUp: true });
    return present(context);
  });
}

/** The tutor's hints, if the game has one. The first step makes the game assisted, and a move starts the steps afresh. */
function stepwiseHints(context: Context, match: Match): PadHolder['hints'] {
  const { tutor } = context.game;
  const { view, hintedAt, hintSteps = 0 } = match;
  const shown = hintedAt === view.turn ? hintSteps : 0;
  return (
    tutor && {
      isShowing: shown > 0,
      showNext() {
        if (shown < tutor.steps(view, context.t, false).length)
          keep(context, { ...match, assisted: true, hintedAt: view.turn, hintSteps: shown + 1 });
        return present(context);
      },
    }
  );
}

function holderOf(context: Context, match: Match): PadHolder {
  return {
    pad: context.game.pad,
    view: match.view,
    key: aimKeyOf(context, match),
    aim: match.aim,
    lastMove: match.moves.at(-1),
    movedOn: match.movedOn,
    hints: match.kind === 'ordinary' ? stepwiseHints(context, match) : undefined,
    show: (notice) => present(context, { notice }),
    play(moves, aim) {
      const next = advance(context.game, { ...match, aim, movedOn: context.request.message?.id }, moves);
      if (!next.ok) return next;
      saveProgress(context, next.value);
      return accept(present(context));
    },
  };
}
