import type { Settings } from '../../core/game.js';
import { count } from '../../core/text.js';
import { type Intent, packSettings } from '../custom-id.js';
import { type Match, statusOf } from '../match.js';
import type { Button, Row, Screen } from '../screen.js';
import type { Session } from '../session.js';
import { dailyField, dailyTitle } from './daily.js';
import { menuRows } from './menu.js';
import { onTurn, padRows } from './pad.js';

const say = {
  testing: 'not counted',
  assisted: 'assisted',
  untouched: { name: 'You gave up before starting.', value: 'It is not counted as lost.' },
  giveUp: 'Give up this game?',
  replace: (settings: string) => `Give up this game and start ${settings}?`,
  stakes: (turns: string) => `You are ${turns} in. It will count as a loss.`,
  noStakes: 'You have not started, so it won’t count as a loss.',
  testingStakes: 'It was shown in testing mode, so it won’t count.',
  dailyStakes: 'There is no second try at this Daily.',
};

/** The board, or the end screen. Notices and warnings take the place of other lines, so the board never jumps. */
export function boardScreen(session: Session, match: Match, notice?: string): Screen {
  const { game } = session;
  const status = statusOf(match);
  const name = match.day === undefined ? game.title : dailyTitle(game, match.day);
  const title = [name, match.revealed ? say.testing : match.assisted && say.assisted]
    .filter(Boolean)
    .join(' · ');

  if (status !== 'playing') {
    const { board, fields, lastMove } = game.scene(match.view, match.deal);
    const verdict =
      match.view.turn === 0
        ? say.untouched
        : {
            name: game.ending(match.view),
            value: [lastMove.value, notice].filter(Boolean).join('\n'),
          };
    const next = match.day === undefined ? [] : [dailyField(session)];
    const rows = [...afterwards(match), ...menuRows(session, match)];
    return { title, tone: status, board, fields: [...fields, verdict, ...next], rows };
  }

  const revealed = match.revealed && session.world.revealBoards ? match.deal : undefined;
  const { board, fields, lastMove, warning } = game.scene(match.view, revealed);
  const report = {
    name: warning ? `⚠️ ${warning}` : lastMove.name,
    value: `${lastMove.value}\n${notice ?? game.pad.help}`,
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
    fields: fields.with(-1, { name: question, value: stakesOf(session, match) }),
    rows: [
      [
        { label: 'Keep playing', intent: onTurn(match, 'show'), style: 'primary' },
        { label: 'Yes, give up', intent: confirm, style: 'danger' },
      ],
    ],
  };
}

function stakesOf({ game }: Session, { view, day, revealed }: Match): string {
  if (revealed) return say.testingStakes;
  const stakes = view.turn === 0 ? say.noStakes : say.stakes(count(view.turn, game.turnName));
  return day === undefined ? stakes : `${stakes} ${say.dailyStakes}`;
}

function afterwards(match: Match): Row[] {
  if (match.view.turn === 0) return [];
  const review: Button = { label: 'Review', intent: onTurn(match, 'review') };
  const share: Button = { label: 'Share', intent: onTurn(match, 'share'), style: 'primary' };
  return [match.day === undefined ? [review] : [share, review]];
}
