import { describeChances, type Gamble, type Mistake, type Review } from '../../core/coach.js';
import type { BotLevel, Side } from '../../core/duel.js';
import type { Square } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import { type Random, sample } from '../../core/random.js';
import type { Move } from '../../core/view.js';
import { judgeDig, mistakeOf } from './coach.js';
import { afterTurn, type HuntDuelView, STARTS, seenBy } from './duel-rules.js';
import { land, opening } from './rules.js';
import { bestDig, chancesOf, knowledgeOf, squaresWhere } from './strategy.js';
import { COINS_PER_VISIT, type HuntView, type Known, moveTo, VISITS_PER_CHEST } from './view.js';

/** In how many turns out of 100 a bot takes a chest that is on offer, and in how many digs it reads the numbers. */
const SKILL: Record<BotLevel, { readonly collects: number; readonly reads: number }> = {
  easy: { collects: 60, reads: 0 },
  medium: { collects: 90, reads: 35 },
  hard: { collects: 100, reads: 100 },
};

/** No bot walks into a bandit that it knows of. */
export function botMove(level: BotLevel, view: HuntDuelView, random: Random): Move {
  const seen = seenBy(view, view.toMove);
  const { collects, reads } = SKILL[level];
  const chest = chestOnOffer(view);
  const { unexplored, hiddenChests } = knowledgeOf(seen);
  if (chest !== undefined && (hiddenChests === 0 || random(100) < collects)) return moveTo(seen, chest);
  if (hiddenChests === 0) return moveTo(seen, safeSquare(view));
  return moveTo(seen, random(100) < reads ? bestDig(seen) : (sample(random, unexplored, 1)[0] ?? 0));
}

/** A chest that is left to the rival pays the rival, so taking one is always better than digging. */
export function* reviewSide(
  view: HuntDuelView,
  side: Side,
  t: Translate,
): Generator<void, Omit<Review, 'par'>> {
  const mistakes: Mistake[] = [];
  const digs: Gamble[] = [];
  for (const [before, square, found] of turnsOf(view)) {
    if (before.toMove !== side) continue;
    const seen = seenBy(before, side);
    const mistake = judge(before, seen, square, t);
    if (mistake) mistakes.push(mistake);
    if (seen.known[square] === undefined)
      digs.push({ chance: chancesOf(seen)[square] ?? 0, paid: found === VISITS_PER_CHEST });
    yield;
  }
  const moves = view.played.filter((one) => one.side === side).length;
  return {
    accuracy: 1 - mistakes.length / (moves || 1),
    measure: t('treasurehunt.accuracy'),
    chances: describeChances(digs, 'treasurehunt.review.chances', t),
    mistakes,
  };
}

function judge(before: HuntDuelView, seen: HuntView, square: Square, t: Translate): Mistake | undefined {
  const known = seen.known[square];
  if (typeof known === 'number') return undefined;
  const chest = chestOnOffer(before);
  const canDig = knowledgeOf(seen).hiddenChests > 0;
  const best = chest ?? (canDig ? bestDig(seen) : safeSquare(before));
  if (known === 'bandit')
    return mistakeOf(seen, square, best, 'knownBandit', 2 + seen.coins / COINS_PER_VISIT, t);
  if (chest !== undefined) return mistakeOf(seen, square, best, 'passedChest', 2, t);
  if (!canDig) return undefined;
  return known === 'nothing' ? mistakeOf(seen, square, best, 'knownEmpty', 1, t) : judgeDig(seen, square, t);
}

/** The duel before each move, the square that was landed on, and what it held. */
function* turnsOf(end: HuntDuelView): Generator<[HuntDuelView, Square, Known], void> {
  const { findings, settings } = end.board;
  const asSeen = (board: HuntView): HuntView => ({
    ...board,
    findings: board.known.map((known, square) => (known ? findings?.[square] : undefined)),
  });
  const start = opening(settings);
  const board = asSeen({ ...start, known: start.known.with(STARTS[1], 'nothing') });
  let view: HuntDuelView = {
    ...end,
    turn: 0,
    toMove: end.opener,
    score: [0, 0],
    board,
    positions: STARTS,
    played: [],
  };
  for (const { side, move, step } of end.played) {
    const found = step?.found ?? 'nothing';
    const after = asSeen(land(seenBy(view, side), move, found));
    yield [view, after.position, found];
    view = afterTurn(view, move, after);
  }
}

/** The chest with the fewest payouts left that nobody stands on. Leaving a fuller one keeps more for later. */
function chestOnOffer({ board, positions }: HuntDuelView): Square | undefined {
  return squaresWhere(board.known, (known) => typeof known === 'number')
    .filter((square) => !positions.includes(square))
    .sort((a, b) => Number(board.known[a]) - Number(board.known[b]))[0];
}

/** For when every chest that pays is stood on. Whoever stands on one has left their start, which is empty. */
function safeSquare({ board, positions }: HuntDuelView): Square {
  const free = (squares: readonly Square[]) => squares.find((square) => !positions.includes(square));
  return free(squaresWhere(board.known, (known) => known === 'nothing')) ?? 0;
}
