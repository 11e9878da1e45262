import type { Screen } from './screen.js';

export const FIELD_LENGTH = 1024;
/** A message's 2,000 characters, less the markup that the text board adds. */
const TEXT_LENGTH = 1940;

/** Draws a screen of tables with `most` places, or with fewer if long names would pass Discord's limits. */
export function fitted(most: number, asText: boolean, screenWith: (places: number) => Screen): Screen {
  const screen = screenWith(most);
  const { lead = '', title = '', text = '', fields = [] } = screen;
  const length = [lead, title, text, ...fields.flatMap(({ name, value }) => [name, value])].join('').length;
  const fits = asText ? length <= TEXT_LENGTH : fields.every(({ value }) => value.length <= FIELD_LENGTH);
  return fits || most === 1 ? screen : fitted(most - 1, asText, screenWith);
}
