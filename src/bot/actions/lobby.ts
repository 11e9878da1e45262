import type { Settings } from '../../core/game.js';
import { accept } from '../../core/result.js';
import { areSameSettings, unpackSettings } from '../custom-id.js';
import { hasMovesInPlay, isInProgress } from '../match.js';
import { record } from '../progress/stats.js';
import { type MessageAnswer, note } from '../screen.js';
import { giveUpScreen } from '../screens/board.js';
import type { Session } from '../session.js';
import { here, show } from './show.js';
import { onCurrentTurn } from './turns.js';

const say = { badSettings: (reason: string) => `${reason}\nNothing changed.` };

/** The bare command: always a new message. A game with nothing to choose skips the menu. */
export function open(session: Session): MessageAnswer {
  const choosing = session.game.setup && !isInProgress(session.match());
  return { ...(choosing ? show(session, undefined) : play(session)), place: 'public' };
}

export function play(session: Session): MessageAnswer {
  const match = session.match();
  return show(session, isInProgress(match) ? match : session.deal(session.settings));
}

/** Starts a game with the given settings, asking first if that would discard moves. */
export function start(session: Session): MessageAnswer {
  return withSettings(session, (settings) => {
    const match = session.match();
    if (match && hasMovesInPlay(match)) return here(session, giveUpScreen(session, match, settings));
    return show(session, session.deal(settings));
  });
}

/** The answer "yes" to `start`'s question. */
export function replace(session: Session): MessageAnswer {
  return withSettings(session, (settings) =>
    onCurrentTurn(session, (match) => {
      record(session, { ...match, gaveUp: true });
      return show(session, session.deal(settings));
    }),
  );
}

export function changeSettings(session: Session): MessageAnswer {
  return withSettings(session, (settings) => {
    const match = session.match();
    // An untouched board makes way, so that the next press plays what was just chosen.
    const makesWay = match?.view.turn === 0 && !areSameSettings(match.settings, settings);
    session.updateSeat(makesWay ? { settings, match: undefined } : { settings });
    return show(session, undefined);
  });
}

/** Switches between emoji and text, and redraws the menu or the end screen that it was pressed on. */
export function changeStyle(session: Session): MessageAnswer {
  session.player = { ...session.player, textBoard: session.request.value === 'text' };
  const match = session.match();
  return show(session, match?.id === session.request.match ? match : undefined);
}

function withSettings(session: Session, act: (settings: Settings) => MessageAnswer): MessageAnswer {
  const { game, request } = session;
  const settings =
    game.setup?.change(session.settings, unpackSettings(request.value)) ?? accept(game.standard);
  return settings.ok ? act(settings.value) : note(say.badSettings(settings.reason));
}
