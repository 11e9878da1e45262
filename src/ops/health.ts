import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { Registry } from 'prom-client';
import { within } from '../util/deadline.js';
import { Fatal, messageOf } from '../util/fatal.js';

const PROBE_MS = 2500;

export interface HealthAddress {
  readonly host: string;
  readonly port: number;
}

export interface Vitals {
  readonly registry: Registry;
  isConnected(): boolean;
  /** Whether Discord refuses every answer from this address. */
  isBanned(): boolean;
  /** Rejects unless the store takes a write. */
  probeStore(): Promise<void>;
  /** Whether part of the store is known to be corrupt, though the rest may take writes. */
  isStoreDamaged(): boolean;
}

/** Serves `/healthz` and `/metrics`. Rejects with `Fatal` if it cannot listen. */
export async function serveHealth({ host, port }: HealthAddress, vitals: Vitals): Promise<Server> {
  let probing: Promise<boolean> | undefined;
  // Checks that overlap share one write.
  const storeWorks = () => {
    probing ??= within(
      PROBE_MS,
      vitals.probeStore().then(() => true),
      () => false,
    )
      .catch(() => false)
      .finally(() => {
        probing = undefined;
      });
    return probing;
  };

  const server = createServer(async ({ url = '' }, response) => {
    const [path] = url.split('?');
    if (path === '/metrics')
      return reply(response, 200, vitals.registry.contentType, await vitals.registry.metrics());
    if (path !== '/healthz') return reply(response, 404, 'text/plain', 'Try /healthz or /metrics.\n');
    const store = (await storeWorks()) && !vitals.isStoreDamaged();
    const gateway = vitals.isConnected();
    const banned = vitals.isBanned();
    const body = JSON.stringify({ gateway, store, ...(banned && { banned }) });
    reply(response, gateway && store && !banned ? 200 : 503, 'application/json', body);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Fatal(
      `Could not serve /healthz: ${messageOf(error)}`,
      'Set HEALTH_PORT to a free port, and HEALTH_HOST to an address of this machine.',
    );
  }
  return server;
}

function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'Content-Type': type }).end(body);
}
