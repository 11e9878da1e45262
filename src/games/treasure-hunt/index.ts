import type { Game } from '../../core/game.js';
import { pointOf } from '../../core/grid.js';
import { hint, review } from './coach.js';
import { readMove } from './input.js';
import { deal, dealSchema, type HuntDeal, play } from './rules.js';
import { ending, howToPlay, pitch, scene } from './screen.js';
import { type HuntSettings, STANDARD, setup } from './settings.js';
import type { HuntView } from './view.js';

export const treasureHunt: Game<HuntDeal, HuntView, HuntSettings> = {
  id: 'treasurehunt',
  title: '🧭 Treasure Hunt',
  pitch,
  turnName: 'move',
  howToPlay,
  standard: STANDARD,
  setup,
  pad: {
    help: 'Pick left/right, then up/down to jump.',
    initialAim: 0,
    keepsAim: false,
    origin: (view) => pointOf(view.position, view.size),
    columnLabel: (x) => `${x < 0 ? '←' : x > 0 ? '→' : '↔'} ${Math.abs(x)}`,
    rowLabel: (y) => `${y < 0 ? '↑' : y > 0 ? '↓' : '↕'} ${Math.abs(y)}`,
  },
  typing: { prompt: 'How far up or down, and left or right?', example: '3 up 2 right', read: readMove },
  coach: { hint, review },
  dealSchema,
  deal,
  play,
  scene,
  ending,
};
