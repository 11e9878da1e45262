import type { Mode } from '../mode.js';
import { padActions } from '../pad/press.js';
import { hint, review } from './coach.js';
import {
  changeLanguage,
  changeSettings,
  changeStyle,
  help,
  menu,
  offerLanguages,
  open,
  play,
  quit,
  replace,
  start,
} from './lobby.js';
import { redraw } from './show.js';
import { askToGiveUp, move, resign, usePad } from './turns.js';

export const SOLO_ACTIONS: Mode['actions'] = {
  open,
  play,
  show: redraw,
  start,
  replace,
  menu,
  help,
  style: changeStyle,
  languages: offerLanguages,
  language: changeLanguage,
  settings: changeSettings,
  quit,
  ...padActions(usePad),
  move,
  giveup: askToGiveUp,
  resign,
  hint,
  review,
};
