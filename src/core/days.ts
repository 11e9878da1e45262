export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

/** A date, counted from 1 January 1970. */
export type Day = number;

/** The first and last day of each stretch in which the bot was never connected. */
export type DownDays = readonly (readonly [Day, Day])[];

/**
 * No two time zones are more than this many dates apart. When the owner changes the bot's zone, "today" can move
 * back or forward by that much. So a stored day up to this far ahead of today was really played, and grants no
 * second try. One further ahead was stored by a release that trusted the host's clock, and is ignored.
 */
export const DATES_APART = 2;

/** From 0 for Monday. Day 0 was a Thursday. */
export function weekdayOf(day: Day): number {
  return (day + 3) % 7;
}

/** The first day of this day's month. */
export function monthOf(day: Day): Day {
  return day - new Date(day * DAY_MS).getUTCDate() + 1;
}

/** The days of one time zone. They are 23 or 25 hours long when its clocks change. */
export class Calendar {
  private readonly dates: Intl.DateTimeFormat;
  private latest = { day: 0, start: 0, end: 0 };

  constructor(readonly timeZone: string) {
    this.dates = new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
    });
  }

  /** Every press asks, so the bounds of the latest day are kept. */
  dayOf(time: number): Day {
    if (time < this.latest.start || time >= this.latest.end) {
      const day = this.dateAt(time);
      this.latest = { day, start: this.firstMoment(day), end: this.firstMoment(day + 1) };
    }
    return this.latest.day;
  }

  endOf(day: Day): number {
    return day === this.latest.day ? this.latest.end : this.firstMoment(day + 1);
  }

  /** By bisection, because some zones have no midnight on the day that their clocks go forward. */
  private firstMoment(day: Day): number {
    let [before, within] = [(day - 1) * DAY_MS, (day + 1) * DAY_MS];
    while (within - before > 1) {
      const middle = Math.floor((before + within) / 2);
      if (this.dateAt(middle) >= day) within = middle;
      else before = middle;
    }
    return within;
  }

  private dateAt(time: number): Day {
    const [month = 1, day = 1, year = 1970] = this.dates.format(time).split('/').map(Number);
    return Date.UTC(year, month - 1, day) / DAY_MS;
  }
}
