import { describeChances, type Gamble, type Hint, type Mistake, type Review } from '../../core/coach.js';
import { MOVE_LIMIT } from '../../core/game.js';
import type { Square } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import { writeMove } from './input.js';
import { Forecaster, type Outlook } from './outlook.js';
import { historyOf, opening } from './rules.js';
import { bestDig, chancesOf, knowledgeOf, type Plan, planFor } from './strategy.js';
import { canStillWin, type HuntView, moveTo, nameOf, VISITS_PER_CHEST } from './view.js';

/** In expected moves. A choice that costs less is as good as the coach's. */
const TOLERANCE = 0.01;

/** A dig within this much of the best chance is not worth a remark. */
const DIG_TOLERANCE = 0.03;

/** The moves that following the hints takes on average. `npm run bench` measures it. */
const PAR_WITH_CLUES = 17;

type Fault = 'gamble' | 'knownBandit' | 'knownEmpty' | 'tooEarly' | 'wrongOrder' | 'passedChest';

export function hint(view: HuntView, t: Translate): Hint {
  const plan = planFor(view);
  return { move: moveTo(view, plan.square), reason: reasonFor(plan, view, t) };
}

function reasonFor(plan: Plan, view: HuntView, t: Translate): string {
  const square = nameOf(plan.square, view.size);
  if (!canStillWin(view)) return t('treasurehunt.hint.hopeless', { square });
  if (plan.aim === 'stepAside') return t('treasurehunt.hint.stepAside', { square });
  if (plan.aim === 'collect') return t('treasurehunt.hint.collect', { square });
  const why = view.findings ? 'likeliest' : knowledgeOf(view).reserve === 0 ? 'explore' : 'notEnough';
  return t(`treasurehunt.hint.${why}`, { square, chance: chancesOf(view)[plan.square] ?? 0 });
}

export function* review(view: HuntView, t: Translate): Generator<void, Review> {
  const forecaster = new Forecaster();
  const mistakes: Mistake[] = [];
  const digs: Gamble[] = [];
  let before: HuntView = opening(view.settings);
  const start = forecaster.outlook(before);

  for (const after of historyOf(view)) {
    if (!after.last) {
      before = after;
      continue;
    }
    if (after.turn > MOVE_LIMIT) break;
    yield;
    const mistake = judge(forecaster, before, after.position, t);
    if (mistake) mistakes.push(mistake);
    if (before.known[after.position] === undefined) {
      digs.push({
        chance: chancesOf(before)[after.position] ?? 0,
        paid: after.last.found === VISITS_PER_CHEST,
      });
    }
    before = after;
  }
  return {
    accuracy: 1 - mistakes.length / (before.turn || 1),
    measure: t('treasurehunt.accuracy'),
    caveat: view.findings ? undefined : t('treasurehunt.review.digging'),
    chances: describeChances(digs, 'treasurehunt.review.chances', t),
    par: view.findings ? PAR_WITH_CLUES : Math.round(start.moves / start.winChance),
    mistakes,
  };
}

/** The mistake in landing on this square, if it is one. */
function judge(forecaster: Forecaster, before: HuntView, square: Square, t: Translate): Mistake | undefined {
  const best = planFor(before).square;
  if (before.known[square] === undefined && before.known[best] === undefined)
    return judgeDig(before, square, t);
  const { cost, moves } = costOf(forecaster, before, square, best);
  if (cost <= TOLERANCE && !isPointless(before, square)) return undefined;
  const fault = faultOf(before, square);
  // The forecast digs blindly. With clues, it would overrate any mistake that changes how much digging is left.
  const isForecastSound = !before.findings || fault === 'knownEmpty';
  return { ...mistakeOf(before, square, best, fault, cost, t), moves: isForecastSound ? moves : undefined };
}

/** The mistake in digging here, if a likelier square was on offer. Its cost is the share of a move that it wasted. */
export function judgeDig(before: HuntView, square: Square, t: Translate): Mistake | undefined {
  const [chances, best] = [chancesOf(before), bestDig(before)];
  const [chance = 0, bestChance = 0] = [chances[square], chances[best]];
  if (bestChance - chance <= DIG_TOLERANCE) return undefined;
  const [played, better] = [nameOf(square, before.size), nameOf(best, before.size)];
  return {
    turn: before.turn + 1,
    cost: 1 - chance / bestChance,
    moves: 1 - chance / bestChance,
    what: t(chance > 0 ? 'treasurehunt.review.longShot' : 'treasurehunt.review.noChest', {
      square: played,
      chance,
    }),
    better: t('treasurehunt.review.likelier', { square: better, chance: bestChance }),
    lesson: t('treasurehunt.lesson.clues'),
  };
}

export function mistakeOf(
  before: HuntView,
  square: Square,
  best: Square,
  fault: Fault,
  cost: number,
  t: Translate,
): Mistake {
  const played = t(`treasurehunt.review.${fault}`, {
    square: nameOf(square, before.size),
    coins: before.coins,
  });
  const better = { move: writeMove(moveTo(before, best), t), square: nameOf(best, before.size) };
  return {
    turn: before.turn + 1,
    cost,
    what: played,
    better: t('treasurehunt.review.better', better),
    lesson: t(`treasurehunt.lesson.${fault}`),
  };
}

/** Compares a move with the coach's, averaging over what each square might have held, so luck drops out. */
function costOf(
  forecaster: Forecaster,
  before: HuntView,
  square: Square,
  best: Square,
): Pick<Mistake, 'cost' | 'moves'> {
  // Squares that are known alike have the same outlook, and so has every square once the game is hopeless.
  if (before.known[square] === before.known[best] || !canStillWin(before)) return { cost: 0, moves: 0 };
  const [played, advised] = [forecaster.after(before, square), forecaster.after(before, best)];
  // A loss weighs more than the longest sensible win.
  const burden = ({ winChance, moves }: Outlook) => moves + (1 - winChance) * 2 * before.size ** 2;
  const cost = burden(played) - burden(advised);
  // A risk of losing the game cannot be put in moves.
  return { cost, moves: Math.abs(played.winChance - advised.winChance) < TOLERANCE ? cost : undefined };
}

/** Wrong even with no win left to lose. A known empty square is of use only for stepping off a chest and back. */
function isPointless({ known, position }: HuntView, square: Square): boolean {
  return known[square] === 'bandit' || (known[square] === 'nothing' && typeof known[position] !== 'number');
}

function faultOf(before: HuntView, square: Square): Fault {
  const known = before.known[square];
  if (known === undefined) return 'gamble';
  if (known === 'bandit') return 'knownBandit';
  if (known === 'nothing') return 'knownEmpty';
  const { reserve, needed } = knowledgeOf(before);
  return reserve < needed ? 'tooEarly' : 'wrongOrder';
}
