import { createServer } from 'node:http';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NotSent, requestMaker } from '../../src/discord/http.js';
import { close, listen } from '../../src/stand-in/http.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { freePort } from '../support/child.js';
import { SERVER } from '../support/places.js';
import { pressSquare, seenBy, type, winDaily } from '../support/play.js';
import { put } from '../support/stores.js';
import { startTable } from '../support/table.js';

/** What discord-api-types marks as optional in an interaction and in a callback's response, of all that the stand-in sends. */
const OPTIONAL = [
  ...[
    'channel',
    'channel.parent_id',
    'channel_id',
    'context',
    'guild_locale',
    'member.nick',
    'member.user.bot',
  ],
  ...['data.resolved', 'data.resolved.members', 'data.resolved.users', 'message.flags', 'message.components'],
  ...[
    'message.application_id',
    'message.webhook_id',
    'resource',
    'resource.message',
    'resource.message.flags',
  ],
  ...['interaction.response_message_id', 'interaction.response_message_ephemeral'],
];

/** Discord's types promise these, and other servers for its protocol leave them out all the same. */
const PROMISED = ['member.permissions', 'authorizing_integration_owners', 'locale', 'interaction'];

function without(...paths) {
  return (body) => {
    const copy = structuredClone(body);
    for (const steps of paths.map((path) => path.split('.'))) {
      const holder = steps.slice(0, -1).reduce((part, step) => part?.[step], copy);
      if (holder) delete holder[steps.at(-1)];
    }
    return copy;
  };
}

const troubleIn = ({ logs }) => logs.filter((line) => /"level":[45]0/.test(line) && !/rows’ ids/.test(line));

test('every game plays on, whichever optional fields are left out', async () => {
  const table = await startTable();
  const { discord, newPlayer, saved, redrawn } = table;
  let channels = 400_000_000_000_000_000n;
  const everything = [...OPTIONAL, ...PROMISED];
  await fc.assert(
    fc.asyncProperty(fc.subarray(everything), async (paths) => {
      discord.rewrite = without(...paths);
      const place = { ...SERVER, channelId: String(++channels) };
      const [player, rival, onlooker] = [newPlayer(place), newPlayer(place), newPlayer(place)];
      await player.command('radar');
      await player.command('radar');
      for (const square of (await saved(player, 'radar')).deal.buildings) await pressSquare(player, square);
      expect(textOf(player.message)).toMatch('You won');
      await redrawn();
      // With no channel at all, a command cannot be told to come from the same one.
      if (!paths.includes('channel') || !paths.includes('channel_id'))
        expect(seenBy(discord, player)).toHaveLength(1);

      await player.command('treasurehunt', { size: 8 });
      await type(player, '2 up');
      expect(fieldOf((await player.press('↑ 1')).message, 'Moves')).toBe('2');
      const end = (await winDaily(table, player)).message;
      expect([end.ephemeral, textOf(end)]).toEqual([true, expect.stringContaining('You won')]);

      const { message } = await player.command('missiles', { opponent: rival.user });
      expect(message.pinged).toEqual([rival.user.id]);
      expect((await onlooker.press('Accept', message)).message.ephemeral).toBe(true);
      expect(labelsOf((await rival.press('Accept', message)).message)).toContain('Resign');
      expect(troubleIn(table)).toEqual([]);
    }),
    { numRuns: 15, examples: [[everything]], endOnFailure: true },
  );
});

test('with only channel_id, channels stay apart, and Only this channel names its own', async () => {
  const { discord, player, redrawn } = await startTable();
  discord.rewrite = without('channel');
  const first = (await player.command('missiles')).message;
  player.place = { ...SERVER, channelId: '300000000000000009' };
  await player.command('missiles');
  await redrawn();
  expect(discord.messages.get(first.id)).toBeDefined();
  player.user.canManageServer = true;
  await player.command('gridgames');
  expect(textOf((await player.press('Only this channel')).message)).toMatch('<#300000000000000009>');
});

test('a blank that was stored as the only channel means every channel', async () => {
  const { store, player } = await startTable();
  await put(store, `server:${SERVER.guildId}`, { version: 2, revision: 0, recaps: true, channel: '' });
  store.remembered.clear();
  expect((await player.command('missiles')).message.ephemeral).toBe(false);
});

test('a member whose permissions are not given is granted nothing, and nothing is made private', async () => {
  const { discord, player, newPlayer } = await startTable();
  discord.rewrite = without('member.permissions');
  player.user.canManageServer = true;
  expect(labelsOf((await player.command('gridgames')).message)).toEqual([]);
  const guest = newPlayer({ ...SERVER, userInstallOnly: true });
  expect((await guest.command('radar', { race: true })).message.ephemeral).toBe(false);
});

test('a callback that is answered with 204 still has its board replaced', async () => {
  const table = await startTable();
  const { discord, player, redrawn } = table;
  discord.rewrite = (body) => (body.resource ? undefined : body);
  await player.command('missiles');
  await redrawn();
  await player.command('missiles');
  await redrawn();
  expect([seenBy(discord, player).length, troubleIn(table)]).toEqual([1, []]);
});

test('gateway events that were never asked for are passed over', async () => {
  const table = await startTable();
  for (const name of ['GUILD_CREATE', 'USER_UPDATE', 'MESSAGE_CREATE', 'CHANNEL_CREATE', 'NEW_ONE'])
    for (const data of [{}, null]) table.discord.gateway.dispatch(undefined, name, data);
  expect([(await table.player.command('missiles')).kind, troubleIn(table)]).toEqual(['posted', []]);
});

test('what never left the machine spends no Share, and starts no clock', async () => {
  const table = await startTable();
  const { player, bot, clock, idle, saved } = table;
  await winDaily(table, player);
  const end = player.message;
  const { api } = bot.client.rest.options;
  bot.client.rest.options.api = `http://127.0.0.1:${await freePort()}/api`;
  for (const ask of [() => player.press('Share', end), () => player.command('radar', { daily: true })]) {
    const before = table.logs.length;
    void ask();
    await expect.poll(() => table.logs.length).toBeGreaterThan(before);
    await idle();
  }
  bot.client.rest.options.api = api;
  clock.time += 20 * 60_000;
  expect((await player.press('Share', end)).message.ephemeral).toBe(false);
  await player.command('radar', { daily: true });
  expect((await saved(player, 'radar', 'daily')).startedAt).toBe(clock.time);
});

test('a request that may have arrived is not called unsent when its second try cannot connect', async () => {
  const server = createServer(() => void close(server));
  const url = `http://127.0.0.1:${await listen(server)}/api/v10/interactions/1`;
  const request = requestMaker(() => {});
  const isUnsent = (path) =>
    request(url + path, { method: 'POST' }).catch((error) => error instanceof NotSent);
  expect([await isUnsent('/a/callback'), await isUnsent('/b/callback')]).toEqual([false, true]);
});
