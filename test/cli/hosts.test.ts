import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readSettings } from '../../src/cli/settings.js';
import { serveHostPort } from '../../src/ops/health.js';
import { close, listen } from '../../src/stand-in/http.js';
import { createLog } from '../../src/util/log.js';
import { freePort } from '../support/child.js';
import { startDiscord } from '../support/discord.js';
import { launch, launchBot } from '../support/process.js';
import { tempFolder } from '../support/temp.js';

const statusOf = async (port, path) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;

test('PORT serves / through an outage, /healthz, and no metrics', async () => {
  const { discord } = await startDiscord();
  const PORT = String(await freePort());
  await launchBot(tempFolder(), discord, { PORT });
  const statuses = () => Promise.all(['/', '/healthz', '/metrics'].map((path) => statusOf(PORT, path)));
  expect(await statuses()).toEqual([200, 200, 404]);
  discord.gateway.drop({ resumable: false });
  await expect.poll(statuses).toEqual([200, 503, 404]);
});

test('PORT is open on all addresses, where checks cost one write a second', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const probeStore = vi.fn(async () => {});
  const vitals = { probeStore, isConnected: () => true, isBanned: () => false, isStoreDamaged: () => false };
  const server = await serveHostPort(0, vitals, createLog('silent'));
  onTestFinished(() => close(server));
  const { address, port } = server.address();
  expect(['::', '0.0.0.0']).toContain(address);
  const writes = [];
  for (const ms of [0, 999, 1]) {
    vi.advanceTimersByTime(ms);
    await statusOf(port, '/healthz');
    writes.push(probeStore.mock.calls.length);
  }
  expect(writes).toEqual([1, 1, 2]);
});

test('a PORT that is taken is only a warning', async () => {
  const { discord, newPlayer } = await startDiscord();
  const rival = createServer();
  const PORT = String(await listen(rival));
  onTestFinished(() => close(rival));
  const bot = await launchBot(tempFolder(), discord, { PORT });
  expect(bot.output.stdout).toMatch(/Could not listen on PORT.*EADDRINUSE/);
  expect((await newPlayer().command('missiles')).kind).toBe('posted');
});

test.each([
  [{ PORT: '8080' }, 8080],
  [{ PORT: '8080', HEALTH_PORT: '9090' }, undefined],
  [{ PORT: '70000' }, undefined],
])('a host that sets %j gets port %s', (variables, port) => {
  expect(readSettings(variables).hostPort).toBe(port);
});

test('HTTPS_PROXY is named when nothing answers, without its value', async () => {
  const env = { DISCORD_TOKEN: 'abc.def', DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` };
  const proxy = `http://me:hunter2@127.0.0.1:${await freePort()}`;
  const report = async (more) => (await launch(tempFolder(), { ...env, ...more }, ['doctor']).exited).stdout;
  const bot = launch(tempFolder(), { ...env, HTTPS_PROXY: proxy });
  await bot.printed('Trying again');
  for (const text of [bot.output.stdout, await report({ https_proxy: proxy })]) {
    expect(text).toMatch(/ECONNREFUSED.*HTTPS_PROXY is set, but the bot does not use it/);
    expect(text).not.toMatch('hunter2');
  }
  expect(await report()).toMatch(/ECONNREFUSED [\d.:]+\n/);
});

test('arguments that pm2-runtime passes on get a cure about cluster mode', async () => {
  expect(
    await launch(tempFolder(), { exec_mode: 'cluster_mode' }, ['start', 'index.js']).exited,
  ).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Use fork mode'),
  });
});

test('on Railway, a volume that cannot be written to names RAILWAY_RUN_UID', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'data'), '');
  const env = {
    DISCORD_TOKEN: 'abc.def',
    DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api`,
    ALLOW_VOLATILE_STORE: 'true',
  };
  expect((await launch(folder, { ...env, RAILWAY_SERVICE_ID: '1' }).exited).stderr).toMatch(
    'RAILWAY_RUN_UID=0',
  );
  expect((await launch(folder, env).exited).stderr).toMatch(/permissions(?!.*Railway)/);
});

test('the start and the doctor give the zone, and the names in .env that are no setting', async () => {
  const folder = tempFolder();
  const lines = ['DAILY_TIME_ZONE=Asia/Tokyo', 'store_uri=', 'MTIz.c2VjcmV0.c2VjcmV0==', 'LOG_LEVEL=info'];
  writeFileSync(join(folder, '.env'), lines.join('\n'));
  const { output } = await launchBot(folder, (await startDiscord()).discord, { TZ: 'Europe/Paris' });
  for (const text of [
    output.stdout,
    (await launch(folder, { TZ: 'Europe/Paris' }, ['doctor']).exited).stdout,
  ]) {
    expect(text).toMatch('midnight in UTC. TZ does not move it');
    expect(text).toMatch(/ignored: DAILY_TIME_ZONE, STORE_URI, the one on line 3["\n]/);
    expect(text).not.toMatch(/Tokyo|c2VjcmV0/i);
  }
});
