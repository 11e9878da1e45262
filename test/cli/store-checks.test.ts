import {
  cpSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { STORE_FORMAT } from '../../src/app/records/formats.js';
import { readSettings } from '../../src/cli/settings.js';
import { refuseUnsafeStore } from '../../src/cli/store-checks.js';
import { riskIn } from '../../src/store/redis/cures.js';
import { envFor, startProgram } from '../support/child.js';
import { startDiscord } from '../support/discord.js';
import { launch, launchBot } from '../support/process.js';
import { hasRedis, put, redisForTest, storeForTest } from '../support/stores.js';
import { tempFolder } from '../support/temp.js';

const machine = vi.hoisted(() => ({ mounts: [] }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const mountinfo = () =>
    [['/', 'overlay'], ...machine.mounts]
      .map(
        ([place, type, root = '/']) => `1 1 0:1 ${root} ${place.replaceAll(' ', '\\040')} rw - ${type} x rw`,
      )
      .join('\n');
  return {
    ...fs,
    readFileSync: (path, ...rest) =>
      path === '/proc/self/mountinfo' ? mountinfo() : fs.readFileSync(path, ...rest),
  };
});
vi.mock('../../src/util/package-info.js', () => ({ PACKAGE_FOLDER: '/no/such/clone' }));

/** Works in a new folder. The function that it returns gives the cause and the cure, if a start there is refused. */
function inNewFolder(...mounts) {
  const [before, folder] = [process.cwd(), join(realpathSync(tempFolder()), 'my bot')];
  mkdirSync(folder);
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  machine.mounts = mounts.map(([place, type = 'ext4', root]) => [resolve(place), type, root]);
  return (variables = {}) =>
    refuseUnsafeStore(readSettings(variables), variables).then(
      () => undefined,
      ({ message, cure }) => `${message} ${cure}`,
    );
}

async function storeWith(key, path = 'data/games.sqlite') {
  const store = await storeForTest({ kind: 'sqlite', path });
  await put(store, key, {});
  await store.close();
}

const ALLOWED = { ALLOW_VOLATILE_STORE: 'true' };

test('a lost store is refused, whatever is allowed, until its snapshots are moved away', async () => {
  const refusal = inNewFolder();
  mkdirSync('data/backups', { recursive: true });
  writeFileSync('data/backups/games-2020-01-01T000000Z-daily.sqlite', '');
  const bothWays = /missing.*restore \S+ bot\S+-daily\.sqlite.*begin afresh, move .*backups away/;
  expect(await refusal(ALLOWED)).toMatch(bothWays);
  writeFileSync('data/games.sqlite', '');
  expect(await refusal()).toMatch(bothWays);
  renameSync('data/backups', 'old');
  expect(await refusal()).toBeUndefined();
});

test('a newer format is refused', async () => {
  const refusal = inNewFolder();
  await storeWith('player:1');
  for (const format of [STORE_FORMAT, STORE_FORMAT + 1]) {
    const database = new DatabaseSync('data/games.sqlite');
    database.exec(`PRAGMA user_version = ${format}`);
    database.close();
    expect(await refusal(ALLOWED)).toEqual(
      format > STORE_FORMAT ? expect.stringMatching('newer version') : undefined,
    );
  }
});

describe.runIf(process.platform === 'linux')('on a host that wipes its disk', () => {
  test.each([
    'GRID_GAMES_IMAGE',
    'DYNO',
    'RENDER',
    'RAILWAY_SERVICE_ID',
    'FLY_APP_NAME',
    'KOYEB_APP_NAME',
    'K_SERVICE',
  ])('%s needs a volume', async (name) => {
    const refusal = inNewFolder(['volume'], ['memory', 'tmpfs'], ['dat']);
    const host = { [name]: 'true' };
    expect(await refusal(host)).toMatch(/no mounted volume.*ALLOW_VOLATILE_STORE/);
    expect(await refusal({ ...host, STORE_URL: 'memory/games.sqlite' })).toMatch('no mounted volume');
    expect(await refusal({ ...host, STORE_URL: 'volume/new/games.sqlite' })).toBeUndefined();
    expect(await refusal({ ...host, ...ALLOWED })).toBeUndefined();
    expect(readdirSync('.')).toEqual([]);
    symlinkSync('volume', 'data');
    expect(await refusal(host)).toBeUndefined();
  });

  test('the mount that holds the code is no volume on Heroku and Render, and is one on Fly', async () => {
    const refusal = inNewFolder(['/no']);
    const STORE_URL = '/no/games.sqlite';
    for (const host of ['DYNO', 'RENDER'])
      expect(await refusal({ [host]: '1', STORE_URL })).toMatch('no mounted volume');
    expect(await refusal({ FLY_APP_NAME: 'games', STORE_URL })).toBeUndefined();
  });

  test('an emptyDir is no volume for our image, and is left to a plain clone', async () => {
    const refusal = inNewFolder([
      'data',
      'ext4',
      '/var/lib/kubelet/pods/1/volumes/kubernetes.io~empty-dir/data',
    ]);
    expect(await refusal({ GRID_GAMES_IMAGE: 'true' })).toMatch(/emptyDir.*PersistentVolumeClaim/);
    expect(await refusal({ KUBERNETES_SERVICE_HOST: '10.0.0.1' })).toBeUndefined();
  });

  test('each risk that is let through is named', async () => {
    inNewFolder();
    const variables = { ...ALLOWED, RENDER: 'true', REDIS_URL: 'redis://host' };
    expect(await refuseUnsafeStore(readSettings(variables), variables)).toEqual([
      expect.stringMatching(/^Let through.*no mounted volume/),
      expect.stringMatching(/^Let through.*REDIS_URL is set/),
    ]);
  });

  test('a panel starts, unless only the file is mounted', async () => {
    const refusal = inNewFolder(['alone.sqlite']);
    expect(await refusal({ P_SERVER_UUID: '1' })).toBeUndefined();
    await storeWith('player:1', 'alone.sqlite');
    expect(await refusal({ STORE_URL: 'alone.sqlite' })).toMatch('Mount its folder');
  });
});

test.each([
  [
    'REDIS_URL',
    { REDIS_URL: 'redis://:hunter2@host' },
    () => {},
    /^REDIS_URL is set(?!.*hunter).*STORE_URL=\$REDIS_URL/,
  ],
  ['.env.txt', {}, () => writeFileSync('.env.txt', 'STORE_URL=mine.sqlite'), /in “.env.txt”/],
])(
  '%s is refused until STORE_URL is set, or the default store has players',
  async (_, variables, prepare, cause) => {
    const refusal = inNewFolder();
    prepare();
    await storeWith('daily:1');
    expect(await refusal(variables)).toMatch(cause);
    expect(await refusal({ ...variables, STORE_URL: 'data/games.sqlite' })).toBeUndefined();
    await storeWith('player:1');
    expect(await refusal(variables)).toBeUndefined();
  },
);

test('a start or the doctor in another folder makes no second store', async () => {
  const [clone, elsewhere] = [tempFolder(), tempFolder()];
  for (const name of ['package.json', 'dist']) cpSync(name, join(clone, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'), 'junction');
  const env = { ...envFor((await startDiscord({ tolerated: [0] })).discord), STORE_URL: '' };
  const run = (...args) =>
    startProgram(process.execPath, [join(clone, 'dist/src/main.js'), ...args], { cwd: elsewhere, env })
      .exited;
  expect((await run('doctor')).stdout).toMatch(/✔ Store: .* will be created/);
  writeFileSync(join(clone, '.env'), 'DISCORD_TOKEN=abc.def\nSTORE_URL=sqlite://mine.sqlite');
  expect((await run()).stderr).toMatch(`Start the bot from ${realpathSync(clone)}`);
  env.DISCORD_TOKEN = '';
  expect((await run()).stderr).toMatch(`it is in the .env in ${realpathSync(clone)}`);
  rmSync(join(clone, '.env'));
  expect((await run()).stderr).toMatch(`named .env in ${realpathSync(elsewhere)}`);
  env.DISCORD_TOKEN = 'abc.def';
  await storeWith('player:1', join(clone, 'data/games.sqlite'));
  expect(await run()).toMatchObject({ status: 1, stderr: expect.stringMatching('second, empty store') });
  expect((await run('doctor')).stdout).toMatch(/✘ Store: .*second, empty store/);
  expect(readdirSync(elsewhere)).toEqual([]);
});

test.each([
  ['aof_enabled:1\r\nmaxmemory:0\r\nmaxmemory_policy:allkeys-lru', undefined],
  ['aof_enabled:1\r\nmaxmemory:9\r\nmaxmemory_policy:noeviction', undefined],
  ['maxmemory:9', undefined],
  ['aof_enabled:0', 'Set appendonly yes in its configuration.'],
  ['redis_version:7.4.0\r\ndragonfly_version:df-v1.40.1', 'Use Redis or Valkey, with appendonly yes.'],
  ['maxmemory_policy:volatile-lru', 'Set maxmemory-policy noeviction in its configuration.'],
])('Redis that says %j needs: %s', (info, cure) => {
  expect(riskIn(info)?.cure).toBe(cure);
});

test('a comment that is passed on with the path is refused, unless that very file holds games', async () => {
  inNewFolder();
  const path = 'data/games.sqlite # on the volume';
  for (const STORE_URL of [`sqlite://${path}`, path, '"sqlite://games.db" # here'])
    expect(() => readSettings({ STORE_URL })).toThrow('has a # after the file’s name');
  await storeWith('player:1');
  await storeWith('player:1', path);
  expect(readSettings({ STORE_URL: `sqlite://${path}` }).store.path).toBe(path);
});

describe.runIf(hasRedis)('Redis', () => {
  test('that would lose games is refused by a start and as a copy’s target, unless allowed', async () => {
    const { url } = await redisForTest('--appendonly', 'no', '--appendfsync', 'everysec');
    const folder = tempFolder();
    await storeWith('player:1', join(folder, 'old.sqlite'));
    const { discord } = await startDiscord();
    const copy = ['copy-store', 'sqlite://old.sqlite', url];
    for (const args of [[], copy])
      expect(await launch(folder, { ...envFor(discord), STORE_URL: url }, args).exited).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/append-only.*\n.*appendonly yes.*ElastiCache.*ALLOW_VOLATILE_STORE/),
      });
    const { stdout } = await launch(folder, { ...ALLOWED, STORE_URL: url }, ['doctor']).exited;
    expect(stdout).toMatch(/Let through.*no append-only file/);
    expect(stdout).not.toMatch('second or two');
    // A bot that was started on it leaves it empty enough to copy to.
    await (await launchBot(folder, discord, { ...ALLOWED, STORE_URL: url })).stop('SIGTERM');
    expect((await launch(folder, ALLOWED, copy).exited).stdout).toMatch(/match.*delete \S+old\.sqlite/s);
  });

  test('in a newer format is refused', async () => {
    const { url } = await redisForTest();
    const { backend } = await storeForTest({ kind: 'redis', url });
    await (await launchBot(tempFolder(), (await startDiscord()).discord, { STORE_URL: url })).stop();
    expect(await backend.format()).toBe(STORE_FORMAT);
    await backend.upgrade(STORE_FORMAT + 1);
    expect(await inNewFolder()({ STORE_URL: url })).toMatch('newer version');
  });
});
