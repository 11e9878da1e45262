import type { Store } from '../store/store.js';
import { translatorFor } from '../text/languages.js';
import { follow, hint, review } from './coach/actions.js';
import type { Context, Services } from './context.js';
import { daily, share } from './daily/actions.js';
import { newcomerOn } from './daily/board.js';
import { despiteDamage } from './damage.js';
import { DUEL_ACTIONS } from './duel/actions.js';
import { leaderboard, post, switchRecaps } from './leaderboard/actions.js';
import { enterResult } from './leaderboard/entries.js';
import type { Milestone } from './meter.js';
import { startAfresh } from './player/afresh.js';
import { NEW_PLAYER, playerSlot, salvagePlayer } from './player/record.js';
import type { Action, Request } from './request.js';
import type { Reply } from './screen.js';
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
} from './solo/lobby.js';
import { redraw } from './solo/show.js';
import { aim, askToGiveUp, commit, move, pressSquare, resign } from './solo/turns.js';
import { askToDelete, erase, stats } from './stats/actions.js';
import { unknownControl } from './trouble.js';

type Handler = (context: Context) => Reply | Promise<Reply>;

const SOLO_ACTIONS: Partial<Record<Action, Handler>> = {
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
  aim,
  commit,
  move,
  square: pressSquare,
  giveup: askToGiveUp,
  resign,
  hint,
  follow,
  review,
  daily,
  share,
  stats,
  leaderboard,
  post,
  recaps: switchRecaps,
  delete: askToDelete,
  erase,
  afresh: startAfresh,
};

export interface Performed {
  readonly answer: Reply;
  readonly milestones: readonly Milestone[];
}

/** A player whose record is damaged can still do these. */
const REMEDIES: readonly Action[] = ['delete', 'erase', 'afresh'];

/** Carries out a request, once, in one transaction. */
export function perform(
  request: Request,
  store: Store,
  services: Pick<Context, keyof Services | 'rankings' | 'recaps'>,
): Promise<Performed> {
  const { games, world, log, rankings, recaps } = services;
  const slot = playerSlot(request.user);
  let lastTry: Performed | undefined;
  return store.transact(async (tx) => {
    const player = await tx.get(
      REMEDIES.includes(request.action) ? despiteDamage(slot, log, salvagePlayer) : slot,
    );
    const now = world.now();
    const { game } = request;
    const today = world.calendar.dayOf(now);
    const newcomer = player ? NEW_PLAYER : await newcomerOn(today, request.user, tx, services);
    const context: Context = {
      games,
      world,
      log,
      rankings,
      recaps,
      newcomer,
      request,
      game,
      now,
      today,
      tx,
      t: translatorFor(player?.language ?? request.locale),
      matches: new Map(),
      earlierAnswer: lastTry?.answer,
      milestones: [],
    };
    // Our last try was stored although its reply was lost, or else the interaction came twice.
    if (player?.applied.includes(request.id)) return lastTry ?? { answer: redraw(context), milestones: [] };
    const answer = await act(context);
    if (answer === lastTry?.answer) return lastTry;
    if (request.kind === 'daily' && !REMEDIES.includes(request.action)) enterResult(context);
    lastTry = { answer, milestones: context.milestones };
    return lastTry;
  });
}

function act(context: Context): ReturnType<Handler> {
  const { request, game, t } = context;
  const answer =
    request.kind === 'duel'
      ? game.duel && DUEL_ACTIONS[request.action]?.({ ...context, rules: game.duel })
      : SOLO_ACTIONS[request.action]?.(context);
  return answer ?? unknownControl([game], t);
}
