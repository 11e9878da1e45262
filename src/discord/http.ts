import { STATUS_CODES } from 'node:http';
import type { RESTOptions, ResponseLike } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher, Headers } from 'undici';

/** How long Discord may stay silent. discord.js allows the same. */
const SILENCE_MS = 15_000;

const NO_CONTENT = responseOf(204, [], []);

/**
 * Sends one request for discord.js's REST client, which keeps the retries, rate limits and errors. Its own
 * function builds a stream, a header map and abort listeners for every response, and nearly all of ours are empty.
 */
export const makeRequest: RESTOptions['makeRequest'] = (url, { method, headers, body }) =>
  new Promise((resolve, reject) => {
    const pathStart = url.indexOf('/', 'https://'.length);
    const request = {
      origin: url.slice(0, pathStart),
      path: url.slice(pathStart),
      method,
      headers,
      body,
      headersTimeout: SILENCE_MS,
      bodyTimeout: SILENCE_MS,
    };
    // discord.js sends a request again after a 5xx or a reset. A follow-up that had been taken would then show twice.
    const isFollowUp = method === 'POST' && request.path.includes('/webhooks/');
    const unsure = (cause: unknown) => reject(new Error('A follow-up may not have been posted', { cause }));
    let status = 0;
    let rawHeaders: Buffer[] = [];
    const chunks: Buffer[] = [];
    getGlobalDispatcher().dispatch(request as Dispatcher.DispatchOptions, {
      onConnect() {},
      onError: isFollowUp ? unsure : reject,
      onHeaders(code, raw) {
        status = code;
        rawHeaders = raw;
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete() {
        if (isFollowUp && status >= 500) unsure(status);
        else resolve(status === 204 ? NO_CONTENT : responseOf(status, rawHeaders, chunks));
      },
    });
  });

function responseOf(status: number, rawHeaders: readonly Buffer[], chunks: readonly Buffer[]): ResponseLike {
  const headers = new Headers();
  for (let at = 0; at < rawHeaders.length; at += 2)
    headers.append(String(rawHeaders[at]), rawHeaders[at + 1]?.toString('latin1') ?? '');
  const bytes = Buffer.concat(chunks);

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
