import { createClient } from '@keyv/redis';
import { freePort, startProgram } from './child.js';
import { findProgram } from './programs.js';

export const REDIS_SERVER = findProgram('redis-server');

/** A real Redis of our own on loopback, which keeps its files in `folder` and syncs every write. */
export async function startRedis(folder, ...settings) {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const args = [
    '--bind',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--save',
    '',
    '--appendonly',
    'yes',
    '--appendfsync',
    'always',
    ...settings,
  ];
  let server;
  const redis = {
    url,
    port,
    async start() {
      server = startProgram(REDIS_SERVER, args, { cwd: folder });
      await server.printed('Ready to accept');
    },
    kill: () => server.stop(),
    freeze: () => server.child.kill('SIGSTOP'),
    thaw: () => server.child.kill('SIGCONT'),
    async command(...words) {
      const client = await createClient({ url }).connect();
      return client.sendCommand(words).finally(() => client.destroy());
    },
  };
  await redis.start();
  return redis;
}
