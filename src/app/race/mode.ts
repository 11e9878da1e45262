import type { Mode } from '../context/context.js';
import { isOwnControl } from '../context/request.js';
import { padActions } from '../pad/press.js';
import { countLatestRaces, countRaces, eraseRaces, raceStats, tablesNaming } from './career.js';
import { countEnded } from './ending.js';
import { askToFinish, finishRace, keepRacing, postRace } from './hosting.js';
import {
  adviceOnRace,
  askForReview,
  askToGiveUpBoard,
  exampleForRacer,
  giveUpBoard,
  join,
  openBoard,
  refreshRun,
  useRacePad,
} from './racing.js';
import { raceIdOf, tableSubject } from './saved.js';
import { reviewBoard, viewRace } from './view.js';

export const raceMode: Mode = {
  actions: {
    race: postRace,
    finish: askToFinish,
    end: finishRace,
    back: keepRacing,
    join,
    next: openBoard,
    show: refreshRun,
    ...padActions(useRacePad),
    giveup: askToGiveUpBoard,
    resign: giveUpBoard,
    review: askForReview,
  },
  tasks: { count: countEnded },
  reports: { review: reviewBoard },
  view: viewRace,
  beforeTyping: exampleForRacer,
  option: ' race:True',
  mayPress: (request) => isOwnControl(request) || request.action === 'race',
  // Each racer's presses have a queue of their own. Presses on the table that could end the race share one.
  queueKey({ action, game, channel, match, user }) {
    if (action === 'race') return `track ${game.id} ${channel}`;
    return action !== 'join' && match === raceIdOf(match) ? `race ${match}` : user;
  },
  answersPrivately: () => false,
  sharedSubject: ({ game, match, message, action }) =>
    match && message && !message.isPrivate && action !== 'race' ? tableSubject(game, match) : undefined,
  multiplayer: {
    adviceHere: adviceOnRace,
    refresh: countLatestRaces,
    stats: raceStats,
    count: countRaces,
    subjectsNaming: tablesNaming,
    erase: eraseRaces,
  },
};
