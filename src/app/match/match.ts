import type { Day } from '../../core/days.js';
import { type Game, MOVE_LIMIT } from '../../core/game.js';
import { accept, type Result, refuse } from '../../core/result.js';
import type { Move, Status, View } from '../../core/view.js';
import type { RacedMatch, SavedMatch } from '../records/player.js';
import type { Action, Intent } from '../screen/intent.js';

/** A saved match, checked and replayed. */
export type Match<Saved = SavedMatch> = Saved & { readonly view: View };

type AnySaved = SavedMatch | RacedMatch;

/** A match without its deal: all that a screen may know. */
export type Position = WithoutDeal<Match<AnySaved>>;
type WithoutDeal<M> = M extends unknown ? Omit<M, 'deal'> : never;

/** How every match begins. */
export function untouched({
  pad,
}: Game): Pick<SavedMatch, 'moves' | 'aim' | 'gaveUp' | 'revealed' | 'moveLimit'> {
  const aim = pad.kind === 'aim' ? pad.initialAim : null;
  return { moves: [], aim, gaveUp: false, revealed: false, moveLimit: MOVE_LIMIT };
}

export function withoutView<Saved>({ view: _, ...saved }: Match<Saved>): Saved {
  return saved as Saved;
}

/**
 * Checks a saved match and replays it. If the rules could not have produced it, returns the reason instead, for the
 * log.
 */
export function openMatch<Saved extends AnySaved>(game: Game, saved: Saved): Match<Saved> | string {
  const deal = game.dealSchema.safeParse(saved.deal);
  if (!deal.success) return 'the deal is not a valid one';
  const view = game.play(deal.data, saved.moves);
  if (!view.ok) return `a move is illegal (${view.key})`;
  if (view.value.turn !== saved.moves.length) return 'it has moves after its end';

  return { ...saved, view: view.value };
}

/** Makes all of the moves or none. Moves that come after the game's end are dropped. */
export function advance<M extends Match<AnySaved>>(game: Game, match: M, moves: readonly Move[]): Result<M> {
  const { moveLimit: limit = Infinity, view: before } = match;
  if (before.turn + moves.length > limit) return refuse('turn.limit', { limit });
  const view = game.play(match.deal, moves, before);
  if (!view.ok) return view;
  const made = view.value.turn - before.turn;
  const allMoves = [...match.moves, ...moves.slice(0, made)];

  return accept({ ...match, moves: allMoves, view: view.value, salvo: made > 1 ? made : undefined });
}

export function positionOf({ deal: _, ...position }: Match<AnySaved>): Position {
  return position;
}

export function statusOf({ gaveUp, view }: Position): Status {
  return gaveUp ? 'lost' : view.status;
}

export function isInProgress(match: Position | undefined): boolean {
  return match !== undefined && statusOf(match) === 'playing';
}

/** Whether a match is half played. Such a match is never discarded unless its player confirms. */
export function hasMovesInPlay(match: Position): boolean {
  return isInProgress(match) && match.view.turn > 0;
}

/** Whether a match is over and belongs in the stats. One given up untouched, or shown in testing mode, does not. */
export function counts(match: Position): boolean {
  return !isInProgress(match) && match.view.turn > 0 && !match.revealed;
}

/** A Daily that was given up keeps its board secret for the rest of its day. This says whether that day is over. */
export function isRevealDue(match: Position, today: Day): boolean {
  return match.kind === 'daily' && match.gaveUp && match.day < today;
}

/** An intent for a board's control, which must be the same at every turn. */
export function onMatch({ id, kind }: Position, action: Action, value?: string | number): Intent {
  return { action, kind, match: id, value: value?.toString() };
}

/** An intent that belongs to this turn of this match. */
export function onTurn({ id, kind, view }: Position, action: Action, value?: string | number): Intent {
  return { action, kind, match: id, turn: view.turn, value: value?.toString() };
}
