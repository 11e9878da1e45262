import {
  type APIInteraction,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  type REST,
  Routes,
} from 'discord.js';
import { translatorFor } from '../text/languages.js';
import { fetchApplication } from './application.js';
import type { RetryContext } from './retry.js';

/** The longest that a ban is known to last. */
const HOUR_MS = 60 * 60_000;

/**
 * Discord can ban an address for up to an hour, and then refuses every answer. While that lasts, presses are dropped
 * unplayed, so that no move is spent unseen. Probes find out when it has lifted.
 */
export class Ban {
  private active = false;
  private probedAt = 0;
  private turnedAway = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly context: RetryContext) {
    context.signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  get isActive(): boolean {
    return this.active;
  }

  /** Starts the ban, or updates when it will end. `lastsMs` is 0 if Discord did not say. */
  start(lastsMs: number, rest: REST): void {
    const { log, timings } = this.context;
    if (!this.active) {
      const length = lastsMs ? `for ${Math.round(lastsMs / 1000)} seconds` : 'without saying for how long';
      log.error(
        `Discord has banned this address ${length} (HTTP 429). Presses fail and do not count until it lifts. On a shared host, a neighbour may be the cause`,
      );
      this.active = true;
      this.probedAt = performance.now();
      this.turnedAway = 0;
    }
    this.probeAfter(lastsMs ? Math.min(lastsMs, HOUR_MS) : timings.longestRetryMs, rest);
  }

  /**
   * Drops a press unplayed. Every few seconds one is answered with an apology, to find out whether the ban has lifted
   * early.
   */
  turnAway(interaction: APIInteraction, rest: REST): void {
    this.turnedAway++;
    if (performance.now() - this.probedAt < this.context.timings.banProbeMs) return;
    this.probedAt = performance.now();
    const t = translatorFor('locale' in interaction ? interaction.locale : undefined);
    const body = {
      type: InteractionResponseType.ChannelMessageWithSource,
      data: { content: t('trouble.bug'), flags: MessageFlags.Ephemeral },
    };
    const route = Routes.interactionCallback(interaction.id, interaction.token);
    void this.liftIfHeard(rest.post(route, { body, auth: false }));
  }

  /** Probes on a timer, so that the ban's end is noticed even if nobody presses. */
  private probeAfter(ms: number, rest: REST): void {
    const { signal, timings } = this.context;
    clearTimeout(this.timer);
    if (signal.aborted) return;
    this.timer = setTimeout(async () => {
      await this.liftIfHeard(fetchApplication(rest));
      if (this.active) this.probeAfter(timings.longestRetryMs, rest);
    }, ms);
  }

  /** Ends the ban if the probe got through. An error with one of Discord's own codes counts as getting through. */
  private async liftIfHeard(probe: Promise<unknown>): Promise<void> {
    const heard = await probe.then(
      () => true,
      (error) => error instanceof DiscordAPIError && Number(error.code) > 0,
    );
    if (!heard || !this.active) return;
    this.active = false;
    clearTimeout(this.timer);
    this.context.log.info({ turnedAway: this.turnedAway }, 'The ban has lifted');
  }
}
