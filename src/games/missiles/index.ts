import type { Game } from '../../core/game.js';
import { accept, unwrap } from '../../core/result.js';
import { hint, review } from './coach.js';
import { getTarget } from './input.js';
import { dealSchema, type MissilesDeal, playGame } from './rules.js';
import { ending, howToPlay, pitch, recap, scene } from './screen.js';
import type { MissilesView } from './view.js';

export const missiles: Game<MissilesDeal, MissilesView> = {
  id: 'missiles',
  title: '🚀 Missiles',
  pitch,
  turnName: 'shot',
  howToPlay,
  standard: {},
  pad: {
    help: 'Press an x to aim, then a y to fire.',
    initialAim: null,
    keepsAim: true,
    origin: () => [0, 0],
    columnLabel: (x) => `x ${x}`,
    rowLabel: (y) => `y ${y}`,
  },
  typing: { prompt: 'Target as x,y, or several for a salvo', example: '3,1', read: getTarget, recap },
  coach: { hint, review },
  dealSchema,
  deal: (random) => unwrap(playGame(random, [])).deal,
  play(deal, moves) {
    const state = playGame(deal, moves);
    return state.ok ? accept(state.value.view) : state;
  },
  scene: (view, revealed) => scene(view, revealed?.buildings),
  ending,
};
