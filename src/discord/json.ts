import type { RequestData } from 'discord.js';

/*
 * Request bodies are turned into bytes before they are sent. As objects or strings they would stay on the heap until
 * Discord answers, long enough to reach V8's old generation. Collecting them from there cost a quarter of a press's CPU
 * time.
 */

const HEADERS = { 'Content-Type': 'application/json' };

export function jsonOf(body: object): Buffer {
  return Buffer.from(JSON.stringify(body));
}

/** The options of a request that an interaction's token allows. */
export function withJson(body: Buffer, query?: URLSearchParams): RequestData {
  return { body, query, headers: HEADERS, passThroughBody: true, auth: false };
}
