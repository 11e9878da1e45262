import type { Mode } from '../context/context.js';
import { isOwnControl } from '../context/request.js';
import { padActions } from '../pad/press.js';
import { acceptChallenge, cancel, challenge, decline, pickBot } from './challenges.js';
import { askToResign, carryOn, claim, confirmPing, nudge, resign } from './endings.js';
import { eraseDuels } from './erase.js';
import { duelsNaming } from './hidden.js';
import { rematch } from './rematch.js';
import { adviceOnDuels, countDuels, duelsOnMenu, listDuels, refreshDuels, resume } from './running.js';
import { duelSubject, loadDuellist } from './saved.js';
import { statsField } from './screens.js';
import { viewDuel } from './show.js';
import { beforeTyping, review, reviewDuel, usePad } from './turns.js';

export const duelMode: Mode = {
  actions: {
    challenge,
    accept: acceptChallenge,
    decline,
    cancel,
    bot: pickBot,
    rematch,
    ...padActions(usePad),
    nudge,
    claim,
    giveup: askToResign,
    resign,
    back: carryOn,
    review,
    duels: listDuels,
    resume,
  },
  tasks: { confirmPing },
  reports: { review: reviewDuel },
  view: viewDuel,
  option: ' opponent:',
  // A duel's controls are for anyone, and its actions check who the two players are.
  mayPress: (request) => isOwnControl(request) && request.game.duel !== undefined,
  // Challenges to one person queue together, because they all change that person's record.
  queueKey: ({ match, named, user }) =>
    match ? `duel ${match}` : named?.is === 'person' ? `invited ${named.user}` : user,
  answersPrivately: ({ action }) => action === 'review',
  sharedSubject: ({ game, match, message, action }) =>
    match && message && !message.isPrivate && action !== 'rematch' ? duelSubject(game, match) : undefined,
  padOf: (game) => game.duel?.pad,
  beforeTyping,
  multiplayer: {
    onMenu: duelsOnMenu,
    adviceHere: adviceOnDuels,
    refresh: refreshDuels,
    stats: async (reader) => statsField((await loadDuellist(reader, reader.user)).stats ?? {}, reader.t),
    count: countDuels,
    subjectsNaming: duelsNaming,
    erase: eraseDuels,
  },
};
