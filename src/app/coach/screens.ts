import type { Field } from '../../core/board.js';
import type { Hint, Mistake, Review } from '../../core/coach.js';
import { type Game, MOVE_LIMIT } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { lines, type Row, type Screen } from '../screen.js';
import type { Table } from '../solo/board-screens.js';
import { onTurn, type Position, packMove, statusOf } from '../solo/match.js';

const MISTAKES_SHOWN = 3;
const FIELD_LENGTH = 1024;

/** Ends the value of a hint's button that is in the bottom row. */
export const LOW = '_low';

/**
 * A dead button lies wherever a second tap would land: under Hint at first, and then under the last move's button.
 * So the live one changes rows each time, and is `low` for every other move.
 */
export function hintScreen(
  { game, position, scene }: Table,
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

export function reviewScreen(game: Game, position: Position, review: Review, t: Translate): Screen {
  const result = lines(
    againstPar(position, review.par, t),
    position.assisted && t('review.assisted'),
    position.view.turn > MOVE_LIMIT && t('review.partial', { limit: MOVE_LIMIT }),
  );
  return {
    title: `${t(`${game.id}.title`)} · ${t('button.review')}`,
    fields: [{ name: t('review.result'), value: result }, ...reviewFields(game, review, t)],
  };
}

export function reviewFields(
  game: Game,
  { accuracy, luck, mistakes }: Omit<Review, 'par'>,
  t: Translate,
): Field[] {
  // Rounding must not turn a game with a mistake in it into 100%.
  const share = mistakes.length > 0 ? Math.min(accuracy, 0.99) : accuracy;
  return [
    { name: t('review.accuracy'), value: `${t('review.share', { share })} ${t(`${game.id}.accuracy`)}` },
    ...(luck ? [{ name: t('review.luck'), value: luck }] : []),
    ...inFields(t('review.costliest'), mistakes.length > 0 ? costliest(mistakes, t) : [t('review.flawless')]),
  ];
}

function againstPar(position: Position, par: number, t: Translate): string {
  const n = position.view.turn;
  if (statusOf(position) !== 'won') return t(position.gaveUp ? 'review.gaveUp' : 'review.lost', { n, par });
  if (n === par) return t('review.atPar', { n });
  return t(n > par ? 'review.overPar' : 'review.underPar', { n, par, by: Math.abs(n - par) });
}

/** One field if the paragraphs fit it, and otherwise one each, of which only the first has a name to show. */
function inFields(name: string, paragraphs: readonly string[]): Field[] {
  const value = paragraphs.join('\n\n');
  if (value.length <= FIELD_LENGTH) return [{ name, value }];
  return paragraphs.map((paragraph, index) => ({ name: index === 0 ? name : '\u200B', value: paragraph }));
}

function costliest(mistakes: readonly Mistake[], t: Translate): string[] {
  const worst = mistakes.toSorted((a, b) => b.cost - a.cost || a.turn - b.turn).slice(0, MISTAKES_SHOWN);
  return worst.map(({ turn, what, lesson }, index) => {
    const isNew = worst.findIndex((other) => other.lesson === lesson) === index;
    return lines(`**${t('review.turn', { turn })}** ${what}`, isNew && lesson);
  });
}
