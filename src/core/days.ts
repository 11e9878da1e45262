export const DAY_MS = 86_400_000;

/** A UTC day, counted from 1 January 1970. */
export type Day = number;

export function dayOf(time: number): Day {
  return Math.floor(time / DAY_MS);
}

export function startOf(day: Day): number {
  return day * DAY_MS;
}
