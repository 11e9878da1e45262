import type { AimedBoard } from '../app/screen/screen.js';
import type { Board, Glyph } from '../core/board.js';
import { POINTER } from '../core/board.js';

const BLANK: Glyph = { emoji: '▪️', letter: ' ' };

/**
 * Draws a board in emoji. Row labels go on the left only if each has an emoji, because text there would break the
 * columns. They also must not be mistaken for cells that hold numbers. Otherwise they follow each row as text, which
 * keeps the largest board narrow enough for a phone too.
 */
export function drawEmoji(board: AimedBoard): string {
  if (board.isBare)
    return linesOf(board)
      .slice(1)
      .map(([, glyphs]) => emojiOf(glyphs))
      .join('\n');
  const onLeft = !board.isNumeric && board.rows.every((label) => label.emoji !== '');
  // A board with labels on the right is too tall to show its column labels twice, so the top line is dropped.
  return linesOf(board)
    .slice(onLeft || board.pointer === undefined ? 0 : 1)
    .map(([label, glyphs]) => {
      const cells = emojiOf(glyphs);
      if (onLeft) return (label ?? BLANK).emoji + cells;
      return label ? `${cells} ${label.letter}` : cells;
    })
    .join('\n');
}

/** Letters are spaced, so that a screen reader says each one and does not try them as a word. */
export function drawText(board: AimedBoard): string {
  const rule = board.isNumeric ? ' |' : '';
  const width = Math.max(...board.rows.map((label) => label.letter.length)) + rule.length;
  const lines = linesOf(board).map(([label, glyphs]) =>
    [(label ? label.letter + rule : '').padStart(width), ...glyphs.map((glyph) => glyph.letter)].join(' '),
  );
  return ['```', ...lines, '```'].join('\n');
}

/** About as many letters as fit a line of a footer on a phone that is 360 px wide. */
const LEGEND_WIDTH = 37;

/** Clients break a line after any emoji, whatever follows it. So the legend is broken into lines here. */
export function drawLegend({ legend }: Board): string {
  const lines: string[] = [];
  for (const [{ emoji }, meaning] of legend) {
    const entry = `${emoji} ${meaning}`;
    const longer = `${lines.at(-1)} · ${entry}`;
    if (lines.length > 0 && widthOf(longer) <= LEGEND_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines.join('\n');
}

/** An emoji or an ideograph counts as two letters, and a space or a dot as half of one. */
function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += character > '\u2000' ? 2 : ' ·'.includes(character) ? 0.5 : 1;
  return width;
}

function emojiOf(glyphs: readonly Glyph[]): string {
  let emoji = '';
  for (const glyph of glyphs) emoji += glyph.emoji;
  return emoji;
}

type Line = readonly [label: Glyph | undefined, glyphs: readonly Glyph[]];

function linesOf({ cells, columns, rows, pointer }: AimedBoard): Line[] {
  const size = columns.length;
  const lines: Line[] = [[undefined, columns]];
  for (const [y, label] of rows.entries()) lines.push([label, cells.slice(y * size, (y + 1) * size)]);
  if (pointer !== undefined)
    lines.push([undefined, columns.map((label, x) => (x === pointer ? POINTER : label))]);
  return lines;
}
