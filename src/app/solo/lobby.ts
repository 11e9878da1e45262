import type { Settings } from '../../core/game.js';
import { accept } from '../../core/result.js';
import { LANGUAGES, translatorFor } from '../../text/languages.js';
import { type Context, markChanged, markOwnChanged } from '../context.js';
import { refreshDuels } from '../duel/running.js';
import { giveUpScreen } from '../match/board-screens.js';
import { hasMovesInPlay, isInProgress } from '../match/match.js';
import { deal, matchOf, settingsOf } from '../match/saved.js';
import { areSameSettings, unpackSettings } from '../match/settings.js';
import { keepAndCount } from '../match/tally.js';
import { here, privately } from '../place.js';
import { playerOf, seatOf, updatePlayer, updateSeat } from '../player/seat.js';
import { type MessageAnswer, note } from '../screen.js';
import { ownSubject } from '../subject.js';
import { TO_PAGE } from './language-select.js';
import { helpScreen } from './menu-screens.js';
import { asLive, redrawMenu, show, shownOf } from './show.js';
import { onSameTurn, type Shown } from './turns.js';

/** The bare command: always a new message. A game with nothing to choose skips the menu. */
export async function open(context: Context): Promise<MessageAnswer> {
  const choosing = context.game.setup && !isInProgress(matchOf(context));
  return { ...(await (choosing ? show(context, undefined) : play(context))), place: 'public' };
}

/** In place of the pressed message, unless the button asks for a new one, public or private. */
export async function menu(context: Context): Promise<MessageAnswer> {
  const { value } = context.request;
  const answer = await show(context, undefined);
  if (value === 'private') return { ...answer, place: 'private' };
  return value === 'new' ? { ...answer, place: 'public' } : answer;
}

/** Deals the settings that the menu showed, unless that would discard moves. */
export function play(context: Context): Shown {
  const { message, value } = context.request;
  // Play can be pressed before the menu is redrawn with a new choice, and then still names the old one.
  const justChosen = message !== undefined && message.id === seatOf(context).settingsChosenOn;
  return withSettings(context, justChosen ? {} : unpackSettings(value), (settings) => {
    const match = matchOf(context);
    const resumes =
      match &&
      isInProgress(match) &&
      (!value || match.view.turn > 0 || areSameSettings(match.settings, settings));
    return show(context, resumes ? match : deal(context, settings));
  });
}

/** Starts a game with the given settings, asking first if that would discard moves. */
export function start(context: Context): Shown {
  return withSettings(context, unpackSettings(context.request.value), (settings) => {
    const match = matchOf(context);
    if (!match || !hasMovesInPlay(match)) return show(context, deal(context, settings));
    return asLive(context, giveUpScreen(shownOf(context, match), context.t, settings));
  });
}

/** The answer "yes" to `start`'s question. */
export function replace(context: Context): Shown {
  return withSettings(context, unpackSettings(context.request.value), (settings) =>
    onSameTurn(context, (match) => {
      keepAndCount(context, { ...match, gaveUp: true });
      return show(context, deal(context, settings));
    }),
  );
}

export function changeSettings(context: Context): Shown {
  const { value, typed, message } = context.request;
  return withSettings(context, { ...unpackSettings(value), ...typed }, (settings) => {
    const match = matchOf(context, 'ordinary');
    // An untouched board makes way, so that the next press plays what was just chosen.
    if (match?.view.turn === 0 && !areSameSettings(match.settings, settings))
      updateSeat(context, { match: undefined });
    updateSeat(context, { settings, settingsChosenOn: message?.id });
    markChanged(context, ownSubject(context.game, 'ordinary', context.request.user));
    return redrawMenu(context);
  });
}

export async function changeStyle(context: Context): Promise<MessageAnswer> {
  updatePlayer(context, { textBoard: context.request.value === 'text' });
  await refreshAll(context);
  return redrawMenu(context);
}

export function offerLanguages(context: Context): Shown {
  return redrawMenu(context, { chosen: playerOf(context).language });
}

/** Any value but a language's code goes back to following Discord. */
export async function changeLanguage(context: Context): Promise<MessageAnswer> {
  const { value, locale } = context.request;
  if (value?.startsWith(TO_PAGE))
    return redrawMenu(context, {
      chosen: playerOf(context).language,
      page: Number(value.slice(TO_PAGE.length)),
    });
  const language = LANGUAGES.find((code) => code === value);
  updatePlayer(context, { language });
  const translated = { ...context, t: translatorFor(language ?? locale) };
  await refreshAll(translated);
  return redrawMenu(translated);
}

export function help(context: Context): MessageAnswer {
  return privately(context, helpScreen(context.game, context.world.links, context.t));
}

export function quit(context: Context): MessageAnswer {
  return here(context, { text: context.t('menu.goodbye', { command: `/${context.game.id}` }) });
}

/** Has every message of the player's redrawn, in their new style or language. */
function refreshAll(context: Context): Promise<void> {
  markOwnChanged(context);
  return refreshDuels(context);
}

function withSettings(
  context: Context,
  changes: Readonly<Record<string, string>>,
  act: (settings: Settings) => Shown,
): Shown {
  const { game, t } = context;
  const settings = game.setup?.change(settingsOf(context), changes) ?? accept(game.standard);
  return settings.ok
    ? act(settings.value)
    : { ...note(`${t.phrase(settings)}\n${t('turn.unchanged')}`), draft: context.request.typed };
}
