import type { Field } from '../../core/board.js';
import { luckIn, type Mistake, movesLostTo, type Review } from '../../core/coach.js';
import { type Game, MOVE_LIMIT } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { type Position, statusOf } from '../match/match.js';
import { FIELD_LENGTH } from '../screen/fit.js';
import type { Screen } from '../screen/screen.js';
import { BLANK, lines } from '../screen/text.js';

const MISTAKES_SHOWN = 3;

export function reviewScreen(game: Game, position: Position, review: Review, t: Translate): Screen {
  const result = lines(
    againstPar(position, review.par, t),
    position.assisted && t('review.assisted'),
    position.view.turn > MOVE_LIMIT && t('review.partial', { limit: MOVE_LIMIT }),
  );
  return {
    title: `${t(`${game.id}.title`)} · ${t('button.review')}`,
    fields: [
      { name: t('review.result'), value: result },
      ...reviewFields(review, t, verdictOnLuck(position, review, t)),
    ],
  };
}

export function reviewFields(
  { accuracy, measure, caveat, chances, mistakes }: Omit<Review, 'par'>,
  t: Translate,
  onLuck: string | undefined = chances,
): Field[] {
  // Rounding must not turn a game with a mistake in it into 100%.
  const share = mistakes.length > 0 ? Math.min(accuracy, 0.99) : accuracy;
  return [
    {
      name: t('review.accuracy'),
      value: lines(`${t('review.share', { share })} ${measure}`, caveat),
    },
    ...(onLuck ? [{ name: t('review.luck'), value: onLuck }] : []),
    ...inFields(t('review.costliest'), mistakes.length > 0 ? costliest(mistakes, t) : [t('review.flawless')]),
  ];
}

/** The verdict, with what the mistakes cost, so that the player can check it against par. */
function verdictOnLuck({ view }: Position, review: Review, t: Translate): string | undefined {
  const verdict = view.turn <= MOVE_LIMIT && luckIn(view, review);
  const n = Math.round(movesLostTo(review.mistakes) ?? 0);
  return verdict ? lines(t(`review.luck.${verdict}`), n > 0 && t('review.luck.cost', { n })) : undefined;
}

function againstPar(position: Position, par: number, t: Translate): string {
  const n = position.view.turn;
  if (statusOf(position) !== 'won') return t(position.gaveUp ? 'review.gaveUp' : 'review.lost', { n, par });
  if (n === par) return t('review.atPar', { n });
  return t(n > par ? 'review.overPar' : 'review.underPar', { n, par, by: Math.abs(n - par) });
}

/**
 * Puts the paragraphs in one field. If they are too long for that, each gets its own, and only the first shows the
 * name.
 */
function inFields(name: string, paragraphs: readonly string[]): Field[] {
  const value = paragraphs.join('\n\n');
  if (value.length <= FIELD_LENGTH) return [{ name, value }];
  return paragraphs.map((paragraph, index) => ({ name: index === 0 ? name : BLANK, value: paragraph }));
}

function costliest(mistakes: readonly Mistake[], t: Translate): string[] {
  const worst = mistakes.toSorted((a, b) => b.cost - a.cost || a.turn - b.turn).slice(0, MISTAKES_SHOWN);
  const untaught = new Set(worst.map(({ lesson }) => lesson));
  return worst.map(({ turn, what, better = '', lesson }) =>
    lines(`**${t('review.turn', { turn })}** ${what} ${better}`.trimEnd(), untaught.delete(lesson) && lesson),
  );
}
