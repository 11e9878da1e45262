import type { Context } from '../context.js';
import { isOwnControl, type Mode } from '../mode.js';
import { padActions } from '../pad/press.js';
import type { MessageAnswer } from '../screen.js';
import { unknownControl } from '../trouble.js';
import { accept, cancel, challenge, decline, pickBot, rematch } from './challenges.js';
import type { DuelContext } from './saved.js';
import { askToResign, claim, nudge, objectToTyping, redraw, resign, review, usePad } from './turns.js';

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
    review: withRules(review),
  },
  option: ' opponent:',
  // A duel's controls are for anyone, and its actions check who the two players are.
  mayPress: isOwnControl,
  queueKey: ({ match, user }) => (match ? `duel ${match}` : user),
  answersPrivately: ({ action }) => action === 'review',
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
