import { expect, onTestFinished } from 'vitest';
import { ScriptedPlayer } from '../../src/stand-in/player.js';
import { StandIn } from '../../src/stand-in/stand-in.js';
import { openApiErrors } from './openapi.js';
import { OTHER_SERVER, SERVER } from './places.js';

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

/** Has Discord take the next callback and then close the connection. */
export function hangUpOnce({ faults }) {
  faults.next = ({ path }) => {
    if (!path.includes('/callback')) return undefined;
    faults.next = undefined;
    return { hangsUp: true };
  };
}
