import { describe, expect, test } from 'vitest';
import { errors } from '../../src/stand-in/api-error.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { duelIn } from '../support/duelling.js';
import { followUp, pressSquare, winDaily } from '../support/play.js';
import { startRace } from '../support/racing.js';
import { startTable } from '../support/table.js';

/** Has Discord take the next callback, and never respond to it. */
function stallOnce({ faults }) {
  faults.next = ({ path }) => {
    if (!path.includes('/callback')) return undefined;
    faults.next = undefined;
    return { stallsMs: 60_000 };
  };
}

test.each(['rateLimited', 'sharedLimit', 'resourceLimit'])(
  '%s on webhooks alone holds up no callback',
  async (limit) => {
    const table = await startTable();
    const race = await startRace(table);
    table.faults.next = ({ path }) => path.includes('/webhooks/') && { error: errors[limit](60) };
    await race.join(table.player);
    await expect.poll(() => table.logs.join('')).toMatch('Could not redraw');
    const bystander = table.newPlayer();
    await bystander.command('missiles');
    expect([(await bystander.press('x 1')).kind, table.bot.isBanned]).toEqual(['updated', false]);
  },
);

test('a racer who joins after a restart gets their board once the limit on follow-ups has passed', async () => {
  const table = await startTable();
  const race = await startRace(table);
  await table.restart();
  table.discord.rest.webhooksLimitedUntil = performance.now() + 1500;
  const racer = table.newPlayer();
  await race.join(racer);
  expect(labelsOf(await followUp(table.discord, racer, /one try/))).toEqual(['Start']);
  await expect.poll(() => textOf(race.message())).toMatch(racer.user.username);
});

test('a follow-up that is limited for longer than its token lasts is logged', async () => {
  const table = await startTable();
  const race = await startRace(table);
  await table.restart();
  table.discord.rest.webhooksLimitedUntil = performance.now() + 3_600_000;
  void race.join(table.newPlayer());
  await expect.poll(() => table.logs.join('')).toMatch('did not take an answer');
});

test('a table whose redraw is refused for its content is redrawn later, and that is logged', async () => {
  const table = await startTable();
  const race = await startRace(table);
  table.faults.next = ({ method }) => {
    if (method !== 'PATCH') return undefined;
    table.faults.next = undefined;
    return { error: errors.blocked() };
  };
  await race.join(table.newPlayer());
  await expect.poll(() => textOf(race.message())).toMatch('player2');
  expect(table.logs.join('').match(/Could not redraw/g)).toHaveLength(1);
});

describe('an answer whose response times out counts as seen', () => {
  test.each([true, false])('it earns no fresh clock (the message can be found: %s)', async (canFind) => {
    const table = await startTable();
    const { player, clock, saved, discord } = table;
    stallOnce(table);
    if (!canFind) discord.rest.down = /webhooks/;
    await player.command('radar', { daily: true });
    await table.idle();
    discord.rest.down = undefined;
    clock.time += 60_000;
    await player.command('radar', { daily: true });
    for (const square of (await saved(player, 'radar', 'daily')).deal.buildings)
      await pressSquare(player, square);
    expect(textOf(player.message)).toMatch('1:00.0');
  });

  test('it starts no second race, and shares once', async () => {
    const table = await startTable();
    const sharer = table.newPlayer();
    await winDaily(table, sharer);
    const end = sharer.message;
    stallOnce(table);
    const { deals } = await startRace(table);
    stallOnce(table);
    await sharer.press('Share', end);
    await table.idle();
    table.clock.time += 60_000;
    expect(textOf((await sharer.press('Share', end)).message)).toMatch('shared that already');
    expect((await startRace(table)).deals).toEqual(deals);
  });
});

test('in Treasure Hunt, a column that is pressed out of turn is not kept, and the row press asks for one', async () => {
  const table = await startTable();
  const players = [table.player, table.newPlayer()];
  const { message } = await players[0].command('treasurehunt', { opponent: players[1].user });
  await players[1].press('Accept', message);
  const duel = duelIn(table, message, players);
  const [first, second] = [duel.mover(), duel.waiter()];
  const press = (player, button) => player.press(labelsOf(duel.message())[button], duel.message());
  await press(second, 3);
  await press(first, 8 + 2);
  expect(textOf((await press(second, 8 + 4)).message)).toMatch('Pick a column first');
  expect((await duel.stored()).moves).toHaveLength(1);
  await press(second, 3);
  await press(second, 8 + 4);
  expect((await duel.stored()).moves[1]).toEqual(second === players[0] ? [3, -3] : [-4, 4]);
});

/** A Treasure Hunt with one move, and a copy of its first board that could not be removed. */
async function outdatedCopy(table) {
  const { player } = table;
  const old = (await player.command('treasurehunt', { size: 8 })).message;
  await table.restart();
  await player.command('treasurehunt');
  await player.press('→ 2');
  await player.press('↑ 2');
  return old;
}

test.each([true, false])(
  'two taps on an outdated copy spend nothing (rows have ids: %s)',
  async (returnsRowIds) => {
    const table = await startTable();
    const { player, discord, logs } = table;
    discord.returnsRowIds = returnsRowIds;
    const old = await outdatedCopy(table);
    expect(textOf((await player.press('↑ 4', old)).message)).toMatch('Outdated');
    const { message } = await player.press('↑ 5', old);
    expect([fieldOf(message, 'Moves'), textOf(message)]).toEqual([
      '1',
      expect.stringContaining('Pick a column'),
    ]);
    await player.press('→ 1');
    expect(fieldOf((await player.press('↑ 1')).message, 'Moves')).toBe('2');
    expect(logs.filter((line) => line.includes('rows’ ids'))).toHaveLength(returnsRowIds ? 0 : 1);
  },
);
