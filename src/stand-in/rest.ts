import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, errors } from './api-error.js';
import { readJson, sendJson } from './http.js';
import { RateLimit } from './rate-limit.js';

const MAX_BODY_BYTES = 1 << 20;

export interface ApiRequest {
  readonly method: string;
  /** After `/api/v10`, decoded. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly body: unknown;
}

export interface Route {
  readonly pattern: RegExp;
  /** Interaction tokens stand in for the bot's, and exempt a route from the global rate limit. */
  readonly needsBotToken: boolean;
  /** Returns the response's body, or nothing for a 204. */
  respond(request: ApiRequest, ...parameters: string[]): object | undefined;
}

/** Trouble to inject into one request. */
export interface Fault {
  /** Answered instead of handling the request. */
  readonly error?: ApiError;
  /** Answered after handling it: the work is done, and the client cannot tell. */
  readonly errorAfter?: ApiError;
  readonly delayMs?: number;
  /** Closes the connection in place of the response, once the work is done. */
  readonly hangsUp?: boolean;
  /** Holds the response back, once the work is done. */
  readonly stallsMs?: number;
}

/** A ban on the bot's address. Real ones come with and without a time, and as JSON or as a web page. */
export interface AddressBan {
  readonly retryAfter?: number;
  readonly json?: boolean;
}

/** Discord's REST server: authorisation, rate limits and errors, around the routes. */
export class Rest {
  /** Sees every request first, and may spoil it. */
  intercept?: (request: ApiRequest) => Fault | undefined;
  /** Paths that match answer 503. */
  down?: RegExp;
  /** Half is spent on the way in and half on the way out. */
  roundTripMs = 0;
  /** What the first request on a connection pays for TCP and TLS. */
  handshakeMs = 0;
  /** While set, every request is answered 429. */
  ban?: AddressBan;
  /** Until this moment of `performance.now()`, follow-ups and edits are answered 429, while callbacks pass. */
  webhooksLimitedUntil = 0;
  /** How many connections have carried a request. */
  connections = 0;
  /** What was refused on its merits, as opposed to by an injected fault. */
  readonly refusals: ApiError[] = [];
  /** The number of each connection, counting from 1. */
  private readonly numbers = new WeakMap<Socket, number>();
  private closedUpTo = 0;
  private readonly globalLimit = new RateLimit(50, 1000);
  private readonly invalidRequests = new RateLimit(10_000, 600_000);

  constructor(
    private readonly token: string,
    private readonly routes: readonly Route[],
    private readonly now: () => number,
    private readonly discord: { readonly time: number; rewrite(body: object): object | undefined },
  ) {}

  /** Closes every connection so far at the worst moment: just as the next request is sent on it. */
  closeConnections(): void {
    this.closedUpTo = this.connections;
  }

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { socket } = incoming;
    const number = this.numbers.get(socket);
    if (number === undefined) {
      this.numbers.set(socket, ++this.connections);
      if (this.handshakeMs) await sleep(this.handshakeMs);
    } else if (number <= this.closedUpTo) return void socket.destroy();

    const result = await this.handle(incoming).catch((error) =>
      error instanceof ApiError ? error : new ApiError(500, 0, String(error)),
    );
    response.setHeader('Date', new Date(this.discord.time).toUTCString());
    if (this.roundTripMs) await sleep(this.roundTripMs / 2);
    if (result === undefined) response.writeHead(204).end();
    else if (!(result instanceof ApiError)) sendJson(response, 200, result);
    else {
      const { status, code, message, retryAfter, scope } = result;
      if (scope) response.setHeader('X-RateLimit-Scope', scope);
      else if ([401, 403, 429].includes(status)) this.invalidRequests.count(this.now());
      if (retryAfter !== undefined) response.setHeader('Retry-After', retryAfter);
      if (this.ban && !this.ban.json)
        response.writeHead(status, { 'Content-Type': 'text/html' }).end('<h1>Error 1015</h1>');
      else sendJson(response, status, { code, message, retry_after: retryAfter });
    }
  }

  private async handle(incoming: IncomingMessage): Promise<object | undefined> {
    const [, path = '', query] = /^\/api\/v10([^?]*)\??(.*)$/.exec(incoming.url ?? '') ?? [];
    const request: ApiRequest = {
      method: incoming.method ?? '',
      path: decodeURIComponent(path),
      query: new URLSearchParams(query),
      body: await readJson(incoming, MAX_BODY_BYTES),
    };
    const fault = this.intercept?.(request);
    const delayMs = this.roundTripMs / 2 + (fault?.delayMs ?? 0);
    if (delayMs) await sleep(delayMs);
    if (this.ban) return new ApiError(429, 0, 'This address is banned', this.ban.retryAfter);
    if (this.down?.test(request.path)) return errors.unavailable();
    const limitedMs = this.webhooksLimitedUntil - performance.now();
    if (limitedMs > 0 && request.path.startsWith('/webhooks/'))
      return errors.rateLimited(Math.ceil(limitedMs / 1000));
    if (fault?.error) return fault.error;
    try {
      const body = this.route(request, incoming.headers.authorization);
      if (fault?.hangsUp) incoming.socket.destroy();
      if (fault?.stallsMs) await sleep(fault.stallsMs, undefined, { ref: false });
      return fault?.errorAfter ?? (body && this.discord.rewrite(body));
    } catch (error) {
      if (error instanceof ApiError) this.refusals.push(error);
      throw error;
    }
  }

  private route(request: ApiRequest, authorization?: string): object | undefined {
    if (this.invalidRequests.isSpent(this.now())) throw errors.banned();
    for (const { pattern, needsBotToken, respond } of this.routes) {
      const match = pattern.exec(`${request.method} ${request.path}`);
      if (!match) continue;
      if (needsBotToken && authorization !== `Bot ${this.token}`) throw errors.unauthorized();
      if (needsBotToken) this.globalLimit.take(this.now());
      return respond(request, ...match.slice(1));
    }
    throw errors.notFound();
  }
}
