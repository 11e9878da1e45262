import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { APPLICATION_ID } from '../../src/stand-in/entities.js';
import { labelsOf, ScriptedPlayer } from '../../src/stand-in/player.js';
import { hasOpenApi, openApiErrors } from '../support/openapi.js';
import { SERVER } from '../support/places.js';
import { hello, start, user } from './api.js';

const button = (id, label = 'a') => ({ type: 2, style: 1, custom_id: String(id), label });
const link = { type: 2, style: 5, label: 'a', url: 'https://example.com/' };
const select = (values) => ({
  type: 3,
  custom_id: 's',
  options: values.map((value) => ({ label: 'a', value: String(value) })),
});
const rows = (...lists) => ({ components: lists.map((components) => ({ type: 1, components })) });
const embed = (one) => ({ embeds: [one] });
const input = { type: 4, custom_id: 'a', style: 1 };
const modal = { custom_id: 'm', title: 'a', components: [{ type: 18, label: 'a', component: input }] };
const long = (length) => 'a'.repeat(length);

describe('limits', () => {
  const fields = (length) => range(length).map(() => ({ name: 'a', value: 'a' }));

  test.each([
    ['content', 2000, (n) => ({ content: long(n) })],
    ['title', 256, (n) => embed({ title: long(n) })],
    ['description', 4096, (n) => embed({ description: long(n) })],
    ['fields', 25, (n) => embed({ fields: fields(n) })],
    ['field name', 256, (n) => embed({ fields: [{ name: long(n), value: 'a' }] })],
    ['field value', 1024, (n) => embed({ fields: [{ name: 'a', value: long(n) }] })],
    ['footer', 2048, (n) => embed({ footer: { text: long(n) } })],
    ['all embeds', 6000, (n) => ({ embeds: [{ description: long(3000) }, { description: long(n - 3000) }] })],
    ['embeds', 10, (n) => ({ embeds: range(n).map(() => ({ title: 'a' })) })],
    ['emoji', 199, (n) => embed({ description: '🟩'.repeat(n) })],
    ['mixed nodes', 199, (n) => ({ content: `**1️⃣** \`a\` <@1> ${'▪️'.repeat(n - 4)}` })],
    ['rows', 5, (n) => rows(...range(n).map((id) => [button(id)]))],
    ['buttons', 5, (n) => rows(range(n).map((id) => button(id)))],
    ['label', 80, (n) => rows([button(1, long(n))])],
    ['custom id', 100, (n) => rows([button(long(n))])],
    ['options', 25, (n) => rows([select(range(n))])],
    ['modal title', 45, (n) => ({ ...modal, title: long(n) }), 9],
    [
      'modal label',
      45,
      (n) => ({ ...modal, components: [{ type: 18, label: long(n), component: input }] }),
      9,
    ],
    [
      'modal inputs',
      5,
      (n) => ({
        ...modal,
        components: range(n).map((id) => ({
          type: 18,
          label: 'a',
          component: { ...input, custom_id: `${id}` },
        })),
      }),
      9,
    ],
  ])('%s: %i and no more', async (_, limit, build, type = 4) => {
    const { answer } = (await start()).begin();
    expect(await answer(type, build(limit + 1))).toMatchObject({ status: 400, code: 50035 });
    expect(await answer(type, build(limit))).toEqual({ status: 204 });
  });

  test.each([
    ['an empty message', 4, {}, 50006],
    ['an empty row', 4, rows([]), 50035],
    ['an empty custom id', 4, rows([button('')]), 50035],
    ['a repeated custom id', 4, rows([button(1)], [button(1)]), 50035],
    ['a button with no custom id', 4, rows([{ ...link, style: 1 }]), 50035],
    ['a link with a custom id', 4, rows([{ ...link, custom_id: 'a' }]), 50035],
    ['a link to a script', 4, rows([{ ...link, url: 'javascript:void 0' }]), 50035],
    ['two links are fine', 4, rows([link, link]), undefined],
    ['a repeated option', 4, rows([select([1, 1])]), 50035],
    ['a select beside a button', 4, rows([select([1]), button(1)]), 50035],
    ['embeds with Components V2', 4, { ...embed({ title: 'a' }), flags: 1 << 15 }, 50035],
    ['a text input in an action row', 9, { ...modal, ...rows([input]) }, 50035],
  ])('%s', async (_, type, data, code) => {
    expect((await (await start()).begin().answer(type, data)).code).toBe(code);
  });
});

describe('interactions', () => {
  test.each([
    ['command', false, [4, 5, 9]],
    ['component', true, [4, 5, 6, 7, 9]],
    ['modal', true, [4, 5, 6, 7]],
    ['modal', false, [4, 5]],
  ])('a %s (on a message: %s) takes callbacks %j', async (kind, onMessage, allowed) => {
    const { begin } = await start();
    const taken = [];
    for (const type of range(11)) {
      if ((await begin(kind, onMessage).answer(type, type === 9 ? modal : hello)).status === 204)
        taken.push(type);
    }
    expect(taken).toEqual(allowed);
  });

  test('one answer, within three seconds, and a token that lasts fifteen minutes', async () => {
    const { discord, begin } = await start();
    const [prompt, late] = [begin(), begin()];
    expect((await prompt.edit(hello)).code).toBe(10015);
    await prompt.answer(5);
    expect((await prompt.answer(9, modal)).code).toBe(40060);
    discord.skewMs = 3000;
    expect((await late.answer(4, hello)).code).toBe(10062);
    expect((await prompt.edit(hello)).status).toBe(200);
    discord.skewMs = 15 * 60_000;
    expect((await prompt.edit(hello)).code).toBe(50027);
  });

  test('with_response returns the message; visibility is fixed; mentions ping unless told not to', async () => {
    const { begin } = await start();
    const [deferred, loud, quiet] = [begin(), begin(), begin()];
    await deferred.answer(5);
    expect((await deferred.followUp({ ...hello, flags: 64 })).flags).toBe(0);
    expect((await loud.answer(4, { content: '<@7>' }, '?with_response=true')).resource.message.content).toBe(
      '<@7>',
    );
    await quiet.answer(4, { content: '<@7>', allowed_mentions: { parse: [] } });
    expect([(await loud.outcome).message.pinged, (await quiet.outcome).message.pinged]).toEqual([['7'], []]);
  });

  test('follow-ups are rate limited, and callbacks are not', async () => {
    const { begin } = await start();
    const interactions = range(60).map(() => begin());
    const statuses = async (requests) => new Set((await Promise.all(requests)).map(({ status }) => status));
    expect(await statuses(interactions.map(({ answer }) => answer(4, hello)))).toEqual(new Set([204]));
    expect(await statuses(range(12).map(() => interactions[0].followUp(hello)))).toEqual(new Set([200, 429]));
  });
});

test('commands need the token, good names, and their Entry Point kept', async () => {
  const { call, register } = await start();
  expect((await call('GET', '/gateway/bot')).status).toBe(401);
  expect((await register([{ name: 'Bad Name', description: 'a' }])).code).toBe(50035);
  await register([{ type: 4, name: 'launch', description: 'a' }]);
  expect((await register([])).code).toBe(50240);
});

describe('follow-ups', () => {
  const ping = { content: '<@7>' };
  const pingsIn = (discord) => discord.messages.visibleTo(user, SERVER.channelId).map(({ pinged }) => pinged);

  test.each([
    ['command', 4],
    ['component', 7],
  ])('a %s answered with callback %i can be followed up, and its original deleted', async (kind, type) => {
    const { discord, begin } = await start();
    const { answer, followUp, remove } = begin(kind);
    await answer(type, hello);
    await followUp(ping);
    expect(pingsIn(discord)).toEqual([[], ['7']]);
    expect(await remove()).toEqual({ status: 204 });
    expect(pingsIn(discord)).toEqual([['7']]);
    expect((await remove()).code).toBe(10008);
  });

  test('filling in a deferred reply, editing it and mentioning in private ping nobody', async () => {
    const { discord, begin } = await start();
    const { answer, followUp, edit } = begin();
    await answer(5);
    await followUp(ping);
    await edit(ping);
    await followUp({ ...ping, flags: 64 });
    await followUp(ping);
    expect(pingsIn(discord)).toEqual([[], [], ['7']]);
  });

  test.each([
    [{ userInstallOnly: true }, 40094],
    [{}, undefined],
  ])('the sixth in a server with %j meets error %s', async (traits, code) => {
    const { discord, begin } = await start();
    const { answer, followUp } = begin('command', false, { ...SERVER, ...traits });
    await answer(4, hello);
    for (const _ of range(5)) expect((await followUp(hello)).status).toBe(200);
    discord.skewMs = 2000;
    expect((await followUp(hello)).code).toBe(code);
  });

  test('a server that denies external apps makes every answer private', async () => {
    const { discord, begin } = await start();
    for (const type of [4, 5]) {
      const { answer, followUp } = begin('command', false, { ...SERVER, forcesPrivate: true });
      await answer(type, hello);
      await followUp(hello);
    }
    const messages = discord.messages.visibleTo(user, SERVER.channelId);
    expect(messages.map(({ ephemeral }) => ephemeral)).toEqual([true, true, true]);
  });
});

test('localised descriptions are checked, kept, and listed only on request', async () => {
  const { discord, call, register } = await start();
  const named = (description_localizations) => ({ name: 'a', description: 'a', description_localizations });
  const withOption = (texts) => ({ ...named(), options: [{ type: 3, ...named(texts) }] });
  for (const bad of [{ es: 'a' }, { de: '' }, { de: long(101) }]) {
    for (const command of [named(bad), withOption(bad)]) expect((await register([command])).code).toBe(50035);
  }
  const texts = { 'es-419': long(100) };
  const command = { ...withOption(texts), description_localizations: texts };
  await register([command]);
  const list = (query) =>
    call('GET', `/applications/${APPLICATION_ID}/commands${query}`, undefined, {
      Authorization: `Bot ${discord.token}`,
    });
  expect((await list('?with_localizations=true'))[0]).toEqual(expect.objectContaining(command));
  expect(JSON.stringify(await list(''))).not.toMatch('localizations');
});

test('a button with no label goes by its emoji, and a link cannot be pressed', async () => {
  const { discord } = await start();
  const controls = rows([{ type: 2, style: 1, custom_id: 'die', emoji: { name: '🎲' } }, link]);
  const message = discord.messages.post({ channelId: SERVER.channelId, invoker: user }, controls);
  const player = new ScriptedPlayer(discord, user, SERVER);
  expect(labelsOf(message)).toEqual(['🎲', 'a']);
  expect(() => player.press('a', message)).toThrow('is a link');
  void player.press('🎲', message);
  expect(player.latest.act.data.custom_id).toBe('die');
});

test.runIf(hasOpenApi)('the OpenAPI check tells a bad body from a good one', () => {
  const errorsFor = (data) =>
    openApiErrors({ method: 'POST', path: '/interactions/1/a/callback', body: { type: 4, data } });
  expect(errorsFor(rows([button(1)]))).toEqual([]);
  expect(errorsFor(rows([button(1, long(81))]))).toHaveLength(1);
});
