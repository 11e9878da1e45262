import type { Glyph } from '../../core/board.js';
import { type DuelRules, otherSide } from '../../core/duel.js';
import type { Translate } from '../../core/phrase.js';
import { botMove, reviewSide } from './duel-coach.js';
import { duelOpening, type HuntDuelView, playTurn, STARTS, seenBy, winner } from './duel-rules.js';
import { exampleMove } from './input.js';
import { pad } from './pad.js';
import { deal, dealSchema, type HuntDeal } from './rules.js';
import { drawBoard, findFields, PLAYER } from './scene.js';
import { WITH_CLUES } from './settings.js';
import { type HuntView, nameOf, VISITS_PER_CHEST } from './view.js';

const FOX: Glyph = { emoji: '🦊', letter: 'F' };

/** Two players dig on one board with clues, in turn. */
export const duel: DuelRules<HuntDeal, HuntDuelView> = {
  glyphs: [PLAYER, FOX],
  pad,
  seenBy,
  dealSchema: dealSchema.refine(
    ({ size, chests, bandits, clues }) =>
      clues && size === WITH_CLUES.size && ![...chests, ...bandits].includes(STARTS[1]),
  ),
  deal: (random) => deal(random, WITH_CLUES, STARTS),
  opening: duelOpening,
  play: playTurn,
  winner,
  botMove,
  example: (view) => exampleMove(seenBy(view, view.toMove), view.positions[otherSide(view.toMove)]),
  scene(view, t, revealed) {
    const seen = seenBy(view, 0);
    const board = drawBoard(seen, t, revealed);
    // The score says whose each symbol is.
    const legend = board.legend.filter(([glyph]) => glyph !== PLAYER);
    return {
      board: { ...board, cells: board.cells.with(view.positions[1], FOX), legend },
      fields: revealed ? [] : findFields(seen, t),
    };
  },
  report: (view, names, t) =>
    [view.toMove, otherSide(view.toMove)].map(
      (side) => `${names[side]}: ${lastMoveOf(seenBy(view, side), t)}`,
    ),
  tip({ played, turn }, t) {
    if (played.slice(-2).some(({ step }) => step?.found === VISITS_PER_CHEST))
      return t('treasurehunt.detail.payouts');
    return turn < 2 ? t('treasurehunt.detail.clues') : undefined;
  },
  goal: (t) => t('treasurehunt.duel.goal'),
  summary: (t) => t('treasurehunt.duel.summary'),
  review: reviewSide,
};

/** It also says what the player's own symbol covers. */
function lastMoveOf({ last, position, size, findings }: HuntView, t: Translate): string {
  const square = nameOf(position, size);
  const n = findings?.[position];
  if (typeof n === 'number') return t('treasurehunt.duel.clue', { square, n });
  if (last?.found === 'bandit') return t('treasurehunt.duel.bandit', { square, coins: last.carried });
  return t(last?.found === 1 ? 'treasurehunt.duel.emptied' : 'treasurehunt.duel.chest', { square });
}
