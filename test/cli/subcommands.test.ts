import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { envFor } from '../support/child.js';
import { startDiscord } from '../support/discord.js';
import { SERVER } from '../support/places.js';
import { launch, launchBot } from '../support/process.js';
import { tempFolder } from '../support/temp.js';

const run = (args, env) => launch(tempFolder(), env, args).exited;

test('--help and --version', async () => {
  expect(await run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/demo.*doctor/s) });
  expect((await run(['--version'])).stdout.trim()).toBe(JSON.parse(readFileSync('package.json')).version);
});

test.each([
  [['dmeo'], 'dmeo'],
  [['--token=secret'], '--token\n'],
  [['demo', 'now'], 'now'],
])('%j is an error', async (args, named) => {
  expect(await run(args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Unknown argument: ${named}`),
  });
});

test('the demo ignores real settings, keeps its own store, and moves when its port is busy', async () => {
  const { discord, requests } = await startDiscord();
  const folder = tempFolder();
  const env = {
    ...envFor(discord),
    STORE_URL: 'sqlite://real.sqlite',
    DISCORD_GUILD_ID: 'bad',
    SHARD_COUNT: 'bad',
  };
  const urls = [];
  const demos = [];
  for (const _ of [1, 2]) {
    const demo = launch(folder, env, ['demo']);
    await demo.printed('http://');
    urls.push(/http:\S+/.exec(demo.output.stdout)[0]);
    demos.push(demo);
  }
  expect(urls[0]).not.toBe(urls[1]);
  const body = JSON.stringify({ kind: 'command', line: '/missiles' });
  expect(await (await fetch(`${urls[1]}act`, { method: 'POST', body })).json()).toEqual({});
  for (const demo of demos) expect(await demo.stop('SIGINT')).toMatchObject({ status: 0, stderr: '' });
  expect(requests).toEqual([]);
  expect(readdirSync(folder)).toEqual(['data']);
  expect(readdirSync(join(folder, 'data'))).toContain('playground.sqlite');
});

test('the doctor says what to mend, and then that all is well', async () => {
  const { discord } = await startDiscord({ tolerated: [0] });
  const env = envFor(discord);
  const report = async (changes) => {
    const { status, stdout } = await run(['doctor'], { ...env, ...changes });
    expect(stdout).not.toContain(discord.token);
    return `${status} ${stdout}`;
  };
  expect(await report({ LOG_LEVEL: 'loud' })).toMatch(/^1 ✘ Settings: LOG_LEVEL/);
  expect(await report({ DISCORD_TOKEN: 'wrong', STORE_URL: 'sqlite://.' })).toMatch(
    /^1 .*✘ Store.*permissions.*✘ Token.*Reset Token/s,
  );
  expect(await report()).toMatch(/^1 .*✔ Token.*✘ Commands.*Start the bot once/s);
  expect(discord.gateway.identifies).toEqual([]);

  await launchBot(tempFolder(), discord);
  expect(await report()).toMatch(/^0 ✔ Settings.*✔ Store.*✔ Token.*✔ Commands.*Invite link/s);
  await launchBot(tempFolder(), discord, { DISCORD_GUILD_ID: SERVER.guildId });
  expect(await report({ DISCORD_GUILD_ID: SERVER.guildId })).toMatch('show twice');
});

test('the doctor asks for the links that verification needs, from 75 servers', async () => {
  const { discord } = await startDiscord();
  const warningWith = async (portal) => {
    Object.assign(discord.application, portal);
    return /! The bot is in .*/.exec((await run(['doctor'], envFor(discord))).stdout)?.[0];
  };
  expect(await warningWith({ servers: 74 })).toBeUndefined();
  expect(await warningWith({ servers: 75 })).toMatch(
    /75 servers.*Privacy Policy URL and Terms of Service URL/,
  );
  expect(await warningWith({ privacyUrl: 'https://example.com/privacy' })).toMatch(
    'fill in Terms of Service URL',
  );
  expect(await warningWith({ termsUrl: 'https://example.com/terms' })).toBeUndefined();
});

test('the doctor names the portal’s settings and a spent login limit', async () => {
  const { discord } = await startDiscord();
  discord.application.userInstall = false;
  await launchBot(tempFolder(), discord);
  expect(await run(['doctor'], envFor(discord))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/✔ Logins: 999 of 1000.*✔ Commands.*! User Install is unticked/s),
  });
  discord.gateway.logins.set(0);
  expect((await run(['doctor'], envFor(discord))).stdout).toMatch(/✘ Logins: .*login limit is used up/);
  discord.application.interactionsEndpointUrl = 'https://example.com/interactions';
  expect((await run(['doctor'], envFor(discord))).stdout).toMatch(/✘ Token.*Interactions Endpoint URL/s);
});
