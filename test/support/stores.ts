import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { StoreFailure } from '../../src/store/errors.js';
import { openStore } from '../../src/store/open.js';
import { isAvailable } from './programs.js';
import { REDIS_SERVER, startRedis } from './redis.js';
import { tempFolder } from './temp.js';

export const hasRedis = isAvailable(REDIS_SERVER, 'redis-server');

export async function redisForTest(...settings) {
  const redis = await startRedis(tempFolder(), ...settings);
  onTestFinished(() => redis.kill());
  return redis;
}

export async function storeForTest(address) {
  const store = await openStore(address);
  onTestFinished(() => store.close());
  return store;
}

export const slotAt = (key) => ({ key, parse: (stored) => stored, toStored: (value) => value });

export const put = (store, key, value, lifeMs) =>
  store.transact(async (transaction) => {
    await transaction.get(slotAt(key));
    transaction.set(slotAt(key), value, lifeMs);
  });

/** Has the store make its next write, and then fail as if the reply had been lost. */
export function loseStoreReply({ store: { backend } }) {
  const { swap } = backend;
  backend.swap = async (swaps) => {
    backend.swap = swap;
    await backend.swap(swaps);
    throw new StoreFailure('The reply was lost', true);
  };
}

/** A relay to our own Redis that can cut the line just as the reply to a write comes back. */
export async function lossyRelay(redis) {
  const relay = { repliesToLose: 0 };
  const server = createServer((client) => {
    const upstream = connect(redis.port, '127.0.0.1');
    let writing = false;
    client.on('data', (bytes) => {
      writing = bytes.includes('EVAL');
      upstream.write(bytes);
    });
    upstream.on('data', (bytes) =>
      writing && relay.repliesToLose-- > 0 ? client.destroy() : client.write(bytes),
    );
    for (const [one, other] of [
      [client, upstream],
      [upstream, client],
    ])
      one.on('error', () => {}).on('close', () => other.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(relay, { url: `redis://127.0.0.1:${server.address().port}` });
}
