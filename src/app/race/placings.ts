import type { Game } from '../../core/game.js';
import { sum } from '../../core/grid.js';
import { isRealTime, tenthsIn, UNREAL_TENTHS } from '../../core/times.js';
import type { Race, Racer } from './records.js';

export interface Placing extends Racer {
  /** Someone who has won no board has none. */
  readonly place?: number;
  /** Someone who deleted their data while the race was open has `left`. They stand last, with no place. */
  readonly state: (typeof STATES)[number];
  readonly wins: number;
  /**
   * Only won boards count towards a place, so `moves` and `ms` are totals over those. `ms` is absent if any of their
   * times cannot be trusted (see `isRealTime`).
   */
  readonly moves: number;
  readonly ms?: number;
}

const STATES = ['done', 'playing', 'left'] as const;

/** Those who are done, then most boards won, then fewest moves in those, then least time in those. Ties share a place. */
export function placingsOf({ timed }: Game, race: Race, racers: readonly Racer[]): Placing[] {
  // Every racer asks after each board, so this builds each line once, with no copying.
  const lines = racers.map((racer) => {
    const { user, name, username, wasHidden, boards } = racer;
    const state = stateOf(race, racer);
    const won = state === 'left' ? [] : boards.filter((board) => board.won);
    // A release that went by the host's clock could store 0.
    const isTimed = won.every(({ ms }) => (timed ? isRealTime(ms) : ms > 0));
    const [moves, ms] = [
      sum(won.map((board) => board.moves)),
      isTimed ? sum(won.map((board) => board.ms)) : undefined,
    ];
    return {
      user,
      name,
      username,
      wasHidden,
      boards,
      state,
      wins: won.length,
      moves,
      ms,
      place: undefined as number | undefined,
    };
  });
  // Of those with no place, whoever tried for longer is listed first.
  const effort = ({ wins, boards }: Placing) => (wins > 0 ? 0 : sum(boards.map(({ moves }) => moves)));
  lines.sort((a, b) => compare(a, b) || effort(b) - effort(a));
  const placed = lines.filter(({ wins }) => wins > 0);
  for (const [index, line] of placed.entries()) {
    const above = placed[index - 1];
    line.place = above && compare(above, line) === 0 ? above.place : index + 1;
  }
  return lines;
}

/**
 * When a race is counted, the boards of those who have left are stored as lost. So after that, a nameless racer with a
 * win deleted their data later, and keeps their place.
 */
function stateOf({ endedAt, uncounted, deals }: Race, { user, boards }: Racer): Placing['state'] {
  const isCounted = endedAt !== undefined && !uncounted;
  if (!user && !(isCounted && boards.some(({ won }) => won))) return 'left';
  return endedAt !== undefined || boards.length === deals.length ? 'done' : 'playing';
}

function compare(a: Placing, b: Placing): number {
  return (
    STATES.indexOf(a.state) - STATES.indexOf(b.state) ||
    b.wins - a.wins ||
    a.moves - b.moves ||
    tenthsOf(a) - tenthsOf(b)
  );
}

function tenthsOf({ ms }: Placing): number {
  return ms === undefined ? UNREAL_TENTHS : tenthsIn(ms);
}

export function winnersOf(placings: readonly Placing[]): Placing[] {
  return placings.filter(({ place }) => place === 1);
}

export function isAnyonePlaying(placings: readonly Placing[]): boolean {
  return placings.some(({ state }) => state === 'playing');
}
