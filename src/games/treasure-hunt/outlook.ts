import type { Square } from '../../core/grid.js';
import { land } from './rules.js';
import { knowledgeOf, planFor } from './strategy.js';
import {
  COINS_PER_VISIT,
  COINS_TO_WIN,
  type HuntView,
  type Known,
  moveTo,
  VISITS_PER_CHEST,
} from './view.js';

const PAYOUTS_TO_WIN = COINS_TO_WIN / COINS_PER_VISIT;

/** What following the strategy leads to. `moves` is the expected number, with a lost game counted as none. */
export interface Outlook {
  readonly winChance: number;
  readonly moves: number;
}

/** The same for a search, in chests and bandits to be found and in payouts to collect after it. */
interface Search {
  readonly winChance: number;
  readonly finds: number;
  readonly payouts: number;
}

/**
 * Works out where the strategy leads from any position. Empty squares need no state: the order in which chests
 * and bandits turn up is independent of the gaps between them, and every gap has the same average length.
 */
export class Forecaster {
  private readonly searches = new Map<string, Search>();

  outlook(view: HuntView): Outlook {
    if (view.status !== 'playing') return { winChance: Number(view.status === 'won'), moves: 0 };
    const { unexplored, hiddenChests, hiddenBandits, needed, reserve } = knowledgeOf(view);
    if (reserve >= needed) return this.after(view, planFor(view).square);
    const { winChance, finds, payouts } = this.search(hiddenChests, hiddenBandits, needed, reserve);
    const movesPerFind = (unexplored.length + 1) / (hiddenChests + hiddenBandits + 1);
    return { winChance, moves: finds * movesPerFind + payouts };
  }

  /** The outlook for landing on this square next, averaged over what it might hold. */
  after(view: HuntView, square: Square): Outlook {
    let winChance = 0;
    let moves = 0;
    for (const [content, chance] of possibilities(view, square)) {
      const next = this.outlook(land(view, moveTo(view, square), content));
      winChance += chance * next.winChance;
      moves += chance * (next.moves + next.winChance);
    }
    return { winChance, moves };
  }

  private search(chests: number, bandits: number, needed: number, reserve: number): Search {
    if (reserve >= needed) return { winChance: 1, finds: 0, payouts: needed };
    if (reserve + chests * VISITS_PER_CHEST < needed) return { winChance: 0, finds: 0, payouts: 0 };
    const key = `${chests} ${bandits} ${needed} ${reserve}`;
    const known = this.searches.get(key);
    if (known) return known;

    const lucky = this.search(chests - 1, bandits, needed - 1, reserve + VISITS_PER_CHEST - 1);
    const robbed = bandits > 0 ? this.search(chests, bandits - 1, PAYOUTS_TO_WIN, reserve) : lucky;
    const mean = (part: keyof Search) => (chests * lucky[part] + bandits * robbed[part]) / (chests + bandits);
    const search = {
      winChance: mean('winChance'),
      finds: mean('finds') + mean('winChance'),
      payouts: mean('payouts'),
    };
    this.searches.set(key, search);
    return search;
  }
}

/** What a square may hold, with the chance of each. */
function possibilities(view: HuntView, square: Square): [Known, number][] {
  const known = view.known[square];
  if (known !== undefined) return [[known, 1]];
  const { unexplored, hiddenChests, hiddenBandits } = knowledgeOf(view);
  const amounts: [Known, number][] = [
    [VISITS_PER_CHEST, hiddenChests],
    ['bandit', hiddenBandits],
    ['nothing', unexplored.length - hiddenChests - hiddenBandits],
  ];
  return amounts
    .filter(([, amount]) => amount > 0)
    .map(([content, amount]) => [content, amount / unexplored.length]);
}
