import { once } from 'node:events';
import { Client } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { BOT } from '../../src/stand-in/entities.js';
import { ScriptedPlayer } from '../../src/stand-in/player.js';
import { DM, SERVER } from '../support/places.js';
import { start, user } from './api.js';

const ada = {
  id: '7',
  username: 'ada',
  globalName: 'Ada',
  nick: 'Countess',
  locale: 'de',
  canManageServer: true,
};

/** The interaction as discord.js reads it. */
async function received(who, place, options) {
  const { discord } = await start();
  discord.commands.overwrite([
    { name: 'duel', description: 'a', options: [{ type: 6, name: 'opponent', description: 'a' }] },
  ]);
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  onTestFinished(() => client.destroy());
  void new ScriptedPlayer(discord, who, place).command('duel', options);
  return (await once(client, 'interactionCreate'))[0];
}

test('a user’s names, locale and permissions reach the bot', async () => {
  const [rich, plain] = [await received(ada, SERVER), await received(user, SERVER)];
  expect([rich.user.globalName, rich.member.nick, rich.locale]).toEqual(['Ada', 'Countess', 'de']);
  expect([plain.user.globalName, plain.member.nick, plain.locale]).toEqual([null, null, 'en-US']);
  const usual = ['SendMessages', 'SendMessagesInThreads', 'UseExternalApps'];
  expect(rich.memberPermissions.toArray()).toEqual(['ManageGuild', ...usual]);
  expect(plain.memberPermissions.toArray()).toEqual(usual);
});

test.each([
  ['a server', SERVER, 0, [SERVER.guildId, undefined], true],
  ['a server without the app', { ...SERVER, userInstallOnly: true }, 0, [undefined, user.id], true],
  [
    'a strict server',
    { ...SERVER, userInstallOnly: true, forcesPrivate: true },
    0,
    [undefined, user.id],
    false,
  ],
  ['the bot’s DM', DM, 1, ['0', undefined], false],
  ['a group DM', { ...DM, groupDm: true }, 2, [undefined, user.id], false],
])('%s', async (_, place, context, owners, externalApps) => {
  const interaction = await received(user, place);
  expect(interaction.context).toBe(context);
  expect([0, 1].map((type) => interaction.authorizingIntegrationOwners[type] ?? undefined)).toEqual(owners);
  expect(interaction.appPermissions.has('UseExternalApps')).toBe(externalApps);
  expect(interaction.memberPermissions?.has('UseExternalApps') ?? false).toBe(externalApps);
});

test('a user option is resolved, with its member in a server', async () => {
  const { options } = await received(user, SERVER, { opponent: ada });
  expect([options.getUser('opponent').id, options.getMember('opponent').nick]).toEqual(['7', 'Countess']);
  const inDm = (await received(user, DM, { opponent: BOT })).options;
  expect([inDm.getUser('opponent').bot, inDm.getMember('opponent')]).toEqual([true, null]);
  await expect(received(user, DM, { opponent: '7' })).rejects.toThrow('@name');
});
