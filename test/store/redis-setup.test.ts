import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createClient } from '@keyv/redis';
import { expect, onTestFinished, test } from 'vitest';
import { textOf } from '../../src/stand-in/player.js';
import { envFor, freePort } from '../support/child.js';
import { startDiscord } from '../support/discord.js';
import { eraseData, winDaily } from '../support/play.js';
import { launch, launchBot } from '../support/process.js';
import { findProgram, isAvailable } from '../support/programs.js';
import { hasRedis, redisForTest } from '../support/stores.js';
import { startTable } from '../support/table.js';
import { tempFolder } from '../support/temp.js';

const hasOpenssl = isAvailable(findProgram('openssl'), 'openssl');

test.runIf(hasRedis && hasOpenssl)(
  'rediss:// sends a name by SNI, but not an address, and checks the certificate',
  async () => {
    const folder = tempFolder();
    const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=DNS:localhost,IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const port = await freePort();
    await redisForTest(
      '--tls-port',
      `${port}`,
      '--tls-cert-file',
      cert,
      '--tls-key-file',
      key,
      '--tls-auth-clients',
      'no',
    );
    // The name is in the clear in the client's first message.
    const hellos = [];
    const relay = createServer((client) => {
      const upstream = connect(port, '127.0.0.1').on('error', () => {});
      client.on('error', () => {}).once('data', (bytes) => hellos.push(bytes.toString('latin1')));
      client.pipe(upstream).pipe(client);
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void relay.close());
    const { discord, newPlayer } = await startDiscord();
    const urlAt = (host) => `rediss://${host}:${relay.address().port}`;

    for (const host of ['localhost', '127.0.0.1']) {
      const bot = await launchBot(folder, discord, { STORE_URL: urlAt(host), NODE_EXTRA_CA_CERTS: cert });
      expect((await newPlayer().command('missiles')).message.ephemeral).toBeFalsy();
      expect(await bot.stop('SIGTERM')).toMatchObject({ status: 0, stderr: '' });
      expect(hellos.pop().includes(host)).toBe(host === 'localhost');
    }
    expect(
      (await launch(folder, { ...envFor(discord), STORE_URL: urlAt('localhost') }).exited).stderr,
    ).toMatch(/self.signed certificate\n.*NODE_EXTRA_CA_CERTS.*STORE_TLS_VERIFY=false/);
    await launchBot(folder, discord, { STORE_URL: urlAt('127.0.0.1'), STORE_TLS_VERIFY: 'false' });
  },
);

test.runIf(hasRedis)('the doctor remarks on appendfsync everysec, and still passes', async () => {
  const redis = await redisForTest();
  const { discord } = await startDiscord();
  await launchBot(tempFolder(), discord);
  const doctor = () => launch(tempFolder(), { ...envFor(discord), STORE_URL: redis.url }, ['doctor']).exited;
  expect((await doctor()).stdout).not.toMatch('appendfsync');
  await redis.command('CONFIG', 'SET', 'appendfsync', 'everysec');
  expect(await doctor()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/✔ Store.*\n.*everysec.*last second/),
  });
});

async function storeCheck(REDIS_URL) {
  const { discord } = await startDiscord();
  const env = { ...envFor(discord), STORE_URL: '$REDIS_URL', REDIS_URL };
  return (await launch(tempFolder(), env, ['doctor']).exited).stdout;
}

test.runIf(hasRedis)('a cluster is refused by name', async () => {
  const redis = await redisForTest('--cluster-enabled', 'yes', '--cluster-port', `${await freePort()}`);
  const refusal = /✘ Store.*\n.*Redis Cluster is not supported/;
  expect(await storeCheck(redis.url)).toMatch(refusal);
  await redis.command('CLUSTER', 'ADDSLOTSRANGE', '0', '16383');
  for (const url of [redis.url, `${redis.url}/1`]) expect(await storeCheck(url)).toMatch(refusal);
});

test.runIf(hasRedis)('a replica is refused by name', async () => {
  const replica = await redisForTest('--replicaof', '127.0.0.1', `${(await redisForTest()).port}`);
  expect(await storeCheck(replica.url)).toMatch(/✘ Store.*READONLY.*\n.*address of the primary/);
});

test.runIf(hasRedis)(
  'a user who lacks rights is told which, and with those can play but not flush',
  async () => {
    const redis = await redisForTest();
    const url = `redis://bot:pw@127.0.0.1:${redis.port}/1`;
    await redis.command('ACL', 'SETUSER', 'bot', 'on', '>pw', '+select');
    const [, rights] = /✘ Store.*\n.*the rights (.*)\./.exec(await storeCheck(url));
    expect(readFileSync('docs/scaling.md', 'utf8')).toContain(rights);
    await redis.command('ACL', 'SETUSER', 'bot', ...rights.split(' '));
    await redis.command('ACL', 'LOG', 'RESET');

    const table = await startTable({ redisUrl: url });
    await winDaily(table, table.player);
    expect(textOf(await eraseData(table.player))).toBe('Your data is deleted.');
    expect((await launch(tempFolder(), {}, ['copy-store', url, 'sqlite://copy.sqlite']).exited).status).toBe(
      0,
    );
    // The client offers its name, and does without an answer.
    expect(
      (await redis.command('ACL', 'LOG'))
        .map((entry) => entry[entry.indexOf('object') + 1])
        .filter((name) => !/^client/.test(name)),
    ).toEqual([]);
    const client = await createClient({ url }).connect();
    await expect(client.flushAll().finally(() => client.destroy())).rejects.toThrow('NOPERM');

    await redis.command('CONFIG', 'SET', 'appendonly', 'no');
    expect(await storeCheck(url)).toMatch(/✘ Store.*append-only/);
    await redis.command('ACL', 'SETUSER', 'bot', '-info');
    expect(await storeCheck(url)).toMatch(/✔ Store.*\n.*would not say.*appendonly yes/);
  },
);
