import type { Game } from '../../core/game.js';
import { range } from '../../core/grid.js';
import type { Action, Intent } from '../custom-id.js';
import type { Match } from '../match.js';
import type { Button, Row } from '../screen.js';

const BUTTONS_PER_ROW = 5;

/** An intent that belongs to this turn of this match. */
export function onTurn(match: Match, action: Action, value?: string | number): Intent {
  return { action, match: match.id, turn: match.view.turn, value: value?.toString() };
}

/**
 * The five rows under a board. Row buttons do not carry the aim: players press a column and a row faster
 * than the message is redrawn, so the aim has to be read from the store.
 */
export function padRows({ pad }: Game, match: Match): Row[] {
  const { size } = match.view;
  const [originX, originY] = pad.origin(match.view);
  const columns = range(size).map((column) => {
    const x = column - originX;
    return { label: pad.columnLabel(x), value: String(x), chosen: x === match.aim };
  });
  const aiming: Row[] =
    size > 2 * BUTTONS_PER_ROW
      ? [{ placeholder: 'Pick a column', intent: onTurn(match, 'aim'), options: columns }]
      : evenRows(
          columns.map(({ label, value, chosen }) => ({
            label,
            intent: onTurn(match, 'aim', value),
            style: chosen ? 'success' : undefined,
          })),
        );
  const committing = range(size).map(
    (row): Button => ({
      label: pad.rowLabel(row - originY),
      intent: onTurn(match, 'commit', row - originY),
      style: 'primary',
    }),
  );
  return [
    ...aiming,
    ...evenRows(committing),
    [
      { label: 'Type…', intent: onTurn(match, 'type') },
      ...(match.day === undefined ? [{ label: 'Hint', intent: onTurn(match, 'hint') }] : []),
      { label: 'Menu', intent: onTurn(match, 'menu') },
      { label: 'Give up', intent: onTurn(match, 'giveup') },
    ],
  ];
}

function evenRows(buttons: readonly Button[]): Row[] {
  const rows = Math.ceil(buttons.length / BUTTONS_PER_ROW);
  const length = Math.ceil(buttons.length / rows);
  return range(rows).map((row) => buttons.slice(row * length, (row + 1) * length));
}
