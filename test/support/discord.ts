import { expect, onTestFinished } from 'vitest';
import { ScriptedPlayer } from '../../src/stand-in/player.js';
import { StandIn } from '../../src/stand-in/stand-in.js';
import { openApiErrors } from './openapi.js';

/** With two shards, these two servers are on different ones. */
export const SERVER = { guildId: String(50_000_000_000n << 22n), channelId: '300000000000000001' };
export const OTHER_SERVER = { guildId: String(50_000_000_001n << 22n), channelId: '300000000000000002' };
export const DM = { channelId: '300000000000000003' };

/**
 * A stand-in that fails the test if it had to refuse a request, other than with one of the `tolerated` codes,
 * or if a body breaks Discord's OpenAPI file. `faults.next` can spoil requests.
 */
export async function startDiscord({ tolerated = [], ...options } = {}) {
  const discord = await StandIn.start({ places: [SERVER, OTHER_SERVER], ...options });
  const requests = [];
  const faults = { next: undefined };
  discord.rest.intercept = (request) => {
    requests.push(request);
    return faults.next?.(request);
  };
  onTestFinished(async () => {
    await discord.close();
    expect(discord.rest.refusals.filter(({ code }) => !tolerated.includes(code))).toEqual([]);
    expect(requests.flatMap(openApiErrors)).toEqual([]);
  });

  let users = 0n;
  const newPlayer = (place = SERVER) => {
    const user = { id: String(400_000_000_000_000_000n + ++users), username: `player${users}` };
    return new ScriptedPlayer(discord, user, place);
  };
  return { discord, requests, faults, newPlayer };
}
