import { Clock } from '../../src/util/clock.js';

/** A clock that shows whatever a test sets `time` to, whatever the stand-in says. */
export class StoppedClock extends Clock {
  constructor(public time = Date.UTC(2030, 0, 15, 12)) {
    super();
  }

  now() {
    return this.time;
  }

  confirmed() {
    return this.time;
  }
}
