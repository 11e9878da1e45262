import { advance, isInProgress, type Match } from '../match.js';
import { currentDaily } from '../progress/daily.js';
import { record } from '../progress/stats.js';
import { type MessageAnswer, note } from '../screen.js';
import { giveUpScreen } from '../screens/board.js';
import type { Session } from '../session.js';
import { here, show } from './show.js';

const say = {
  outdated: '🔄 Outdated board: press ignored.',
  noAim: '⚠️ Pick a column first (grey buttons).',
  noSuchColumn: '⚠️ That column is off the grid now.',
  refused: (reason: string) => `⚠️ ${reason}`,
  badInput: (reason: string, example: string) =>
    `${reason}\nNothing changed. Try something like \`${example}\`.`,
  noGame: (command: string) =>
    `You have no game in progress. Type \`/${command}\` to start one, or add \`daily:True\` to move in the Daily.`,

  newBest: '🏆 A new personal best!',
  noDaily: (command: string) => `You have no Daily in progress. Type \`/${command} daily:True\` to open it.`,
};

/** Runs `act` only if the message showed the game as it stands. That makes a double click one move. */
export function onCurrentTurn(session: Session, act: (match: Match) => MessageAnswer): MessageAnswer {
  const { request, game } = session;
  if (request.match === undefined) {
    const match = request.daily ? currentDaily(session) : session.match();
    return match && isInProgress(match)
      ? act(match)
      : note((request.daily ? say.noDaily : say.noGame)(game.id));
  }
  const match = session.match();
  const current = match?.id === request.match && match.view.turn === request.turn && isInProgress(match);
  return current ? act(match) : show(session, match, say.outdated);
}

/** Counts on any board, however old: the row press that follows it must find this column. */
export function aim(session: Session): MessageAnswer {
  const match = session.match();
  if (!match || !isInProgress(match)) return show(session, match, say.outdated);
  const x = Number(session.request.value);
  const column = session.game.pad.origin(match.view)[0] + x;
  if (column < 0 || column >= match.view.size) return show(session, match, say.noSuchColumn);
  return show(session, x === match.aim ? match : session.keep({ ...match, aim: x }));
}

export function commit(session: Session): MessageAnswer {
  return onCurrentTurn(session, (match) => {
    if (match.aim === null) return show(session, match, say.noAim);
    const next = advance(session.game, match, [[match.aim, Number(session.request.value)]]);
    return next.ok ? moveOn(session, next.value) : show(session, match, say.refused(next.reason));
  });
}

/** A move typed into the modal or the command. */
export function move(session: Session): MessageAnswer {
  const { game, request } = session;
  return onCurrentTurn(session, (match) => {
    const moves = game.typing.read(request.value ?? '', match.view);
    const next = moves.ok ? advance(game, match, moves.value) : moves;
    if (!next.ok) return note(say.badInput(next.reason, game.typing.example));
    const several = next.value.view.turn > match.view.turn + 1;
    return moveOn(
      session,
      next.value,
      several ? game.typing.recap?.(match.view, next.value.view) : undefined,
    );
  });
}

export function askToGiveUp(session: Session): MessageAnswer {
  return onCurrentTurn(session, (match) => here(session, giveUpScreen(session, match)));
}

export function resign(session: Session): MessageAnswer {
  return onCurrentTurn(session, (match) => moveOn(session, { ...match, gaveUp: true }));
}

function moveOn(session: Session, match: Match, notice?: string): MessageAnswer {
  const { newBest } = record(session, match);
  return show(session, match, newBest ? say.newBest : notice);
}
