import type { Game } from '../../core/game.js';
import { pointOf } from '../../core/grid.js';
import { hint, review } from './coach.js';
import { exampleMove, readMove, writeMove } from './input.js';
import { deal, dealSchema, type HuntDeal, play } from './rules.js';
import { ending, howToPlay, scene } from './scene.js';
import { type HuntSettings, STANDARD, setup } from './settings.js';
import { story } from './story.js';
import type { HuntView } from './view.js';

export const treasureHunt: Game<HuntDeal, HuntView, HuntSettings> = {
  id: 'treasurehunt',
  namesSquares: false,
  standard: STANDARD,
  setup,
  bandWidth: 5,
  pad: {
    kind: 'aim',
    prompt: (t) => t('treasurehunt.prompt'),
    initialAim: 0,
    keepsAim: false,
    origin: (view) => pointOf(view.position, view.size),
    columnLabel: (x) => `${x < 0 ? '←' : x > 0 ? '→' : '↔'} ${Math.abs(x)}`,
    rowLabel: (y) => `${y < 0 ? '↑' : y > 0 ? '↓' : '↕'} ${Math.abs(y)}`,
  },
  typing: { read: readMove, write: writeMove, example: exampleMove },
  coach: { hint, review },
  dealSchema,
  deal,
  play,
  scene,
  ending,
  story,
  howToPlay,
};
