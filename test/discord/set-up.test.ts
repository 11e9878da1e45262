import { DiscordAPIError, REST } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { inviteLines } from '../../src/discord/application.js';
import { registerCommands } from '../../src/discord/register.js';
import { SecondCopy } from '../../src/discord/second-copy.js';
import { errors } from '../../src/stand-in/api-error.js';
import { Application } from '../../src/stand-in/application.js';
import { APPLICATION_ID } from '../../src/stand-in/entities.js';
import { startDiscord } from '../support/discord.js';
import { OTHER_SERVER, SERVER } from '../support/places.js';
import { quickBot } from './bot.js';

const LEFTOVER = { name: 'missiles', description: 'Old' };
const servers = (length) =>
  Array.from({ length }, (_, at) => ({
    guildId: String(BigInt(SERVER.guildId) + BigInt(at)),
    channelId: '1',
  }));
const searches = (requests) => requests.filter(({ path }) => path.includes('/guilds/')).length;

test('leftover commands go, and a server’s other commands stay', async () => {
  const { discord } = await startDiscord();
  await (await quickBot(discord, { guildId: SERVER.guildId })).bot.start();
  const others = [
    { name: 'chess', description: 'Not ours' },
    { type: 2, name: 'treasurehunt', description: 'A menu entry' },
  ];
  discord.commands.overwrite([LEFTOVER, ...others], OTHER_SERVER.guildId);
  const { bot, said } = await quickBot(discord);
  await bot.start();
  await expect.poll(() => said('Removed the leftover')).toBe(2);
  expect(discord.commands.list(SERVER.guildId)).toEqual([]);
  expect(discord.commands.list(OTHER_SERVER.guildId)).toMatchObject(others);
});

test('a start searches ten servers, and any other once, when a leftover is used there', async () => {
  const places = servers(30);
  const { discord, requests, newPlayer } = await startDiscord({ places });
  const { guildId } = places[29];
  const [{ id }] = discord.commands.overwrite([LEFTOVER], guildId);
  await (await quickBot(discord)).bot.start();
  await expect.poll(() => searches(requests)).toBe(10);
  const use = () =>
    newPlayer(places[29]).act('command', { id, type: 1, name: 'missiles', guild_id: guildId });
  await Promise.all([use(), use()]);
  await expect.poll(() => discord.commands.list(guildId)).toEqual([]);
  expect(searches(requests)).toBe(12);
});

test('a server that refuses the search is passed over', async () => {
  const { discord, requests, faults, newPlayer } = await startDiscord({ places: servers(30) });
  faults.next = ({ path }) => (path.includes('/guilds/') ? { error: errors.missingAccess() } : undefined);
  const { bot, said } = await quickBot(discord);
  await bot.start();
  await expect.poll(() => said('Could not look for leftover')).toBe(10);
  expect((await newPlayer().command('missiles')).kind).toBe('posted');
  expect(searches(requests)).toBe(10);
});

test('a start names the portal’s mistakes, and registers what the portal allows', async () => {
  const { discord } = await startDiscord();
  discord.application.userInstall = false;
  discord.application.interactionsEndpointUrl = 'https://example.com/interactions';
  const { bot, said } = await quickBot(discord);
  await bot.start();
  expect([said('User Install is unticked'), said('Interactions Endpoint URL')]).toEqual([1, 1]);
  expect(discord.commands.list()[0]).toMatchObject({ integration_types: [0], contexts: [0, 1] });
});

test.each([
  [{}, ['&scope=bot+applications.commands&permissions=0', '']],
  [{ userInstall: false }, ['&scope=bot+applications.commands&permissions=0']],
  [
    { defaultInstallLink: false },
    ['&scope=bot+applications.commands&permissions=0', '&integration_type=1&scope=applications.commands'],
  ],
])('the invite links for a portal with %j', (portal, endings) => {
  const lines = inviteLines(Object.assign(new Application(), portal).payload());
  expect(lines.map((line) => line.split(APPLICATION_ID)[1])).toEqual(endings);
});

test('a second copy is named once, and not for a single refusal', async () => {
  const { discord, faults, newPlayer } = await startDiscord();
  const { bot, said } = await quickBot(discord);
  await bot.start();
  faults.next = () => ({ errorAfter: errors.alreadyAcknowledged() });
  const named = [];
  for (const presses of [1, 2, 3, 4]) {
    await newPlayer().command('missiles');
    await expect.poll(() => said('did not take an answer')).toBe(presses);
    named.push(said('second copy'));
  }
  expect(named).toEqual([0, 0, 1, 1]);
});

test('refusals that are far apart suggest no second copy', () => {
  const log = { warn: vi.fn() };
  const secondCopy = new SecondCopy();
  const refusal = new DiscordAPIError({ message: 'Answered' }, 40060, 400, 'POST', '', {});
  for (const minute of [0, 6, 12, 18]) secondCopy.observe(refusal, log, minute * 60_000);
  expect(log.warn).not.toHaveBeenCalled();
});

test('registration notices translations, but not their order', async () => {
  const { discord } = await startDiscord();
  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  const register = (ofCommand, ofOption) => {
    const option = { type: 5, name: 'daily', description: 'Daily', description_localizations: ofOption };
    const json = { ...LEFTOVER, type: 1, description_localizations: ofCommand, options: [option] };
    const registry = { rest, applicationId: APPLICATION_ID, installs: [0, 1] };
    return registerCommands(registry, [{ definition: json }]);
  };
  expect(await register()).toBe(true);
  expect(await register({}, null)).toBe(false);
  expect(await register({ de: 'Alt', fr: 'Vieux' })).toBe(true);
  expect(await register({ fr: 'Vieux', de: 'Alt' })).toBe(false);
  expect(await register({ fr: 'Ancien', de: 'Alt' })).toBe(true);
  expect(await register({ fr: 'Ancien', de: 'Alt' }, { de: 'Täglich' })).toBe(true);
  expect(await register()).toBe(true);
});
