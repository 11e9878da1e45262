import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@keyv/redis';
import { within } from '../../util/deadline.js';
import { messageOf } from '../../util/fatal.js';

const COMMAND_MS = 2000;
const CONNECT_MS = 3000;
const RECONNECT_MS = 250;
const SILENT = 'Redis did not answer in time';

export interface RedisAddress {
  readonly url: string;
  /** How long a command may take, where that is not the bot's usual deadline. */
  readonly commandMs?: number;
  /** Accepts any TLS certificate from this server. */
  readonly skipsTlsCheck?: boolean;
}

export type Client = ReturnType<typeof clientFor>;

/**
 * A connection to Redis that is made again whenever it is lost. A frozen server or proxy never refuses anything, so
 * every command and every handshake has a deadline. The client's own reconnecting has none.
 */
export class Link {
  private isMending = false;
  private isClosed = false;

  private constructor(
    private readonly address: RedisAddress,
    public client: Client,
  ) {
    client.once('error', () => this.replace(client));
  }

  /** Fails if Redis cannot be reached now. After that, it reconnects for ever. */
  static async open(address: RedisAddress): Promise<Link> {
    return new Link(address, await dial(address));
  }

  requireReady(): void {
    if (this.client.isReady) return;
    void this.replace(this.client);
    throw new Error('Redis is not connected');
  }

  /**
   * Runs a command with a deadline. A connection that misses it is replaced, because it may never report that it is
   * dead. So is a connection that turns out to lead to a replica: after a failover it stays open, while the address
   * leads to the new primary.
   */
  async run<T>(command: (client: Client) => Promise<T>): Promise<T> {
    this.requireReady();
    const { client } = this;
    const { commandMs = COMMAND_MS } = this.address;
    try {
      return await within(commandMs, command(client), () => Promise.reject(new Error(SILENT)));
    } catch (error) {
      if (messageOf(error) === SILENT || /\b(READONLY|MASTERDOWN) /.test(messageOf(error)))
        void this.replace(client);
      throw error;
    }
  }

  close(): void {
    this.isClosed = true;
    hangUp(this.client);
  }

  private async replace(lost: Client): Promise<void> {
    if (this.isMending || lost !== this.client) return;
    this.isMending = true;
    hangUp(lost);
    while (!this.isClosed && this.client === lost)
      this.client = await dial(this.address).catch(() => sleep(RECONNECT_MS, lost));
    const { client } = this;
    client.once('error', () => this.replace(client));
    this.isMending = false;
    if (this.isClosed) hangUp(client);
  }
}

async function dial(address: RedisAddress): Promise<Client> {
  // Each failure also reaches the command that it spoils, and is reported from there.
  const client = clientFor(address).on('error', () => {});
  try {
    return await within(CONNECT_MS, client.connect(), () => Promise.reject(new Error(SILENT)));
  } catch (error) {
    hangUp(client);
    throw error;
  }
}

function hangUp(client: Client): void {
  if (client.isOpen) client.destroy();
}

function clientFor(address: RedisAddress) {
  return createClient({
    url: address.url,
    // Otherwise commands would wait, unanswered, for as long as Redis is down.
    disableOfflineQueue: true,
    socket: { ...tlsOptions(address), connectTimeout: CONNECT_MS, reconnectStrategy: false },
  });
}

/** Hosted Redis picks its certificate and database by SNI, which Node sends only if asked. An address has none. */
function tlsOptions({ url, skipsTlsCheck }: RedisAddress) {
  const { protocol, hostname } = new URL(url);
  const isName = !hostname.startsWith('[') && !isIP(hostname);
  if (protocol !== 'rediss:') return undefined;
  return {
    tls: true as const,
    ...(isName && { servername: hostname }),
    ...(skipsTlsCheck && { rejectUnauthorized: false }),
  };
}
