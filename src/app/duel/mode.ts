import type { Context } from '../context.js';
import { isOwnControl, type Mode } from '../mode.js';
import { padActions } from '../pad/press.js';
import type { MessageAnswer } from '../screen.js';
import { sharedSubject } from '../subject.js';
import { unknownControl } from '../trouble.js';
import { accept, cancel, challenge, decline, pickBot } from './challenges.js';
import { askToResign, carryOn, claim, nudge, resign } from './endings.js';
import { rematch } from './rematch.js';
import { listDuels, resume } from './running.js';
import type { DuelContext } from './saved.js';
import { objectToTyping, redraw, review, usePad } from './turns.js';

export const duelMode: Mode = {
  actions: {
    challenge: withRules(challenge),
    accept: withRules(accept),
    decline: withRules(decline),
    cancel: withRules(cancel),
    bot: withRules(pickBot),
    rematch: withRules(rematch),
    show: withRules(redraw),
    ...padActions(withRules(usePad)),
    nudge: withRules(nudge),
    claim: withRules(claim),
    giveup: withRules(askToResign),
    resign: withRules(resign),
    back: withRules(carryOn),
    review: withRules(review),
    duels: withRules(listDuels),
    resume: withRules(resume),
  },
  option: ' opponent:',
  // A duel's controls are for anyone, and its actions check who the two players are.
  mayPress: isOwnControl,
  // Challenges to one person queue together, because they all change that person's record.
  queueKey: ({ match, named, user }) =>
    match ? `duel ${match}` : named?.is === 'person' ? `invited ${named.user}` : user,
  answersPrivately: ({ action }) => action === 'review',
  sharedSubject: ({ game, match, message, action }) =>
    match && message && !message.isPrivate && action !== 'rematch'
      ? sharedSubject(game, 'duel', match)
      : undefined,
  padOf: (game) => game.duel?.pad,
  objectToForm: withRules(objectToTyping),
};

function withRules<T>(
  act: (context: DuelContext) => T | Promise<T>,
): (context: Context) => Promise<T | MessageAnswer> {
  return async (context) => {
    const { game, t } = context;
    return game.duel ? act({ ...context, rules: game.duel }) : unknownControl([game], t);
  };
}
