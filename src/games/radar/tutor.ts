import { type Glyph, type Legend, symbolOf } from '../../core/board.js';
import type { Translate } from '../../core/phrase.js';
import type { Step, Tutor } from '../../core/tutor.js';
import { EMPTY, HIT, LETTERS, RULED_OUT, SHARED, TARGET, UNKNOWN } from './glyphs.js';
import { type Mask, sizeOf, squaresOf } from './masks.js';
import { drawBoard } from './scene.js';
import { type Deduction, shortestProof } from './solver.js';
import type { RadarView } from './view.js';

export const tutor: Tutor<RadarView> = {
  steps: (view, t, asText) =>
    shortestProof(view.cells).map(
      (deduction, index): Step => ({
        picture: pictureOf(view, deduction, index === 0, t),
        reason: reasonFor(view, deduction, t, asText),
        targets: squaresOf(deduction.buildings),
      }),
    ),

  beforeMisses: (view) =>
    view.shots.flatMap((square, turn): RadarView[] => {
      if (view.cells[square] === 'hit') return [];
      const later = view.shots.slice(turn);
      const cells = view.cells.map((cell, at) => (later.includes(at) ? undefined : cell));
      const hits = cells.filter((cell) => cell === 'hit').length;
      return [{ ...view, status: 'playing', turn, cells, hits, shots: view.shots.slice(0, turn) }];
    }),
};

/** The clues that it uses become letters, so that a sentence can tell them apart although their numbers are the same. */
function pictureOf(view: RadarView, deduction: Deduction, isFirst: boolean, t: Translate): Step['picture'] {
  const { clues, undecided, buildings, empties } = deduction;
  const [first, second] = clues;
  const board = drawBoard(view, t);
  const cells = board.cells.map((glyph, square): Glyph => {
    const isIn = (mask: Mask) => (mask & (1 << square)) !== 0;
    if (glyph !== UNKNOWN) return LETTERS[clues.findIndex((clue) => clue.square === square)] ?? glyph;
    if (isIn(buildings)) return TARGET;
    if (isIn(empties)) return RULED_OUT;
    if (first && second && isIn(first.among & second.among)) return SHARED;
    return isIn(undecided) ? UNKNOWN : EMPTY;
  });
  const legend: Legend = cells.includes(EMPTY)
    ? [[EMPTY, t(isFirst ? 'radar.legend.plainlyEmpty' : 'radar.legend.empty')]]
    : [];
  const key: Legend = [
    [UNKNOWN, t('missiles.legend.unknown')],
    [HIT, t('missiles.legend.hit')],
  ];
  return { ...board, cells, legend, key };
}

function reasonFor({ cells }: RadarView, deduction: Deduction, t: Translate, asText: boolean): string {
  const [first, second] = deduction.clues;
  const [a = '', b = '', shared = '', target = '', out = ''] = [...LETTERS, SHARED, TARGET, RULED_OUT].map(
    (glyph) => symbolOf(glyph, asText),
  );
  const n = sizeOf(deduction.buildings);
  if (!first) return t('radar.step.total', { n, target });
  const needs = deduction.clues.map(({ square, need }, index) =>
    t('radar.step.needs', { clue: index === 0 ? a : b, number: Number(cells[square]), need }),
  );
  const conclusion = !second
    ? t('radar.step.full', { n, target })
    : n > 0
      ? t('radar.step.tooFewShared', { a, b, shared, target, most: second.need, n })
      : t('radar.step.allShared', { a, b, shared, out });
  return [...needs, conclusion].join('\n');
}
