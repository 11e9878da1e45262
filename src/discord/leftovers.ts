import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, Routes } from 'discord.js';
import type { Command } from './command.js';
import { isTokenRejected } from './connection-errors.js';
import { fetchCommands, isOurs, type Registry } from './register.js';
import { type Patience, retry } from './retry.js';

/** Each refusal counts towards Discord's ban for invalid requests. */
const MOST_REFUSALS = 10;

/** Removes our commands from single servers, where a start with DISCORD_GUILD_ID left them to show twice. */
export class Leftovers {
  private readonly seen = new Set<string>();
  private queue = Promise.resolve();
  private refusals = 0;

  constructor(
    private readonly registry: Registry,
    private readonly commands: readonly Command[],
    private readonly patience: Patience,
    private readonly gapMs: number,
    /** How many requests may go before the pacing begins. */
    private unpaced: number,
  ) {}

  /** Looks at each server once, and at one at a time. Rejects if the token is refused or the bot stops. */
  sweep(guildId: string): Promise<void> {
    if (this.seen.has(guildId)) return Promise.resolve();
    this.seen.add(guildId);
    this.queue = this.queue.then(async () => {
      if (this.refusals >= MOST_REFUSALS) return;
      await retry('look for leftover commands', this.patience, () => this.removeFrom(guildId));
    });
    return this.queue;
  }

  private async removeFrom(guildId: string): Promise<void> {
    const { rest, applicationId } = this.registry;
    const { log, signal } = this.patience;
    const pause = () => sleep(this.unpaced-- > 0 ? 0 : this.gapMs, undefined, { signal });
    try {
      await pause();
      const registered = await fetchCommands({ ...this.registry, guildId });
      const ours = registered.filter((command) => isOurs(command, this.commands));
      for (const { id } of ours) {
        await pause();
        await rest.delete(Routes.applicationGuildCommand(applicationId, guildId, id));
      }
      if (ours.length > 0) log.info(`Removed the leftover commands that showed twice in server ${guildId}`);
    } catch (err) {
      if (!(err instanceof DiscordAPIError) || isTokenRejected(err)) throw err;
      log.debug({ err, guildId }, 'Could not look for leftover commands');
      if (++this.refusals === MOST_REFUSALS)
        log.warn('Stopped looking for leftover commands, because Discord keeps refusing');
    }
  }
}
