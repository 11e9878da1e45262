const DAY_MS = 86_400_000;

/** A UTC day, counted from 1 January 1970. */
export type Day = number;

export function dayOf(time: number): Day {
  return Math.floor(time / DAY_MS);
}

export function startOf(day: Day): number {
  return day * DAY_MS;
}

/** `25 Dec`. */
export function nameOfDay(day: Day): string {
  return new Date(startOf(day)).toUTCString().slice(5, 11).replace(/^0/, '');
}
