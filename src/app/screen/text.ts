import { type Board, symbolOf, unbroken } from '../../core/board.js';
import { isRealTime, tenthsIn } from '../../core/times.js';

/** An entry of a key that is longer than this would not fit a phone's line in one piece. */
const LONGEST_UNBROKEN = 30;

/** The lines that there are, one under another. */
export function lines(...texts: readonly (string | false | undefined)[]): string {
  return texts.filter(Boolean).join('\n');
}

/** A timestamp that each client shows as a date and a time, and which so stays true on an old message. */
export function fixedTime(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:f>`;
}

/** A timestamp that each client shows as "in 5 hours". */
export function relativeTime(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

/** A duration as `1:05.3`, or from an hour on as `2:01:05.3`. */
export function clockTime(ms: number): string {
  const tenths = tenthsIn(ms);
  const [hours, minutes] = [Math.floor(tenths / 36_000), Math.floor(tenths / 600) % 60];
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, '0');
  return hours > 0 ? `${hours}:${String(minutes).padStart(2, '0')}:${seconds}` : `${minutes}:${seconds}`;
}

/** The same for the time that one board took, which may not be a real one. */
export function boardTime(ms: number): string {
  return isRealTime(ms) ? clockTime(ms) : NO_TIME;
}

export const NO_TIME = '–:––';

/** Discord refuses a field with an empty name or value, and draws nothing for this. */
export const BLANK = '\u200B';

/** What a board's symbols mean, on one line. Letters need more explaining than emoji do. */
export function keyOf({ legend, key = [] }: Board, asText: boolean): string {
  return [...new Map([...legend, ...(asText ? key : [])])]
    .map(([glyph, meaning]) => `${symbolOf(glyph, asText)} ${meaning}`)
    .map((entry) => (entry.length <= LONGEST_UNBROKEN ? unbroken(entry) : entry))
    .join(' · ');
}
