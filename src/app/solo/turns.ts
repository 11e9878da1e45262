import { accept } from '../../core/result.js';
import type { Context } from '../context.js';
import { playableDaily } from '../match/daily.js';
import { advance, isInProgress, type Match } from '../match/match.js';
import { aimKeyOf, matchOf } from '../match/saved.js';
import { keepAndCount } from '../match/tally.js';
import { isOutdated, onlyAims, type PadHolder, pressPad } from '../pad/press.js';
import { here } from '../place.js';
import { type MessageAnswer, note, type Reply } from '../screen.js';
import { giveUpScreen } from './board-screens.js';
import { show, shownOf } from './show.js';

/** Runs `act` if the game that the message showed is still in progress. A command means the current game. */
export function onSameGame<T>(context: Context, act: (match: Match) => T): T | MessageAnswer {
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
export function onSameTurn(context: Context, act: (match: Match) => MessageAnswer): MessageAnswer {
  return onSameGame(context, (match) =>
    isOutdated(context.request, match.view) ? show(context, match, context.t('turn.outdated')) : act(match),
  );
}

export function usePad(context: Context): Reply | Promise<Reply> {
  const match = matchOf(context);
  const press = (playing: Match) => pressPad(context, holderOf(context, playing));
  return onlyAims(context.request) && match && isInProgress(match)
    ? press(match)
    : onSameGame(context, press);
}

function holderOf(context: Context, match: Match): PadHolder {
  return {
    pad: context.game.pad,
    view: match.view,
    key: aimKeyOf(context, match),
    aim: match.aim,
    lastMove: match.moves.at(-1),
    movedOn: match.movedOn,
    show: (notice) => show(context, match, notice),
    play(moves, aim) {
      const next = advance(context.game, { ...match, aim, movedOn: context.request.message?.id }, moves);
      return next.ok ? accept(show(context, keepAndCount(context, next.value))) : next;
    },
  };
}

export function askToGiveUp(context: Context): MessageAnswer {
  return onSameGame(context, (match) => here(context, giveUpScreen(shownOf(context, match), context.t)));
}

export function resign(context: Context): MessageAnswer {
  return onSameTurn(context, (match) => show(context, keepAndCount(context, { ...match, gaveUp: true })));
}
