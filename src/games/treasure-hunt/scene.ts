import type { Legend } from '../../core/board.js';
import { type Board, type Field, type Glyph, letterGlyphs, numberGlyph } from '../../core/board.js';
import type { Lesson, Scene, SceneOptions } from '../../core/game.js';
import { range } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import { writeMove } from './input.js';
import { type HuntDeal, hiddenAt } from './rules.js';
import { LAYOUTS } from './settings.js';
import { canStillWin, type HuntView, nameOf, VISITS_PER_CHEST } from './view.js';

const UNVISITED: Glyph = { emoji: '🟩', letter: '-' };
const VISITED: Glyph = { emoji: '📍', letter: 'o' };
export const PLAYER: Glyph = { emoji: '🤠', letter: '@' };
const CHEST: Glyph = { emoji: '💰', letter: '$' };
const BANDIT: Glyph = { emoji: '🦹', letter: 'B' };

const ANY_CLUE = numberGlyph(1);

/** Made once for each layout, because every press draws a board. */
const AXES = new Map(LAYOUTS.map(({ size }) => [size, axesOf(size)]));

function axesOf(size: number): Pick<Board, 'columns' | 'rows'> {
  return { columns: letterGlyphs(size), rows: range(size).map((y) => numberGlyph(size - y)) };
}

export function howToPlay(t: Translate): Lesson {
  return {
    goal: t('treasurehunt.help.goal'),
    example: {
      cells: [UNVISITED, UNVISITED, CHEST, ...[0, 1, 1].map(numberGlyph), PLAYER, ...[0, 0].map(numberGlyph)],
      ...axesOf(3),
      isNumeric: true,
      legend: [
        [PLAYER, t('treasurehunt.legend.you')],
        [UNVISITED, t('treasurehunt.legend.unexplored')],
        [VISITED, t('treasurehunt.legend.visited')],
        [CHEST, t('treasurehunt.legend.chest')],
        [BANDIT, t('treasurehunt.legend.bandit')],
      ],
    },
    fields: [
      { name: t('treasurehunt.setup.clues'), value: t('treasurehunt.help.clues') },
      {
        name: t('treasurehunt.help.moving.name'),
        value: t('treasurehunt.help.moving', { move: writeMove([2, -3], t) }),
      },
    ],
  };
}

export function scene(view: HuntView, t: Translate, { revealed }: SceneOptions<HuntDeal> = {}): Scene {
  return {
    board: drawBoard(view, t, revealed),
    fields: [
      {
        name: t('treasurehunt.field.coins'),
        value: t('treasurehunt.field.coins.value', { n: view.coins }),
        inline: true,
      },
      { name: t('treasurehunt.field.moves'), value: `${view.turn}`, inline: true },
      { name: t('treasurehunt.field.chests'), value: `${view.chests}`, inline: true },
      { name: t('treasurehunt.field.bandits'), value: `${view.bandits}`, inline: true },
      ...(view.findings && view.status === 'playing' ? findFields(view, t) : []),
    ],
    report: reportOn(view, t),
    detail: detailOn(view, t),
    tip:
      view.last?.found === VISITS_PER_CHEST
        ? t(view.findings ? 'treasurehunt.detail.payouts' : 'treasurehunt.detail.comeBack')
        : undefined,
  };
}

function detailOn(view: HuntView, t: Translate): string | undefined {
  if (view.status === 'playing' && !canStillWin(view)) return t('treasurehunt.detail.hopeless');
  return view.findings && view.turn === 0 ? t('treasurehunt.detail.clues') : undefined;
}

/** Each chest that still pays, with its payouts left, and those that look like bandits but count in the numbers. */
export function findFields({ known, findings, size }: HuntView, t: Translate): Field[] {
  const chests = range(size ** 2).filter((square) => findings?.[square] === 'chest');
  const paying = chests
    .filter((square) => known[square] !== 'bandit')
    .map((square) => `${nameOf(square, size)}\u00A0×${known[square]}`);
  const emptied = chests.filter((square) => known[square] === 'bandit').map((square) => nameOf(square, size));
  return [
    { name: t('treasurehunt.field.found'), value: paying.join(', ') || '–', inline: true },
    ...(emptied.length > 0
      ? [{ name: t('treasurehunt.field.emptied'), value: emptied.join(', '), inline: true }]
      : []),
  ];
}

export function drawBoard(view: HuntView, t: Translate, revealed?: HuntDeal): Board {
  const cells = view.known.map((known, square) => {
    if (square === view.position) return PLAYER;
    const finding = view.findings?.[square];
    if (known === 'nothing' && typeof finding === 'number') return numberGlyph(finding);
    const shown = revealed ? (known ?? hiddenAt(revealed, square)) : (view.findings && known) || 'nothing';
    if (shown !== 'nothing') return shown === 'bandit' ? BANDIT : CHEST;
    return known === undefined ? UNVISITED : VISITED;
  });
  const legend: [Glyph, string][] = [[PLAYER, t('treasurehunt.legend.you')]];
  if (view.findings) legend.push([ANY_CLUE, t('treasurehunt.legend.clue')]);
  else
    legend.push(
      [VISITED, t('treasurehunt.legend.visited')],
      [UNVISITED, t('treasurehunt.legend.unexplored')],
    );
  if (revealed || view.findings)
    legend.push([CHEST, t('treasurehunt.legend.chest')], [BANDIT, t('treasurehunt.legend.bandit')]);
  const { columns, rows } = AXES.get(view.size) ?? axesOf(view.size);
  const key: Legend = [[UNVISITED, t('treasurehunt.legend.unexplored')]];
  return { cells, columns, rows, legend, key, isNumeric: view.findings !== undefined };
}

/** With clues, it also says what the player's own symbol covers. */
export function reportOn({ last, position, size, findings }: HuntView, t: Translate): string {
  const square = nameOf(position, size);
  const n = findings?.[position];
  if (typeof n === 'number')
    return t(last ? 'treasurehunt.report.clue' : 'treasurehunt.report.start', { square, n });
  if (!last) return t('treasurehunt.report.goal');
  if (last.found === 'nothing') return t('treasurehunt.report.nothing', { square });
  if (last.found === 'bandit') return t('treasurehunt.report.bandit', { square, coins: last.carried });
  return t(last.found === 1 ? 'treasurehunt.report.emptied' : 'treasurehunt.report.chest', { square });
}

export function ending({ status, turn }: HuntView, t: Translate): string {
  return t(`treasurehunt.end.${status === 'playing' ? 'gaveUp' : status}`, { n: turn });
}
