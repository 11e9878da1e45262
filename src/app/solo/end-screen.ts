import type { Field } from '../../core/board.js';
import type { Game, Settings } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import type { ShownMatch } from '../match/board-screens.js';
import { counts, onMatch, onTurn, statusOf } from '../match/match.js';
import type { Tally } from '../records/player.js';
import type { Button, Screen } from '../screen/screen.js';
import { BLANK, boardTime, clockTime, lines } from '../screen/text.js';
import { playButton } from './menu-screens.js';

/** What an end screen says and offers, besides its match. */
export interface Aftermath {
  readonly settings: Settings;
  /** The player's results with this match's settings, this one included. */
  readonly tally?: Tally;
  /** Their wins in this game, with any settings. */
  readonly wins: number;
  /** For a Daily: how it stands, and the other games whose Daily is still to be done. */
  readonly daily?: { readonly field: Field; readonly others: readonly Game[] };
  readonly notice?: string;
}

/** The result stands under the board, next to the buttons. On a small phone, anything above the board is out of sight. */
export function endScreen(shown: ShownMatch, after: Aftermath, t: Translate): Screen {
  const { game, position, scene } = shown;
  const { view, tookMs } = position;
  const isWon = statusOf(position) === 'won';
  const time = isWon && tookMs !== undefined ? ` ${t('end.time', { time: boardTime(tookMs) })}` : '';
  const remarks = lines(
    view.status === 'lost' && scene.report,
    view.turn === 0 ? t('end.notCounted') : againstBest(shown, after, t),
    shown.withheld && t('end.withheld'),
    shown.remark,
    after.notice,
  );
  return {
    title: shown.title,
    tone: isWon ? 'won' : 'lost',
    board: scene.board,
    fields: [
      ...scene.fields,
      { name: view.turn === 0 ? t('end.untouched') : game.ending(view, t) + time, value: remarks || BLANK },
      ...(after.daily ? [after.daily.field] : []),
    ],
    rows: endRows(shown, after, t).filter((row) => row.length > 0),
  };
}

function againstBest(
  { game, position }: ShownMatch,
  { tally, wins }: Aftermath,
  t: Translate,
): string | undefined {
  const isWin = statusOf(position) === 'won' && counts(position);
  if (isWin && wins === 1) return t('end.firstWin');
  if (isWin && tally?.won === 1 && game.setup)
    return t('end.firstWinWith', { settings: game.setup.describe(position.settings, t) });
  if (position.newBestTime) return t('end.newBestTime');
  if (position.newBest) return t('end.newBest');
  if (!tally?.best) return undefined;
  if (isWin && !game.timed && !position.assisted && position.view.turn === tally.best)
    return t('end.equalsBest');
  const score = t(`${game.id}.score`, { n: tally.best });
  return t('end.best', { score: tally.times ? `${score} · ${clockTime(tally.times.best)}` : score });
}

/**
 * A double tap on the last move must not replace or post the result (see `Screen.rows`). So Play, Quit and Share go in
 * the bottom row, where a pad has no moves. If Radar's last shot was in its bottom row, they go one row up instead.
 * Play stays at the bottom left, whose square is never shot.
 */
function endRows({ game, position }: ShownMatch, { settings, daily }: Aftermath, t: Translate): Button[][] {
  const isBottomTaken = game.pad.kind === 'squares' && position.moves.at(-1)?.[1] === position.view.size - 1;
  const review: Button[] =
    position.view.turn > 0 ? [{ label: t('button.review'), intent: onTurn(position, 'review') }] : [];
  const menu: Button = { label: t('button.menu'), intent: onMatch(position, 'menu') };
  if (!daily) {
    const play = playButton({ settings }, t);
    const quit: Button = { label: t('button.quit'), intent: { action: 'quit' } };
    return isBottomTaken ? [[...review, menu, quit], [play]] : [review, [play, menu, quit]];
  }
  const others = daily.others.map(
    ({ id }): Button => ({
      label: t(`${id}.title`),
      intent: { action: 'daily', kind: 'daily', value: 'new' },
      game: id,
    }),
  );
  const looks: Button[] = [...review, { label: t('button.leaderboard'), intent: { action: 'leaderboard' } }];
  const share: Button[] = counts(position)
    ? [{ label: t('button.share'), intent: onTurn(position, 'share'), style: 'success' }]
    : [];
  return isBottomTaken ? [others, [...share, menu], looks] : [others, looks, [...share, menu]];
}
