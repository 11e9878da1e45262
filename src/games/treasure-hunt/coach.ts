import type { Hint, Mistake, Review } from '../../core/coach.js';
import { type Square, sum } from '../../core/grid.js';
import { count, percent } from '../../core/text.js';
import { writeMove } from './input.js';
import { Forecaster, type Outlook } from './outlook.js';
import { historyOf, opening } from './rules.js';
import { knowledgeOf, planFor } from './strategy.js';
import { COINS_PER_VISIT, canStillWin, type HuntView, moveTo, nameOf, VISITS_PER_CHEST } from './view.js';

/** In expected moves. A choice that costs less is as good as the coach's. */
const TOLERANCE = 0.01;

const say = {
  explore: (square: string, chance: number) =>
    `${square} is unexplored, and its chance of a chest is ${percent(chance, 0)}.`,
  notEnough: (reserve: number, needed: number) =>
    `The chests you know hold ${reserve} more coins and you need ${needed}. Leave them until they can finish the job, or a bandit may take what they pay.`,
  noneFound: 'Any new square is as good as another.',
  collect: (square: string, needed: number) =>
    `The chest at ${square} pays again. The chests you know hold the ${needed} coins you need, so stop exploring and hop between them, fullest first.`,
  stepAside: (square: string) =>
    `You can’t stand still on your chest, and ${square} is safe. Step there, and then come back.`,
  hopeless: (square: string) =>
    `This game can no longer be won. Going to ${square} brings its end nearer, or you can give up.`,

  knownBandit: (square: string, coins: number) =>
    coins > 0
      ? `You walked into the known bandit at ${square}, and lost ${coins} coins.`
      : `You went back to the known bandit at ${square}.`,
  knownEmpty: (square: string) => `You went back to ${square}, which you knew was empty.`,
  tooEarly: (square: string) =>
    `You spent the chest at ${square} too early, before you had found enough to win.`,
  wrongOrder: (square: string) => `Taking ${square} first left you no chest to alternate with.`,
  gamble: (square: string) => `You tried ${square} when the chests you knew were already enough.`,
  better: (move: string, square: string) => `\`${move}\`, to ${square}`,
  accuracy: 'The share of your moves that were as good as the coach’s.',
  luck: (squares: number, found: number, expected: number) =>
    `You found ${count(found, 'chest')} in ${count(squares, 'new square')}, where ${expected.toFixed(1)} is average.`,
};

export function hint(view: HuntView): Hint {
  const { aim, square } = planFor(view);
  const { unexplored, hiddenChests, needed, reserve } = knowledgeOf(view);
  const name = nameOf(square, view.size);
  const why =
    reserve > 0 ? say.notEnough(reserve * COINS_PER_VISIT, needed * COINS_PER_VISIT) : say.noneFound;
  const reasons = {
    explore: `${say.explore(name, hiddenChests / unexplored.length)} ${why}`,
    collect: say.collect(name, needed * COINS_PER_VISIT),
    stepAside: say.stepAside(name),
  };
  return {
    move: writeMove(moveTo(view, square)),
    reason: canStillWin(view) ? reasons[aim] : say.hopeless(name),
  };
}

interface Decision {
  readonly before: HuntView;
  readonly square: Square;
  readonly foundChest: boolean;
}

export function review(view: HuntView): Review {
  const views = historyOf(view);
  const steps = views.slice(1).map(
    ({ position, last }, turn): Decision => ({
      before: views[turn] ?? view,
      square: position,
      foundChest: last?.found === VISITS_PER_CHEST,
    }),
  );
  const forecaster = new Forecaster();
  // Once a game is hopeless, no move is better than another.
  const judged = steps.filter(({ before }) => canStillWin(before)).map((step) => judge(forecaster, step));
  const mistakes = judged.filter(({ cost }) => cost > TOLERANCE);

  const explored = steps.filter(({ before, square }) => before.known[square] === undefined);
  const chances = explored
    .map(({ before }) => knowledgeOf(before))
    .map((known) => known.hiddenChests / known.unexplored.length);
  const start = forecaster.outlook(opening(view.settings));
  return {
    accuracy: 1 - mistakes.length / (judged.length || 1),
    accuracyMeans: say.accuracy,
    luck: say.luck(explored.length, explored.filter(({ foundChest }) => foundChest).length, sum(chances)),
    par: Math.round(start.moves / start.winChance),
    mistakes,
  };
}

/** Compares a move with the coach's, averaging over what each square might have held, so luck drops out. */
function judge(forecaster: Forecaster, { before, square }: Decision): Mistake {
  const best = planFor(before).square;
  // A loss weighs more than the longest sensible win.
  const burden = ({ winChance, moves }: Outlook) => moves + (1 - winChance) * 2 * before.size ** 2;
  return {
    turn: before.turn + 1,
    cost: burden(forecaster.after(before, square)) - burden(forecaster.after(before, best)),
    what: faultOf(before, square),
    better: say.better(writeMove(moveTo(before, best)), nameOf(best, before.size)),
  };
}

function faultOf(before: HuntView, square: Square): string {
  const name = nameOf(square, before.size);
  const known = before.known[square];
  if (known === undefined) return say.gamble(name);
  if (known === 'bandit') return say.knownBandit(name, before.coins);
  if (known === 'nothing') return say.knownEmpty(name);
  const { reserve, needed } = knowledgeOf(before);
  return reserve < needed ? say.tooEarly(name) : say.wrongOrder(name);
}
