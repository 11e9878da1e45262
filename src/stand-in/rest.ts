import type { IncomingMessage, ServerResponse } from 'node:http';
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
}

/** Discord's REST server: authorisation, rate limits and errors, around the routes. */
export class Rest {
  /** Sees every request first, and may spoil it. */
  intercept?: (request: ApiRequest) => Fault | undefined;
  /** Paths that match answer 503. */
  down?: RegExp;
  /** Half is spent on the way in and half on the way out. */
  roundTripMs = 0;
  /** What was refused on its merits, as opposed to by an injected fault. */
  readonly refusals: ApiError[] = [];
  private readonly globalLimit = new RateLimit(50, 1000);
  private readonly invalidRequests = new RateLimit(10_000, 600_000);

  constructor(
    private readonly token: string,
    private readonly routes: readonly Route[],
    private readonly now: () => number,
  ) {}

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const result = await this.handle(incoming).catch((error) =>
      error instanceof ApiError ? error : new ApiError(500, 0, String(error)),
    );
    if (this.roundTripMs) await sleep(this.roundTripMs / 2);
    if (result === undefined) response.writeHead(204).end();
    else if (!(result instanceof ApiError)) sendJson(response, 200, result);
    else {
      const { status, code, message, retryAfter } = result;
      if ([401, 403, 429].includes(status)) this.invalidRequests.count(this.now());
      if (retryAfter !== undefined) response.setHeader('Retry-After', retryAfter);
      sendJson(response, status, { code, message, retry_after: retryAfter });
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
    if (this.down?.test(request.path)) return errors.unavailable();
    if (fault?.error) return fault.error;
    try {
      const body = this.route(request, incoming.headers.authorization);
      return fault?.errorAfter ?? body;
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
