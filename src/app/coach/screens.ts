import type { Field } from '../../core/board.js';
import type { Hint, Mistake, Review } from '../../core/coach.js';
import { type Game, MOVE_LIMIT } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { lines, type Screen } from '../screen.js';
import type { Table } from '../solo/board-screens.js';
import { onTurn, type Position, packMove, statusOf } from '../solo/match.js';

const MISTAKES_SHOWN = 3;

/** The dead button takes the bottom row, where a second tap on Hint would otherwise make the move. */
export function hintScreen(
  { game, position, scene }: Table,
  hint: Hint,
  t: Translate,
  notice?: string,
): Screen {
  const move = game.typing.write(hint.move, t);
  const advice = lines(scene.detail, `${t('hint.try', { move })} ${hint.reason}`, notice);
  return {
    title: `${t(`${game.id}.title`)} · ${t('button.hint')}`,
    board: hint.map ?? scene.board,
    fields: [...scene.fields, { name: scene.report, value: advice }],
    rows: [
      [
        {
          label: t('button.follow', { move }),
          intent: onTurn(position, 'follow', packMove(hint.move)),
          style: 'success',
        },
      ],
      [{ label: t('hint.noRecord'), intent: onTurn(position, 'show'), disabled: true }],
    ],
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
    { name: t('review.costliest'), value: costliest(mistakes, t) || t('review.flawless') },
  ];
}

function againstPar(position: Position, par: number, t: Translate): string {
  const n = position.view.turn;
  if (statusOf(position) !== 'won') return t(position.gaveUp ? 'review.gaveUp' : 'review.lost', { n, par });
  if (n === par) return t('review.atPar', { n });
  return t(n > par ? 'review.overPar' : 'review.underPar', { n, par, by: Math.abs(n - par) });
}

function costliest(mistakes: readonly Mistake[], t: Translate): string {
  const worst = mistakes.toSorted((a, b) => b.cost - a.cost || a.turn - b.turn).slice(0, MISTAKES_SHOWN);
  return worst
    .map(({ turn, what, lesson }, index) => {
      const isNew = worst.findIndex((other) => other.lesson === lesson) === index;
      return lines(`**${t('review.turn', { turn })}** ${what}`, isNew && lesson);
    })
    .join('\n\n');
}
