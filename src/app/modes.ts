import type { Handler, Mode, Services } from './context/context.js';
import { isOwnControl } from './context/request.js';
import { daily } from './daily/actions.js';
import { share, shareReport } from './daily/share.js';
import { DELETION_ACTIONS, erasedReport } from './deletion/actions.js';
import { duelMode } from './duel/mode.js';
import { LEADERBOARD_ACTIONS, LEADERBOARD_REPORTS } from './leaderboard/actions.js';
import { raceMode } from './race/mode.js';
import { bringingRecap, claimRecap, recapReport, restartClock } from './recap/actions.js';
import { remind } from './recap/reminders.js';
import type { Action } from './screen/intent.js';
import { SERVER_ACTIONS, SERVER_REPORTS } from './server/actions.js';
import { withHouseRules } from './server/elsewhere.js';
import { SOLO_ACTIONS, SOLO_REPORTS } from './solo/actions.js';
import { exampleForOwn } from './solo/turns.js';
import { viewOwn } from './solo/view.js';
import { stats, statsReport } from './stats/actions.js';

/** On someone else's message, these open the presser's own, in private. */
const OPEN_TO_ALL: readonly Action[] = ['menu', 'daily', 'stats', 'leaderboard', 'options', 'help'];

/** What a player does alone, in the ordinary game and in the Daily alike. */
const ALONE: Mode['actions'] = { ...SOLO_ACTIONS, ...LEADERBOARD_ACTIONS, stats };

const ordinaryMode: Mode = {
  actions: { ...ALONE, ...DELETION_ACTIONS },
  tasks: {},
  reports: {
    ...SOLO_REPORTS,
    ...LEADERBOARD_REPORTS,
    ...SERVER_REPORTS,
    stats: statsReport,
    erased: erasedReport,
  },
  view: viewOwn,
  beforeTyping: exampleForOwn,
  option: '',
  mayPress: (request) => isOwnControl(request) || OPEN_TO_ALL.includes(request.action),
  queueKey: ({ user }) => user,
  answersPrivately: ({ action, message }) => action === 'review' || (!message && action in SERVER_ACTIONS),
};

const dailyMode: Mode = {
  ...ordinaryMode,
  actions: { ...ALONE, daily, share },
  reports: { ...ordinaryMode.reports, share: shareReport },
  option: ' daily:True',
  answersPrivately: ({ action, message }) => action === 'review' || !message,
};

export const MODES: Services['modes'] = {
  ordinary: inServer(ordinaryMode, { ...SERVER_ACTIONS, remind }),
  daily: inServer(dailyMode),
  duel: inServer(duelMode),
  race: inServer(raceMode),
};

/**
 * Wraps each of a mode's actions so that it obeys the server's settings and can bring the day's recap. `others` are
 * actions, such as the settings panel, that bring no recap and work in every channel.
 */
function inServer(mode: Mode, others?: Mode['actions']): Mode {
  return {
    ...mode,
    actions: { ...eachOf(mode.actions, (handler) => bringingRecap(withHouseRules(handler))), ...others },
    tasks: { ...mode.tasks, recap: claimRecap, restartClock },
    reports: { ...mode.reports, recap: recapReport },
  };
}

function eachOf(actions: Mode['actions'], wrap: (handler: Handler) => Handler): Mode['actions'] {
  return Object.fromEntries(Object.entries(actions).map(([action, handler]) => [action, wrap(handler)]));
}
