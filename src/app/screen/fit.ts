import type { Screen } from './screen.js';

export const FIELD_LENGTH = 1024;
/** A message's 2,000 characters, less the markup that the text board adds. */
const TEXT_LENGTH = 1920;
/** Enough for a board of five by five in text, with its key. */
const TEXT_BOARD_LENGTH = 200;
/** An embed's 6,000 characters, less room for such a board. */
const EMBED_LENGTH = 5700;

/** Draws a screen with `most` items, such as a table's places, or with fewer if that many would pass Discord's limits. */
export function fitted(most: number, asText: boolean, screenWith: (places: number) => Screen): Screen {
  const screen = screenWith(most);
  const { lead = '', title = '', text = '', board, fields = [] } = screen;
  const length = [lead, title, text, ...fields.flatMap(({ name, value }) => [name, value])].join('').length;
  const fits = asText
    ? length + (board ? TEXT_BOARD_LENGTH : 0) <= TEXT_LENGTH
    : length <= EMBED_LENGTH && fields.every(({ value }) => value.length <= FIELD_LENGTH);
  return fits || most === 1 ? screen : fitted(most - 1, asText, screenWith);
}
