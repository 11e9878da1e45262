import type { Board } from '../../core/board.js';
import { POINTER } from '../../core/board.js';
import { pointOf, range } from '../../core/grid.js';
import type { AimPad, SquarePad } from '../../core/pad.js';
import type { Translate } from '../../core/phrase.js';
import type { Move, View } from '../../core/view.js';
import type { Intent } from '../screen/intent.js';
import type { AimedBoard, Button, Row } from '../screen/screen.js';

const BUTTONS_PER_ROW = 5;

export interface PadState {
  readonly view: View;
  readonly aim: number | null;
  /** The move that a hint names. Its row is marked while its column is chosen. */
  readonly hinted?: Move;
}

/**
 * The four rows that aim and commit. Discord fails a press whose id has left the message, so the ids name columns
 * and rows of the board and are the same at every turn. Row buttons do not carry the aim: players press a column
 * and a row faster than the message is redrawn.
 */
export function padRows(
  pad: AimPad,
  { view, aim, hinted }: PadState,
  intentTo: (action: 'column' | 'row', value?: number) => Intent,
  t: Translate,
): Row[] {
  const [originX, originY] = pad.origin(view);
  const xs = range(view.size).map((column) => column - originX);
  const committing = range(view.size).map(
    (row): Button => ({
      label: pad.rowLabel(row - originY),
      intent: intentTo('row', row),
      style: hinted?.[0] === aim && hinted[1] === row - originY ? 'success' : 'primary',
    }),
  );
  if (view.size > 2 * BUTTONS_PER_ROW) {
    const options = xs.map((x) => ({
      label: pad.columnLabel(x),
      value: String(originX + x),
      chosen: x === aim,
    }));
    return [
      { placeholder: t('board.pickColumn'), intent: intentTo('column'), options },
      ...evenRows(committing),
    ];
  }
  const aiming = xs.map(
    (x): Button => ({
      label: pad.columnLabel(x),
      intent: intentTo('column', originX + x),
      style: x === aim ? 'success' : undefined,
    }),
  );
  return [...evenRows(aiming), ...evenRows(committing)];
}

/** The column of the board that an aim points at. */
export function pointerOf(pad: AimPad, view: View, aim: number | null): number | null {
  return aim === null ? null : pad.origin(view)[0] + aim;
}

/**
 * The board itself, as buttons. None is disabled, because a second tap on one would fail. A screen reader is better
 * served by each square's name than by its picture. The `hinted` squares are green.
 */
export function squareRows(
  pad: SquarePad<View>,
  view: View,
  { cells }: Board,
  intentTo: (action: 'square', value: string) => Intent,
  byName: boolean,
  hinted: readonly number[] = [],
): Row[] {
  return evenRows(
    cells.map(({ emoji, letter }, square): Button => {
      const move = pointOf(square, view.size);
      const intent = intentTo('square', move.join('_'));
      const isOpen = pad.isOpen(view, square);
      const style = isOpen ? undefined : hinted.includes(square) ? 'success' : 'primary';
      if (byName) return { label: style === 'primary' ? `${move}` : `${move}: ${letter}`, intent, style };
      // A digit is easier to read as text than as a keycap, which is small and blue like an unknown square.
      return /\d/.test(letter) ? { label: letter, intent } : { label: emoji, isEmoji: true, intent, style };
    }),
  );
}

function evenRows(buttons: readonly Button[]): Row[] {
  const rows = Math.ceil(buttons.length / BUTTONS_PER_ROW);
  const length = Math.ceil(buttons.length / rows);
  return range(rows).map((row) => buttons.slice(row * length, (row + 1) * length));
}

/** A board that points at the aimed column. */
export function aimedBoard(board: Board, pointer: number | null, t: Translate): AimedBoard {
  return {
    ...board,
    pointer,
    key: pointer === null ? board.key : [...(board.key ?? []), [POINTER, t('board.aimed')]],
  };
}
