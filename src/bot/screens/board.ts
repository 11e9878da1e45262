import type { Settings } from '../../core/game.js';
import { count } from '../../core/text.js';
import { type Intent, packSettings } from '../custom-id.js';
import { type Match, statusOf } from '../match.js';
import type { Screen } from '../screen.js';
import type { Session } from '../session.js';
import { menuRows } from './menu.js';
import { onTurn, padRows } from './pad.js';

const say = {
  testing: 'testing, not counted',
  giveUp: 'Give up this game?',
  replace: (settings: string) => `Give up this game and start ${settings}?`,
  stakes: (moves: number) =>
    moves === 0
      ? 'You have made no move, so nothing is lost.'
      : `You are ${count(moves, 'move')} in. It will count as a loss.`,
};

/** The board, or the end screen. Notices and warnings take the place of other lines, so the board never jumps. */
export function boardScreen(session: Session, match: Match, notice?: string): Screen {
  const { game } = session;
  const status = statusOf(match);
  const title = [game.title, match.revealed && say.testing].filter(Boolean).join(' · ');

  if (status !== 'playing') {
    const { board, fields, lastMove } = game.scene(match.view, match.deal);
    const verdict = {
      name: game.ending(match.view),
      value: [lastMove.value, notice].filter(Boolean).join('\n'),
    };
    return { title, tone: status, board, fields: [...fields, verdict], rows: menuRows(session, match) };
  }

  const revealed = match.revealed && session.world.revealBoards ? match.deal : undefined;
  const { board, fields, lastMove, warning } = game.scene(match.view, revealed);
  const report = {
    name: warning ? `⚠️ ${warning}` : lastMove.name,
    value: `${lastMove.value}
${notice ?? game.pad.help}`,
  };
  return {
    title,
    board: { ...board, pointer: match.aim === null ? null : game.pad.origin(match.view)[0] + match.aim },
    fields: [...fields, report],
    rows: padRows(game, match),
  };
}

/** Asks before a game is given up, with the board still in sight. `next` is a game to start in its place. */
export function giveUpScreen(session: Session, match: Match, next?: Settings): Screen {
  const { title, board, fields = [] } = boardScreen(session, match);
  const question = next ? say.replace(session.game.setup?.describe(next) ?? '') : say.giveUp;
  const confirm: Intent = next ? onTurn(match, 'replace', packSettings(next)) : onTurn(match, 'resign');
  return {
    title,
    board,
    fields: fields.with(-1, { name: question, value: say.stakes(match.view.turn) }),
    rows: [
      [
        { label: 'Keep playing', intent: onTurn(match, 'show'), style: 'primary' },
        { label: 'Yes, give up', intent: confirm, style: 'danger' },
      ],
    ],
  };
}
