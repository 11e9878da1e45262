import type { Settings } from '../../core/game.js';
import { accept } from '../../core/result.js';
import { LANGUAGES } from '../../text/languages.js';
import {
  type Context,
  markChanged,
  markOwnChanged,
  multiplayerModes,
  ownSubject,
} from '../context/context.js';
import type { Showing } from '../context/outcome.js';
import { note, type Send } from '../context/outcome.js';
import { isOwnControl } from '../context/request.js';
import { seatOf, updatePlayer, updateSeat } from '../context/seat.js';
import { hasMovesInPlay, isInProgress } from '../match/match.js';
import { present, showOwn } from '../match/present.js';
import { deal, matchOf, settingsOf } from '../match/saved.js';
import { areSameSettings, unpackSettings } from '../match/settings.js';
import { saveProgress } from '../match/tally.js';
import type { Player } from '../records/player.js';
import { pageAskedBy } from '../screen/language-select.js';
import { askAbout, onSameTurn } from './turns.js';

/** The bare command. Only a game with layouts to choose from opens with its menu. */
export function open(context: Context): Send {
  const isChoosing = context.game.setup?.kind === 'layouts' && !isInProgress(matchOf(context));
  return isChoosing ? showOwn(context, { page: 'menu' }) : play(context);
}

/** Shows the menu in place of the pressed message. Some buttons ask for a new message instead, public or private. */
export function menu(context: Context): Send {
  const { request } = context;
  const send = showOwn(context, { page: 'menu' });
  if (request.value === 'private' || !isOwnControl(request)) return { ...send, place: 'private' };
  return request.value === 'new' ? { ...send, place: 'public' } : send;
}

/** Settings says what is stored about its player, so it never takes the place of a public message. */
export function showSettings(
  context: Context,
  showing: Omit<Showing, 'subject'> = { page: 'options' },
): Send {
  return { ...showOwn(context, showing), place: context.request.message?.isPrivate ? 'here' : 'private' };
}

/** Deals the settings that the menu showed, unless that would discard moves. */
export function play(context: Context): Send {
  const { message, value } = context.request;
  // Play can be pressed before the menu is redrawn with a new choice, and then still names the old one.
  const justChosen = message !== undefined && message.id === seatOf(context).settingsChosenOn;
  return withSettings(context, justChosen ? {} : unpackSettings(value), (settings) => {
    const match = matchOf(context);
    const resumes =
      match &&
      isInProgress(match) &&
      (!value || match.view.turn > 0 || areSameSettings(match.settings, settings));
    if (!resumes) deal(context, settings);
    return present(context);
  });
}

/** Starts a game with the given settings, asking first if that would discard moves. */
export function start(context: Context): Send {
  return withSettings(context, unpackSettings(context.request.value), (settings) => {
    const match = matchOf(context);
    if (match && hasMovesInPlay(match)) return askAbout(context, match, settings);
    deal(context, settings);
    return present(context);
  });
}

/** The answer "yes" to `start`'s question. */
export function replace(context: Context): Send {
  return withSettings(context, unpackSettings(context.request.value), (settings) =>
    onSameTurn(context, (match) => {
      saveProgress(context, { ...match, gaveUp: true });
      deal(context, settings);
      // A double tap on "Yes, give up" would land on a square of the new board and fire. Show a Start screen in
      // between.
      return context.game.pad.kind === 'squares' ? showOwn(context) : present(context);
    }),
  );
}

export function changeSettings(context: Context): Send {
  const { value, typed, message } = context.request;
  return withSettings(context, { ...unpackSettings(value), ...typed }, (settings) => {
    const match = matchOf(context, 'ordinary');
    // Drop a board that has no moves, so that the next press deals what was just chosen.
    if (match?.view.turn === 0 && !areSameSettings(match.settings, settings))
      updateSeat(context, { match: undefined });
    updateSeat(context, { settings, settingsChosenOn: message?.id });
    markChanged(context, ownSubject(context, 'ordinary'));
    return showOwn(context, { page: 'menu' });
  });
}

export function changeStyle(context: Context): Promise<Send> {
  return changePreference(context, { textBoard: context.request.value === 'text' });
}

/** Any value but a language's code goes back to following Discord. */
export function changeLanguage(context: Context): Send | Promise<Send> {
  const { value } = context.request;
  const page = pageAskedBy(value);
  if (page !== undefined) return showSettings(context, { page: 'languages', value: `${page}` });
  return changePreference(context, { language: LANGUAGES.find((code) => code === value) });
}

export function quit({ game, t }: Context): Send {
  return { show: { note: { text: t('menu.goodbye', { command: `/${game.id}` }) } }, place: 'here' };
}

/** Changes the player's style or language, and has all of their messages redrawn in it. */
async function changePreference(context: Context, changes: Partial<Player>): Promise<Send> {
  updatePlayer(context, changes);
  markOwnChanged(context);
  for (const game of context.games)
    for (const { refresh } of multiplayerModes(context)) await refresh({ ...context, game });
  return showSettings(context);
}

function withSettings(
  context: Context,
  changes: Readonly<Record<string, string>>,
  act: (settings: Settings) => Send,
): Send {
  const { game, request, effects, t } = context;
  const settings = game.setup?.change(settingsOf(context), changes) ?? accept(game.standard);
  if (settings.ok) return act(settings.value);
  effects.draft = request.typed;
  return note(`${t.phrase(settings)}\n${t('turn.unchanged')}`);
}
