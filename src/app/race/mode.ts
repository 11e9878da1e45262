import { isOwnControl, type Mode } from '../mode.js';
import { padActions } from '../pad/press.js';
import { askToFinish, finishRace, keepRacing, postRace } from './hosting.js';
import {
  askToGiveUpBoard,
  giveUpBoard,
  join,
  openBoard,
  redrawRace,
  reviewBoard,
  useRacePad,
} from './racing.js';
import { raceIdOf, tableSubject } from './saved.js';

export const raceMode: Mode = {
  actions: {
    race: postRace,
    finish: askToFinish,
    end: finishRace,
    back: keepRacing,
    join,
    next: openBoard,
    show: redrawRace,
    ...padActions(useRacePad),
    giveup: askToGiveUpBoard,
    resign: giveUpBoard,
    review: reviewBoard,
  },
  option: ' race:True',
  mayPress: isOwnControl,
  // Racers never wait for one another. What draws the table takes turns, so that its redraws stay in order.
  queueKey({ action, game, channel, match, user }) {
    if (action === 'race') return `track ${game.id} ${channel}`;
    return action !== 'join' && match === raceIdOf(match) ? `race ${match}` : user;
  },
  answersPrivately: () => false,
  sharedSubject: ({ game, match, message, action }) =>
    match && message && !message.isPrivate && action !== 'race' ? tableSubject(game, match) : undefined,
};
