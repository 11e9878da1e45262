import type { Game } from '../../core/game.js';
import { pointOf } from '../../core/grid.js';
import { accept, refuse } from '../../core/result.js';
import { quote } from '../../core/typed.js';
import { generate } from './generator.js';
import type { RadarSettings } from './levels.js';
import { dailyLevel, EASY, HARD, MEDIUM, setup } from './levels.js';
import { dealSchema, play, type RadarDeal } from './rules.js';
import { ending, explain, howToPlay, scene, story } from './scene.js';
import { tutor } from './tutor.js';
import { BUILDINGS, type RadarView, SIZE } from './view.js';

export const radar: Game<RadarDeal, RadarView, RadarSettings> = {
  id: 'radar',
  namesSquares: true,
  timed: { fewestMoves: BUILDINGS },
  bandWidth: 1,
  standard: EASY,
  setup,
  pad: {
    kind: 'squares',
    isOpen: (view, square) => view.cells[square] !== undefined,
    isClue: (view, square) => typeof view.cells[square] === 'number',
    explain,
  },
  typing: {
    // Only the command's x and y come here: the pad has no room for Type….
    read(text) {
      const [, x, y] = /^(\d),(\d)$/.exec(text) ?? [];
      return x && y
        ? accept([[Number(x), Number(y)]])
        : refuse('missiles.refusal.unreadable', { typed: quote(text) });
    },
    write: (move) => move.join(','),
    example: (view) => pointOf(view.cells.indexOf(undefined), SIZE),
  },
  tutor,
  daily: dailyLevel,
  course: [EASY, EASY, MEDIUM, MEDIUM, HARD],
  dealSchema,
  deal: generate,
  play,
  scene,
  ending,
  story,
  howToPlay,
};
