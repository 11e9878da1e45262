import { type Board, numberGlyph, sketchOf, symbolOf } from '../../core/board.js';
import type { Lesson, Scene, SceneOptions } from '../../core/game.js';
import type { Square } from '../../core/grid.js';
import { range } from '../../core/grid.js';
import type { Phrase, Translate } from '../../core/phrase.js';
import { BUILDING, EMPTY, HIT, SHARED, TARGET, UNKNOWN } from './glyphs.js';
import type { RadarDeal } from './rules.js';
import { AROUND, BUILDINGS, MISSILES, nameOf, type RadarView, SIZE } from './view.js';

const AXIS = range(SIZE).map(numberGlyph);

export function drawBoard(view: RadarView, t: Translate, revealed?: RadarDeal): Board {
  const cells = view.cells.map((cell, square) => {
    if (cell === undefined) return revealed?.buildings.includes(square) ? BUILDING : UNKNOWN;
    return cell === 'hit' ? HIT : numberGlyph(cell);
  });
  const legend = [
    [UNKNOWN, t('missiles.legend.unknown')],
    [HIT, t('missiles.legend.hit')],
    ...(revealed ? [[BUILDING, t('missiles.legend.building')] as const] : []),
  ] as const;
  return { cells, columns: AXIS, rows: AXIS, isNumeric: true, isBare: true, legend };
}

export function scene(view: RadarView, t: Translate, { revealed }: SceneOptions<RadarDeal> = {}): Scene {
  return {
    board: drawBoard(view, t, revealed),
    fields: [
      {
        name: t('missiles.field.missiles'),
        value: t('missiles.field.missiles.value', { n: MISSILES - view.turn }),
        inline: true,
      },
      { name: t('missiles.field.hits'), value: t('radar.field.hits.value', { n: view.hits }), inline: true },
    ],
    report: reportOf(view, t),
    detail: view.turn === 0 ? t('radar.detail.noGuessing') : undefined,
  };
}

function reportOf({ shots, cells, turn, hits, status }: RadarView, t: Translate): string {
  const last = shots.at(-1);
  if (last === undefined) return t('radar.report.goal');
  const square = nameOf(last);
  if (cells[last] === 'hit') return t('missiles.report.hit', { square });
  const spare = MISSILES - turn - (BUILDINGS - hits);
  return t(spare === 0 && status === 'playing' ? 'radar.report.lastMiss' : 'missiles.report.miss', {
    square,
  });
}

export function ending({ status, turn }: RadarView, t: Translate): string {
  if (status === 'won') return t('radar.end.won', { n: turn - BUILDINGS });
  return status === 'lost' ? t('radar.end.lost') : t('missiles.end.gaveUp', { n: turn });
}

/** The order of hits and misses, which places none of them. With no miss there is nothing to tell. */
export function story({ shots, cells, hits }: RadarView): string {
  if (shots.length === hits) return '';
  return shots.map((square) => (cells[square] === 'hit' ? '💥' : '❌')).join('');
}

/** What an open square says, given the hits so far. */
export function explain({ cells }: RadarView, square: Square): Phrase {
  const n = cells[square];
  if (typeof n !== 'number') return { key: 'radar.clue.hit' };
  const near = (AROUND[square] ?? []).map((one) => cells[one]);
  const left = n - near.filter((cell) => cell === 'hit').length;
  if (left === 0) return { key: 'radar.clue.met', values: { n } };
  return {
    key: 'radar.clue.unmet',
    values: { n, left, squares: near.filter((cell) => cell === undefined).length },
  };
}

export function howToPlay(t: Translate, asText: boolean): Lesson {
  const [shared, target] = [symbolOf(SHARED, asText), symbolOf(TARGET, asText)];
  const pair = [SHARED, SHARED, TARGET, numberGlyph(1), numberGlyph(2), EMPTY];
  const axis = AXIS.slice(0, 3);
  return {
    goal: t('radar.help.goal'),
    example: {
      cells: [UNKNOWN, UNKNOWN, TARGET, ...[0, 1, 1, 0, 0, 0].map(numberGlyph)],
      columns: axis,
      rows: axis,
      isNumeric: true,
      isBare: true,
      legend: [
        [UNKNOWN, t('missiles.legend.unknown')],
        [TARGET, t('radar.legend.certain')],
        [EMPTY, t('missiles.legend.empty')],
      ],
    },
    fields: [
      { name: t('missiles.help.clues.name'), value: t('radar.help.clues') },
      {
        name: t('radar.help.pair.name'),
        value: `${sketchOf({ cells: pair, columns: axis }, asText)}\n${t('radar.help.pair', { shared, target })}`,
      },
    ],
  };
}
