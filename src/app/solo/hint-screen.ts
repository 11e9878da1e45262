import type { Hint } from '../../core/coach.js';
import type { Translate } from '../../core/phrase.js';
import { onTurn } from '../match/match.js';
import { packMove } from '../pad/moves.js';
import { lines, type Row, type Screen } from '../screen.js';
import type { ShownMatch } from './board-screens.js';

/** Ends the value of a hint's button that is in the bottom row. */
export const LOW = '_low';

/**
 * A dead button lies wherever a second tap would land: under Hint at first, and then under the last move's button.
 * So the live one changes rows each time, and is `low` for every other move.
 */
export function hintScreen(
  { game, position, scene }: ShownMatch,
  hint: Hint,
  low: boolean,
  t: Translate,
  notice?: string,
): Screen {
  const move = game.typing.write(hint.move, t);
  const advice = lines(scene.detail, `${t('hint.try', { move })} ${hint.reason}`, notice);
  const intent = onTurn(position, 'follow', packMove(hint.move) + (low ? LOW : ''));
  const live: Row = [{ label: t('button.follow', { move }), intent, style: 'success' }];
  const dead: Row = [{ label: t('hint.noRecord'), intent: onTurn(position, 'show'), disabled: true }];
  return {
    title: `${t(`${game.id}.title`)} · ${t('button.hint')}`,
    board: hint.map ?? scene.board,
    fields: [...scene.fields, { name: scene.report, value: advice }],
    rows: low ? [dead, live] : [live, dead],
  };
}
