import type { Store } from '../../store/store.js';
import type { Action } from '../custom-id.js';
import type { Milestone } from '../meter.js';
import { enterResult } from '../progress/leaderboard.js';
import type { MessageAnswer } from '../screen.js';
import { goodbyeScreen, helpScreen } from '../screens/menu.js';
import { unknownControl } from '../screens/trouble.js';
import { type Request, Session } from '../session.js';
import type { World } from '../world.js';
import { hint, review } from './coach.js';
import { daily, leaderboard, share } from './daily.js';
import { changeSettings, changeStyle, open, play, replace, start } from './lobby.js';
import { here, privately, show } from './show.js';
import { askToDelete, erase, stats } from './stats.js';
import { aim, askToGiveUp, commit, move, resign } from './turns.js';

type Handler = (session: Session) => MessageAnswer | Promise<MessageAnswer>;

const redraw: Handler = (session) => show(session, session.match());

/** These open a modal before the store is asked, and get here only for a game that has no such modal. */
const noSuchForm: Handler = (session) => unknownControl([session.game]);

const HANDLERS: Record<Action, Handler> = {
  open,
  play,
  show: redraw,
  start,
  replace,
  aim,
  commit,
  type: noSuchForm,
  move,
  giveup: askToGiveUp,
  resign,
  menu: (session) => show(session, undefined),
  help: (session) => privately(session, helpScreen(session.game)),
  style: changeStyle,
  form: noSuchForm,
  settings: changeSettings,
  quit: (session) => here(session, goodbyeScreen(session.game)),
  hint,
  review,
  daily,
  share,
  stats,
  leaderboard,
  delete: askToDelete,
  erase,
};

export interface Performed {
  readonly answer: MessageAnswer;
  readonly milestones: readonly Milestone[];
}

/** Carries out a request, once. Whatever it changes is on disk by the time the answer is returned. */
export function perform(request: Request, store: Store, world: World): Promise<Performed> {
  let lastTry: Performed | undefined;
  return store.transact(async (transaction) => {
    const session = await Session.load(request, world, transaction);
    // Our last try was stored although its reply was lost, or else the interaction came twice.
    if (session.alreadyApplied) return lastTry ?? { answer: await redraw(session), milestones: [] };
    const answer = await HANDLERS[request.action](session);
    if (request.daily) await enterResult(session);
    session.save();
    lastTry = { answer, milestones: session.milestones };
    return lastTry;
  });
}
