/** The bot's waits, most of them for when it is in trouble. Tests pass shorter ones. */
export interface Timings {
  /** The wait after a first failure. It doubles with each further one, up to the longest. */
  readonly firstRetryMs: number;
  readonly longestRetryMs: number;
  /** How long the gateway may take over its greeting, and again over a login. */
  readonly silenceMs: number;
  /** How long to try resuming, before logging in afresh. */
  readonly resumeMs: number;
  /** Between two logins. Discord demands five seconds. */
  readonly loginGapMs: number;
  /** During a ban, between two presses that are answered to see whether it has lifted. */
  readonly banProbeMs: number;
  /** Between two notes of the time in the store. Expired records are dropped at each. */
  readonly tickMs: number;
}

export const TIMINGS: Timings = {
  firstRetryMs: 500,
  longestRetryMs: 30_000,
  silenceMs: 15_000,
  resumeMs: 20_000,
  loginGapMs: 5500,
  banProbeMs: 2000,
  tickMs: 60_000,
};
