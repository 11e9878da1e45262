import type { APIMessage } from 'discord.js';

/*
 * Discord lets each row of buttons have a numeric id, and sends it back with every press. A board's custom ids must
 * never change, so the two things that do change are carried here: an edit's stamp on the first row, and the board's
 * turn on the second.
 */

/** Above the numbers that Discord gives out by itself. */
const TURN_ZERO = 1000;

/** Above every turn, and within Discord's 32 bits. */
export const FIRST_STAMP: number = 2 ** 24;
export const LAST_STAMP: number = 2 ** 31 - 1;

export function rowIdOfTurn(turn: number): number {
  return TURN_ZERO + turn;
}

export function turnShownBy(message?: APIMessage): number | undefined {
  const id = message?.components?.[1]?.id ?? 0;
  return id < TURN_ZERO ? undefined : id - TURN_ZERO;
}

export function stampOf(message?: APIMessage): number | undefined {
  return message?.components?.[0]?.id;
}

/** Whether this is a board, by its five rows, that has come back without the number of its turn. */
export function lacksTurn(message?: APIMessage): boolean {
  return message?.components?.length === 5 && turnShownBy(message) === undefined;
}
