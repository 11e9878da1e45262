import type { Action } from '../request.js';
import type { Reply } from '../screen.js';
import { accept, cancel, challenge, decline, pickBot, rematch } from './challenges.js';
import type { DuelContext } from './saved.js';
import {
  aim,
  askToResign,
  checkTyping,
  claim,
  commit,
  move,
  nudge,
  redraw,
  resign,
  review,
} from './turns.js';

export const DUEL_ACTIONS: Partial<Record<Action, (context: DuelContext) => Reply | Promise<Reply>>> = {
  challenge,
  accept,
  decline,
  cancel,
  bot: pickBot,
  rematch,
  show: redraw,
  aim,
  commit,
  type: checkTyping,
  move,
  nudge,
  claim,
  giveup: askToResign,
  resign,
  review,
};
