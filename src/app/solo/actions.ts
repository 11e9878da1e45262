import type { Mode } from '../context/context.js';
import { playerOf } from '../context/seat.js';
import { present, showOwn } from '../match/present.js';
import { padActions } from '../pad/press.js';
import {
  changeLanguage,
  changeSettings,
  changeStyle,
  menu,
  open,
  play,
  quit,
  replace,
  showSettings,
  start,
} from './lobby.js';
import { helpScreen } from './menu-screens.js';
import { askToGiveUp, hint, move, resign, review, usePad } from './turns.js';
import { reviewOwn } from './view.js';

export const SOLO_ACTIONS: Mode['actions'] = {
  open,
  play,
  show: (context) => present(context),
  practise: (context) => showOwn(context, { page: 'cover' }),
  start,
  replace,
  menu,
  help: () => ({ show: { report: 'help' }, place: 'private' }),
  style: changeStyle,
  options: (context) => showSettings(context),
  languages: (context) => showSettings(context, { page: 'languages' }),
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

export const SOLO_REPORTS: Mode['reports'] = {
  help: (reader) => helpScreen(reader.game, reader.world.links, reader.t, playerOf(reader).textBoard),
  review: reviewOwn,
};
