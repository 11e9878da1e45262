import { daily, share } from './daily/actions.js';
import { duelMode } from './duel/mode.js';
import { leaderboard, post, switchRecaps } from './leaderboard/actions.js';
import { enterResult } from './leaderboard/entries.js';
import { startAfresh } from './match/afresh.js';
import { type Handler, isOwnControl, type Mode } from './mode.js';
import { raceMode } from './race/mode.js';
import type { Action, MatchKind } from './request.js';
import { SOLO_ACTIONS } from './solo/actions.js';
import { askToDelete, erase, stats } from './stats/actions.js';

/** On someone else's message, these open the presser's own, in private. */
const OPEN_TO_ALL: readonly Action[] = ['daily', 'stats', 'leaderboard', 'help'];

/** What a player does alone, in the ordinary game and in the Daily alike. */
const ALONE = { ...SOLO_ACTIONS, daily, share, stats, leaderboard, post, recaps: switchRecaps };

/** A player whose record is damaged can still do these. */
export const REMEDIES: Partial<Record<Action, Handler>> = { delete: askToDelete, erase, afresh: startAfresh };

const ordinaryMode: Mode = {
  actions: { ...ALONE, ...REMEDIES },
  option: '',
  mayPress: (request) => isOwnControl(request) || OPEN_TO_ALL.includes(request.action),
  queueKey: ({ user }) => user,
  answersPrivately: ({ action }) => action === 'review',
};

const dailyMode: Mode = {
  ...ordinaryMode,
  actions: {
    ...ordinaryMode.actions,
    ...Object.fromEntries(Object.entries(ALONE).map(([action, act]) => [action, enteringResult(act)])),
  },
  option: ' daily:True',
  answersPrivately: ({ action, message }) => action === 'review' || !message,
};

export const MODES: Readonly<Record<MatchKind, Mode>> = {
  ordinary: ordinaryMode,
  daily: dailyMode,
  duel: duelMode,
  race: raceMode,
};

/** A finished Daily joins the leaderboard of each server where its player does anything with it. */
function enteringResult(act: Handler): Handler {
  return async (context) => {
    const reply = await act(context);
    enterResult(context);
    return reply;
  };
}
