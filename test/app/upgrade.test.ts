import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ScriptedPlayer, textOf } from '../../src/stand-in/player.js';
import { SERVER } from '../support/places.js';
import { rowsIn, startTable } from '../support/table.js';

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));
const TROUBLE = /don’t know|can’t read (a|part)|Outdated|went wrong|replaced|someone else/;

/** A table whose store can be put back to these rows, and a way to press a button that was posted with them. */
async function tableWith(rows) {
  const table = await startTable();
  const { discord, store, path } = table;
  const reset = () => {
    const now = Object.fromEntries(rowsIn(path).map(({ key, value }) => [key, value]));
    // The fixture's expiries would pass one day.
    const next = (key) => rows[key]?.replace(/,"expires":\d+\}$/, '}');
    return store.backend.swap(
      Object.keys({ ...now, ...rows }).map((key) => ({ key, expected: now[key], next: next(key) })),
    );
  };
  const press = (id, custom_id, isPrivate = false) => {
    const player = new ScriptedPlayer(discord, { id, username: 'player' }, SERVER);
    const origin = { channelId: SERVER.channelId, invoker: player.user };
    const message = discord.messages.post(origin, { content: 'An old message', flags: isPrivate ? 64 : 0 });
    return player.act('component', { component_type: 2, custom_id }, message);
  };
  await reset();
  return { ...table, reset, press };
}

test('a record in format 1 opens whole, and the buttons posted with it work', async () => {
  const { record: text, user, buttons } = fixture('format-1');
  const { press, reset, record } = await tableWith({ [`player:${user}`]: text });
  expect(textOf((await press(user, buttons.hunt['↑ 1'])).message)).toMatch(/Moves\n2.*at C5/s);
  expect((await record({ user: { id: user } })).games.missiles).toMatchObject(
    JSON.parse(text).value.games.missiles,
  );
  expect(textOf((await press(user, buttons.missiles['y 0'])).message)).toMatch(/47 left.*at 5,0/s);
  for (const id of Object.values(buttons).flatMap(Object.values)) {
    await reset();
    const { modal, message } = await press(user, id);
    expect(modal?.title ?? textOf(message)).not.toMatch(TROUBLE);
  }
});

test('a store in format 2 opens whole', async () => {
  const { rows, messages } = fixture('format-2');
  const { press, store } = await tableWith(rows);
  const shown = async (name, label) => {
    const { owner, controls, ephemeral } = messages[name];
    return textOf((await press(owner, controls[label], ephemeral)).message);
  };
  const key = `player:${messages.missilesBoard.owner}`;
  await shown('missilesBoard', 'x 5');
  await shown('missilesMenu', 'Text board');
  const stored = JSON.parse(await store.backend.adapter.get(key)).value;
  expect(stored).toMatchObject({ version: 3, games: JSON.parse(rows[key]).value.games });

  expect(await shown('missilesBoard', 'y 0')).toMatch(/assisted.*47 left.*at 5,0/s);
  expect(await shown('dailyBoard', '↑ 1')).toMatch(/Daily 15 Jan.*Moves\*\* 2.*at A4/s);
  expect(await shown('huntEnd', 'Review')).toMatch('Won in 10 moves');
  expect(await shown('dailyEnd', 'Stats')).toMatch(/Played\*\* 3.*12 shots.*streak\*\* 3 days/s);
  expect(await shown('dailyEnd', 'Leaderboard')).toMatch(
    /#1.*12 shots.*#2.*lost.*3 wins, average 20.7.*1 win, average 15/s,
  );
  const deleted = await press(messages.stats.owner, messages.share.controls['Play today’s Daily']);
  expect(textOf(deleted.message)).toMatch('had your try');
});

test('every button posted with format 2 works', async () => {
  const { rows, messages } = fixture('format-2');
  const { press, reset } = await tableWith(rows);
  for (const { owner, controls, ephemeral } of Object.values(messages)) {
    for (const [label, id] of Object.entries(controls).filter(([one]) => one !== 'select')) {
      await reset();
      const { modal, message } = await press(owner, id, ephemeral);
      expect(modal?.title ?? textOf(message), label).not.toMatch(TROUBLE);
    }
  }
});
