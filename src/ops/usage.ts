import type { Meter } from '../app/host/meter.js';
import type { Log } from '../util/log.js';

const CHECK_EVERY_MS = 60_000;

export interface Usage {
  /** Counts, and passes everything on to the other meter. */
  readonly meter: Meter;
  /** Logs the part of the day that has passed. */
  stop(): void;
}

/** Logs one line as each day ends, so that an owner can see whether anyone plays. Each process counts its own. */
export function logUsage(log: Log, dateNow: () => string, other?: Meter): Usage {
  const newDay = () => ({ date: '', players: new Set<number>(), started: 0, finished: 0 });
  let day = newDay();

  function report(message: string): void {
    const { date, players, started, finished } = day;
    log.info({ date, players: players.size, gamesStarted: started, gamesFinished: finished }, message);
    day = newDay();
  }

  /** The first date is a guess until Discord has given the time, so a day begins at the first check or press. */
  function today(): typeof day {
    day.date ||= dateNow();
    return day;
  }

  const timer = setInterval(
    () => dateNow() !== today().date && report('The day’s play'),
    CHECK_EVERY_MS,
  ).unref();
  return {
    meter: {
      press: (game, action, seconds) => other?.press(game, action, seconds),
      error: (kind) => other?.error(kind),
      // Nine digits tell nearly all players apart, and as a small number take far less memory than the id.
      player: (user) => void today().players.add(Number(user.slice(-9))),
      milestone(game, milestone) {
        day[milestone === 'started' ? 'started' : 'finished']++;
        other?.milestone(game, milestone);
      },
    },
    stop() {
      clearInterval(timer);
      if (day.players.size > 0) report('The day’s play until this stop');
    },
  };
}
