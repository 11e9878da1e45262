import type { Game } from '../../core/game.js';
import type { Context } from '../context.js';
import { here } from '../place.js';
import type { SavedMatch, Seat } from '../player/record.js';
import { playerOf, updatePlayer } from '../player/seat.js';
import type { MessageAnswer } from '../screen.js';
import { openMatch } from './match.js';

/** Drops the damaged parts of the player's record, and keeps the rest. On a sound record it changes nothing. */
export function startAfresh(context: Context): MessageAnswer {
  const games = { ...playerOf(context).games };
  for (const game of context.games) {
    const seat = games[game.id];
    if (seat) games[game.id] = playable(game, seat);
  }
  updatePlayer(context, { games });
  return here(context, { text: context.t('trouble.mended', { command: `/${context.game.id}` }) });
}

function playable(game: Game, seat: Seat): Seat {
  const ifLegal = <M extends SavedMatch>(saved?: M) =>
    saved && typeof openMatch(game, saved) !== 'string' ? saved : undefined;
  const { settings, match, daily, previous } = seat;
  return {
    ...seat,
    settings: settings && game.setup?.change(settings, {}).ok ? settings : undefined,
    match: ifLegal(match),
    daily: ifLegal(daily),
    previous: ifLegal(previous),
  };
}
