import type { Field } from '../../core/board.js';
import type { Game, Settings } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import type { ShownMatch } from '../match/board-screens.js';
import { counts, onMatch, onTurn, statusOf } from '../match/match.js';
import type { Intent } from '../screen/intent.js';
import type { Button, Screen } from '../screen/screen.js';
import { BLANK, boardTime, lines } from '../screen/text.js';
import { playButton } from './menu-screens.js';
import { comparisons, type PastResults } from './progress.js';

/** Opens a Daily's cover, in a new message. */
const NEXT_DAILY: Intent = { action: 'daily', kind: 'daily', value: 'new' };

/** What an end screen says and offers, besides its match. */
export interface Aftermath extends PastResults {
  readonly settings: Settings;
  readonly offersDaily?: boolean;
  /** For a Daily: how it stands, and the games whose Daily is still to be done. */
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
    view.turn === 0 ? t('end.notCounted') : comparisons(shown, after, t),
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

/**
 * A double tap on the last move must not replace or post the result (see `Screen.rows`). So Play, Quit and Share go in
 * the bottom row, where a pad has no moves. If Radar's last shot was in its bottom row, they go one row up instead.
 * Play stays at the bottom left, whose square is never shot.
 */
function endRows(
  { game, position }: ShownMatch,
  { settings, daily, offersDaily }: Aftermath,
  t: Translate,
): Button[][] {
  const isBottomTaken = game.pad.kind === 'squares' && position.moves.at(-1)?.[1] === position.view.size - 1;
  const review: Button[] =
    position.view.turn > 0 ? [{ label: t('button.review'), intent: onTurn(position, 'review') }] : [];
  const menu: Button = { label: t('button.menu'), intent: onMatch(position, 'menu') };
  if (!daily) {
    const play = playButton({ settings }, t);
    const quit: Button = { label: t('button.quit'), intent: { action: 'quit' } };
    const offer: Button[] = offersDaily ? [{ label: t('button.daily'), intent: NEXT_DAILY }] : [];
    return isBottomTaken
      ? [offer, [...review, menu, quit], [play]]
      : [
          [...review, ...offer],
          [play, menu, quit],
        ];
  }
  const others = daily.others.map(
    ({ id }): Button => ({
      label: t(`${id}.title`),
      intent: NEXT_DAILY,
      game: id,
    }),
  );
  const looks: Button[] = [...review, { label: t('button.leaderboard'), intent: { action: 'leaderboard' } }];
  const share: Button[] = counts(position)
    ? [{ label: t('button.share'), intent: onTurn(position, 'share'), style: 'success' }]
    : [];
  return isBottomTaken ? [others, [...share, menu], looks] : [others, looks, [...share, menu]];
}
