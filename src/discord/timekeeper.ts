import { REST, Routes } from 'discord.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../core/days.js';
import type { Clock } from '../util/clock.js';
import type { Connection } from './client.js';
import { requestMaker } from './http.js';
import { isLongLimit } from './rate-limits.js';

const DISCORD_EPOCH = 1_420_070_400_000;
/** An id's lowest 22 bits only tell apart the ids of one millisecond. */
const IDS_PER_MS = 2 ** 22;
const WORTH_TELLING_MS = 2 * MINUTE_MS;

/** Keeps the clock at Discord's time, and says once when the host's own clock is minutes out. */
export class Timekeeper {
  /** A REST client for requests that are made outside the gateway's client. Its responses set the clock too. */
  readonly rest: REST;
  /** How far ahead the host's clock was at Discord's last response. */
  private hostAheadMs = 0;

  constructor(
    { token, apiUrl }: Connection,
    private readonly clock: Clock,
    private readonly warn: (warning: string) => void,
  ) {
    this.rest = new REST({
      retries: 1,
      rejectOnRateLimit: isLongLimit,
      makeRequest: requestMaker(this.observeDate),
      ...(apiUrl && { api: apiUrl }),
    }).setToken(token);
  }

  /** Whether the host's clock has jumped since Discord's last response. The machine may have slept. */
  get hasHostJumped(): boolean {
    return Math.abs(Date.now() - this.clock.now() - this.hostAheadMs) > WORTH_TELLING_MS;
  }

  /** Makes a request only for the `Date` of its response. */
  async ask(): Promise<void> {
    await this.rest.get(Routes.gatewayBot());
  }

  /** Takes in a response's `Date` header. `sentAt` is when its request left, on the monotonic timer. */
  readonly observeDate = (header: string, sentAt: number): void => {
    this.clock.observeDate(Date.parse(header), sentAt);
    const wasWrong = Math.abs(this.hostAheadMs) > WORTH_TELLING_MS;
    this.hostAheadMs = Date.now() - this.clock.now();
    if (!wasWrong && Math.abs(this.hostAheadMs) > WORTH_TELLING_MS) this.warn(describe(this.hostAheadMs));
  };

  observeInteraction(id: string): void {
    this.clock.observeInteraction(Math.floor(Number(id) / IDS_PER_MS) + DISCORD_EPOCH);
  }
}

function describe(aheadMs: number): string {
  const ms = Math.abs(aheadMs);
  const [unitMs, units] =
    ms >= 2 * DAY_MS ? [DAY_MS, 'days'] : ms >= 2 * HOUR_MS ? [HOUR_MS, 'hours'] : [MINUTE_MS, 'minutes'];
  return `This machine’s clock is ${Math.round(ms / unitMs)} ${units} ${aheadMs > 0 ? 'ahead of' : 'behind'} Discord’s. Games go by Discord’s, and only the times in the log are wrong`;
}
