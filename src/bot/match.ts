import type { Game, Move, Status, View } from '../core/game.js';
import { accept, type Result, refuse } from '../core/result.js';
import type { SavedMatch } from '../store/player.js';

/** A saved match, checked and replayed. */
export interface Match extends SavedMatch {
  readonly view: View;
}

/** Refuses a match that the game's rules could not have produced. */
export function openMatch(game: Game, saved: SavedMatch): Result<Match> {
  const deal = game.dealSchema.safeParse(saved.deal);
  if (!deal.success) return refuse('the deal is not a valid one');
  const view = game.play(deal.data, saved.moves);
  if (!view.ok) return refuse(`a move is illegal (${view.reason})`);
  if (view.value.turn !== saved.moves.length) return refuse('it has moves after its end');
  return accept({ ...saved, view: view.value });
}

export function statusOf(match: Match): Status {
  return match.gaveUp ? 'lost' : match.view.status;
}

export function isInProgress(match: Match | undefined): boolean {
  return match !== undefined && statusOf(match) === 'playing';
}

/** Such a match is never discarded unless its player confirms. */
export function hasMovesInPlay(match: Match): boolean {
  return isInProgress(match) && match.view.turn > 0;
}

/** Makes all of the moves or none. Moves that come after the game's end are dropped. */
export function advance(game: Game, match: Match, moves: readonly Move[]): Result<Match> {
  const allMoves = [...match.moves, ...moves];
  const view = game.play(match.deal, allMoves);
  if (!view.ok) return view;
  const aim = game.pad.keepsAim ? match.aim : game.pad.initialAim;
  return accept({ ...match, moves: allMoves.slice(0, view.value.turn), aim, view: view.value });
}

/** Whether a match is over and belongs in the stats. One given up untouched, or shown in testing mode, does not. */
export function counts(match: Match): boolean {
  return !isInProgress(match) && match.view.turn > 0 && !match.revealed;
}
