import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Log } from '../util/log.js';

/**
 * How many "already acknowledged" errors suggest a second copy. One is not enough: our own retry after a 5xx can cause
 * it.
 */
const SUSPICIOUS = 3;
const WITHIN_MS = 10 * 60_000;
const REMIND_AFTER_MS = 60 * 60_000;

/** Notices that something else is answering this bot's interactions first. */
export class SecondCopy {
  private latest: number[] = [];
  private toldAt = -Infinity;

  observe(error: unknown, log: Log, now: number = performance.now()): void {
    if (!(error instanceof DiscordAPIError)) return;
    if (error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return;
    this.latest = [...this.latest.filter((at) => now - at < WITHIN_MS), now].slice(-SUSPICIOUS);
    if (this.latest.length < SUSPICIOUS || now - this.toldAt < REMIND_AFTER_MS) return;
    this.toldAt = now;
    log.warn(
      'Presses keep turning out to be answered already (40060). Unless Discord is having an outage, a second copy of the bot is running with this token: stop it, or reset the token',
    );
  }
}
