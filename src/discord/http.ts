import { STATUS_CODES } from 'node:http';
import type { RESTOptions, ResponseLike } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { Agent, type Dispatcher, Headers } from 'undici';
import { messageOf } from '../util/fatal.js';

/** How long Discord may stay silent. discord.js allows the same. */
const SILENCE_MS = 15_000;
/** A callback has to arrive within three seconds, and its message's next edit may be waiting for it. */
const CALLBACK_SILENCE_MS = 5000;

/** How undici reports a connection that the far end has closed. */
const CLOSED: readonly unknown[] = ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'];

/** Outlasts a player's thinking, so that their next press does not wait for TCP and TLS. */
const kept = new Agent({ keepAliveTimeout: 5 * 60_000 });
/** Opens a connection for each request, so it never meets one that has just been closed. */
const fresh = new Agent({ pipelining: 0 });

const RESOURCE_LIMITED = /"code":\s*40062\b/;

const NO_CONTENT = responseOf(204, [], []);

/** Hears the `Date` header of each response, and when its request left, on the monotonic timer. */
export type DateListener = (header: string, sentAt: number) => void;

/** A request that failed before any of it left the machine, so that Discord certainly did not take it. */
export class NotSent extends Error {
  override readonly name = 'NotSent';

  constructor(cause: unknown) {
    super(messageOf(cause), { cause });
  }
}

/**
 * Makes the function that sends one request for discord.js's REST client, which keeps the retries, rate limits and
 * errors. Its own builds a stream, a header map and abort listeners for every response, and nearly all of ours are empty.
 */
export function requestMaker(onDate: DateListener): RESTOptions['makeRequest'] {
  // After a 5xx or a broken connection, Discord may have taken the request. This remembers such requests, so that a
  // retry which cannot connect is not reported as `NotSent`.
  const mayHaveArrived = new LRUCache<string, true>({ max: 2000 });

  async function attempt(agent: Agent, request: Dispatcher.DispatchOptions): Promise<ResponseLike> {
    const doubt = () => mayHaveArrived.set(`${request.method} ${request.path}`, true);
    try {
      const response = await send(agent, request, onDate);
      if (response.status >= 500) doubt();
      return response;
    } catch (error) {
      if (!(error instanceof NotSent)) doubt();
      else if (mayHaveArrived.has(`${request.method} ${request.path}`)) throw error.cause;
      throw error;
    }
  }

  return (url, init) => {
    const request = requestFor(url, init);
    if (request.method === 'POST' && request.path.includes('/webhooks/'))
      return sendFollowUp(request, onDate);
    // Anything else is safe to repeat: Discord takes one callback an interaction, and an edit twice is the same edit.
    return attempt(kept, request).catch((error) => {
      if (!CLOSED.includes(error.code)) throw error;
      return attempt(fresh, request);
    });
  };
}

function requestFor(
  url: string,
  { method, headers, body }: Parameters<RESTOptions['makeRequest']>[1],
): Dispatcher.DispatchOptions {
  const pathStart = url.indexOf('/', 'https://'.length);
  const path = url.slice(pathStart);
  const silenceMs = path.includes('/interactions/') ? CALLBACK_SILENCE_MS : SILENCE_MS;
  return {
    origin: url.slice(0, pathStart),
    path,
    method,
    headers,
    body,
    headersTimeout: silenceMs,
    bodyTimeout: silenceMs,
  } as Dispatcher.DispatchOptions;
}

/** Hides a 5xx or a reset from discord.js, which would send the follow-up again, so that it might show twice. */
async function sendFollowUp(
  request: Dispatcher.DispatchOptions,
  onDate: DateListener,
): Promise<ResponseLike> {
  const unsure = (cause: unknown): never => {
    throw cause instanceof NotSent ? cause : new Error('A follow-up may not have been posted', { cause });
  };
  const response = await send(fresh, request, onDate).catch(unsure);
  return response.status >= 500 ? unsure(response.status) : response;
}

function send(
  agent: Agent,
  request: Dispatcher.DispatchOptions,
  onDate: DateListener,
): Promise<ResponseLike> {
  return new Promise((resolve, reject) => {
    let sentAt: number | undefined;
    let status = 0;
    let rawHeaders: Buffer[] = [];
    const chunks: Buffer[] = [];
    agent.dispatch(request, {
      // undici calls this once it has a connection, just before it writes the request.
      onConnect() {
        sentAt = performance.now();
      },
      onError: (error) => reject(sentAt === undefined ? new NotSent(error) : error),
      onHeaders(code, raw) {
        status = code;
        rawHeaders = raw;
        const date = raw.findIndex(
          (name, at) => at % 2 === 0 && name.length === 4 && /date/i.test(`${name}`),
        );
        if (date >= 0) onDate(String(raw[date + 1]), sentAt ?? 0);
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete: () => resolve(status === 204 ? NO_CONTENT : responseOf(status, rawHeaders, chunks)),
    });
  });
}

function responseOf(status: number, rawHeaders: readonly Buffer[], chunks: readonly Buffer[]): ResponseLike {
  const headers = new Headers();
  for (let at = 0; at < rawHeaders.length; at += 2)
    headers.append(String(rawHeaders[at]), rawHeaders[at + 1]?.toString('latin1') ?? '');
  const bytes = Buffer.concat(chunks);
  // discord.js never reads the body of a 429, and this code says what the header may not.
  if (status === 429 && RESOURCE_LIMITED.test(bytes.toString())) headers.set('X-RateLimit-Scope', 'shared');

  return {
    status,
    statusText: STATUS_CODES[status] ?? '',
    ok: status >= 200 && status < 300,
    headers,
    body: null,
    bodyUsed: false,
    text: async () => bytes.toString(),
    json: async () => JSON.parse(bytes.toString()),
    arrayBuffer: async () => Uint8Array.from(bytes).buffer,
  };
}
