import { onTestFinished } from 'vitest';
import { APPLICATION_ID } from '../../src/stand-in/entities.js';
import { StandIn } from '../../src/stand-in/stand-in.js';
import { SERVER } from '../support/places.js';

export const user = { id: '400000000000000001', username: 'player' };
export const hello = { content: 'hello' };

/** A stand-in with no bot, and the requests that a bot would make of it. */
export async function start() {
  const discord = await StandIn.start();
  discord.lenient = true;
  onTestFinished(() => discord.close());
  const call = async (method, path, body, headers) => {
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      body: JSON.stringify(body),
      headers,
    });
    return { status: response.status, ...(response.status === 204 ? {} : await response.json()) };
  };
  const begin = (kind = 'command', onMessage = kind === 'component', place = SERVER) => {
    const message = onMessage
      ? discord.messages.post({ channelId: place.channelId, invoker: user }, hello)
      : undefined;
    const { id, token, outcome } = discord.interact({ kind, user, place, data: {}, message });
    return {
      outcome,
      answer: (type, data, query = '') =>
        call('POST', `/interactions/${id}/${token}/callback${query}`, { type, data }),
      edit: (body) => call('PATCH', `/webhooks/${APPLICATION_ID}/${token}/messages/%40original`, body),
      remove: () => call('DELETE', `/webhooks/${APPLICATION_ID}/${token}/messages/%40original`),
      followUp: (body) => call('POST', `/webhooks/${APPLICATION_ID}/${token}`, body),
    };
  };
  const register = (body) =>
    call('PUT', `/applications/${APPLICATION_ID}/commands`, body, { Authorization: `Bot ${discord.token}` });
  return { discord, call, begin, register };
}
