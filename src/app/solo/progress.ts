import type { Translate } from '../../core/phrase.js';
import { tenthsIn } from '../../core/times.js';
import type { ShownMatch } from '../match/board-screens.js';
import { counts, statusOf } from '../match/match.js';
import { usualOf } from '../match/tally.js';
import type { Tally } from '../records/player.js';
import { clockTime, lines } from '../screen/text.js';

/** A player's results, with the match that has just ended among them. */
export interface PastResults {
  /** Those with this match's settings. */
  readonly tally?: Tally;
  /** Their wins in this game, with any settings. */
  readonly wins: number;
}

/** How a finished match compares with the player's best and with their usual result. Few games set a record, but half beat the usual. */
export function comparisons(shown: ShownMatch, { tally, wins }: PastResults, t: Translate): string {
  const { game, position } = shown;
  const isWin = statusOf(position) === 'won' && counts(position);
  if (isWin && wins === 1) return t('end.firstWin');
  if (isWin && tally?.won === 1 && game.setup)
    return t('end.firstWinWith', { settings: game.setup.describe(position.settings, t) });
  if (!tally) return '';
  return game.timed ? inTime(shown, tally, isWin, t) : inMoves(shown, tally, isWin, t);
}

function inTime({ position }: ShownMatch, { times }: Tally, isWin: boolean, t: Translate): string {
  if (!times) return '';
  const { tookMs = 0, newBestTime } = position;
  // Only a clean win's time is added to the list.
  const isClean = isWin && times.latest.at(-1) === tookMs;
  const usual = isClean ? usualOf(times.latest.slice(0, -1)) : undefined;
  return lines(
    newBestTime ? t('end.newBestTime') : t('end.bestTime', { time: clockTime(times.best) }),
    usual !== undefined &&
      t(tenthsIn(tookMs) < tenthsIn(usual) ? 'end.faster' : 'end.usual', { time: clockTime(usual) }),
  );
}

function inMoves(
  { game, position }: ShownMatch,
  { best, won, movesInWins }: Tally,
  isWin: boolean,
  t: Translate,
): string {
  const { view, newBest, assisted } = position;
  const isUnaided = isWin && !assisted;
  const average = (movesInWins - view.turn) / (won - 1);
  const againstBest = () => {
    if (newBest) return t('end.newBest');
    if (isUnaided && view.turn === best) return t('end.equalsBest');
    return best !== null && t('end.best', { score: t(`${game.id}.score`, { n: best }) });
  };
  return lines(
    againstBest(),
    isUnaided && won > 1 && t(view.turn < average ? 'end.better' : 'end.average', { average }),
  );
}
