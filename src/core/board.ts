import { range } from './grid.js';

/** One symbol in both styles of board. `letter` is plain ASCII, for a code block. */
export interface Glyph {
  readonly emoji: string;
  readonly letter: string;
}

export interface Board {
  /** In reading order. */
  readonly cells: readonly Glyph[];
  readonly columns: readonly Glyph[];
  readonly rows: readonly Glyph[];
  /** Its cells hold numbers, which labels would pass for. So in text the labels are ruled off. */
  readonly isNumeric?: boolean;
  /** The emoji board is drawn with no labels. */
  readonly isBare?: boolean;
  /** The symbols worth explaining, with their meanings. */
  readonly legend: Legend;
  /** Further entries for a text board, whose letters do not explain themselves. */
  readonly key?: Legend;
}

export type Legend = readonly (readonly [Glyph, string])[];

/** Marks the aimed column on the axis. */
export const POINTER: Glyph = { emoji: '🔼', letter: '^' };

/** Keeps an entry of a list on one line, also in scripts that may break between any two letters. */
export function unbroken(entry: string): string {
  return entry
    .replaceAll(' ', '\u00A0')
    .replace(/(?<=\S)(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])/gu, '\u2060');
}

/** A symbol as it stands in a sentence. */
export function symbolOf({ emoji, letter }: Glyph, asText: boolean): string {
  return asText ? `\`${letter}\`` : emoji;
}

/** A board with no labels, small enough to stand in a field. */
export function sketchOf({ cells, columns }: Pick<Board, 'cells' | 'columns'>, asText: boolean): string {
  const width = columns.length;
  const rows = range(cells.length / width).map((y) => cells.slice(y * width, (y + 1) * width));
  return asText
    ? ['```', ...rows.map((row) => row.map(({ letter }) => letter).join(' ')), '```'].join('\n')
    : rows.map((row) => row.map(({ emoji }) => emoji).join('')).join('\n');
}

export interface Field {
  readonly name: string;
  readonly value: string;
  readonly inline?: boolean;
}

/** The label for a number. Keycaps stop at 10, so a larger one has no emoji. */
export function numberGlyph(number: number): Glyph {
  const emoji = number < 10 ? `${number}\uFE0F\u20E3` : number === 10 ? '🔟' : '';
  return { emoji, letter: String(number) };
}

/** Labels A, B, C… The zero-width space stops neighbouring letters from merging into a flag. */
export function letterGlyphs(length: number): Glyph[] {
  return range(length).map((index) => ({
    emoji: `${String.fromCodePoint(0x1f1e6 + index)}\u200B`,
    letter: String.fromCharCode(65 + index),
  }));
}
