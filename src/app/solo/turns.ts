import { accept } from '../../core/result.js';
import type { Context } from '../context.js';
import { hasTurnHere } from '../duel/running.js';
import { giveUpScreen } from '../match/board-screens.js';
import { playableDaily } from '../match/daily.js';
import { advance, isInProgress, type Match } from '../match/match.js';
import { aimKeyOf, keep, matchOf } from '../match/saved.js';
import { keepAndCount } from '../match/tally.js';
import { isOutdated, onlyAims, type PadHolder, pressPad } from '../pad/press.js';
import { lines, type MessageAnswer, note, type Reply } from '../screen.js';
import { asLive, show, shownOf } from './show.js';

export type Shown = MessageAnswer | Promise<MessageAnswer>;

/** Runs `act` if the game that the message showed is still in progress. A command means the current game. */
export function onSameGame<T>(context: Context, act: (match: Match) => T): T | Shown {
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
export function onSameTurn(context: Context, act: (match: Match) => Shown): Shown {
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

/** A move by command goes to the ordinary game, which someone whose turn it is in a duel here may not expect. */
export async function move(context: Context): Promise<Reply> {
  const { request, t } = context;
  const reply = await usePad(context);
  if (typeof reply === 'function' || request.message || request.kind !== 'ordinary') return reply;
  if (!(await hasTurnHere(context))) return reply;
  const advice = t('duel.notByCommand');
  return reply.isNote ? note(lines(advice, reply.screen.text)) : { ...reply, followUp: note(advice) };
}

/** Has the board show a hint until the next move, with its column chosen. The game then sets no record. */
export function withHint(context: Context, match: Match): Match {
  const { game, request, aims, t } = context;
  const [aim = null] = game.coach.hint?.(match.view, t).move ?? [];
  aims.set(aimKeyOf(context, match), { x: aim, on: request.message?.id });
  return keep(context, { ...match, aim, assisted: true, hintedAt: match.view.turn });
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
      if (!next.ok) return next;
      // The button on a hint that an earlier release posted leads to the next hint.
      if (context.request.action !== 'follow')
        return accept(show(context, keepAndCount(context, next.value)));
      const kept = keepAndCount(context, { ...next.value, assisted: true });
      return accept(show(context, isInProgress(kept) ? withHint(context, kept) : kept));
    },
  };
}

export function askToGiveUp(context: Context): Shown {
  return onSameGame(context, (match) => asLive(context, giveUpScreen(shownOf(context, match), context.t)));
}

export function resign(context: Context): Shown {
  return onSameTurn(context, (match) => show(context, keepAndCount(context, { ...match, gaveUp: true })));
}
