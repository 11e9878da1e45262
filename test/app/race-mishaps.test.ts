import { expect, test } from 'vitest';
import { raceSlot, runSlot, tableSlot } from '../../src/app/race/records.js';
import { ApiError, errors } from '../../src/stand-in/api-error.js';
import { labelsOf, textOf } from '../../src/stand-in/player.js';
import { SERVER } from '../support/places.js';
import { followUp } from '../support/play.js';
import { raceIdIn, startRace } from '../support/racing.js';
import { loseStoreReply, put } from '../support/stores.js';
import { startTable } from '../support/table.js';

test('a redraw that fails troubles no racer, and is tried until it is drawn', async () => {
  const table = await startTable();
  const race = await startRace(table);
  table.faults.next = ({ method }) =>
    method === 'PATCH' && { error: new ApiError(500, 0, 'Internal Server Error') };
  expect(textOf(await race.run(table.player))).toMatch('#1 of 1');
  // discord.js sends each try four times.
  await expect
    .poll(() => table.requests.filter(({ method }) => method === 'PATCH').length)
    .toBeGreaterThan(8);
  expect(table.logs.join('').match(/Could not redraw/g)).toHaveLength(1);
  table.faults.next = undefined;
  await expect.poll(() => textOf(race.message())).toMatch('🟩🟩🟩🟩🟩');
});

test('a board that never arrived has not been started', async () => {
  const table = await startTable();
  const { player, faults, logs, clock } = table;
  const race = await startRace(table);
  await race.join(player);
  faults.next = ({ path }) => path.includes('/callback') && { error: errors.unknownInteraction() };
  await player.press('Start');
  expect(logs.join('')).toMatch('did not take');
  faults.next = undefined;
  clock.time += 60_000;
  expect(textOf((await (await race.toLastShot(player, 0, { ms: 4000 }))()).message)).toMatch('0:04.0');
});

test('a Next whose answer is lost after Finish leaves the table and the run agreeing', async () => {
  const table = await startTable({ tolerated: [10062, 10015] });
  const { player: host, store, faults } = table;
  const racer = table.newPlayer();
  const race = await startRace(table);
  const id = raceIdIn(race.message());
  const run = () => store.read(runSlot(id, racer.user.id));
  await race.run(racer, [{}]);
  await host.press('Finish', race.message());
  const next = racer.press('Next');
  const { token } = racer.latest;
  faults.next = ({ path }) => (path.includes(token) ? { delayMs: 3200 } : undefined);
  await expect.poll(async () => (await run()).matches.length).toBe(2);
  await host.press('Yes, finish');
  await next;
  // Stopping waits for the presses in hand.
  await table.bot.stop();
  expect((await store.read(tableSlot(id))).racers[0].boards).toHaveLength(2);
  expect((await run()).matches).toHaveLength(2);
});

test('a Start that is lost late does not take back the board that a second Start showed', async () => {
  const table = await startTable({ tolerated: [10062, 10015] });
  const { player, faults, store } = table;
  const race = await startRace(table);
  const { message } = await race.join(player);
  const first = player.press('Start', message);
  const { token } = player.latest;
  faults.next = ({ path }) => path.includes(token) && { delayMs: 3600 };
  await first;
  await player.press('Start', message);
  await followUp(table.discord, player, /Board 1\/5/);
  await table.bot.stop();
  expect((await store.read(runSlot(raceIdIn(race.message()), player.user.id))).matches).toHaveLength(1);
});

test('a race that nobody saw does not become the next asker’s', async () => {
  const table = await startTable();
  const unseen = table.newPlayer({ ...SERVER, userInstallOnly: true, hidesAnswers: true });
  await unseen.command('radar', { race: true });
  await followUp(table.discord, unseen, /keeps my answers private/);
  const race = await startRace(table);
  expect(labelsOf((await table.player.press('Finish', race.message())).message)).toContain('Race again');
});

test.each([
  ['Yes, finish', [{}]],
  ['Finish', [{}, {}, {}, {}, {}]],
])('everything is redrawn after %s, although the store’s reply to it was lost', async (label, boards) => {
  const table = await startTable();
  const { player: host } = table;
  const racer = table.newPlayer();
  const race = await startRace(table);
  await race.run(racer, boards);
  await expect.poll(() => textOf(race.message())).toMatch('🟩'.repeat(boards.length));
  const { message } =
    label === 'Finish' ? { message: race.message() } : await host.press('Finish', race.message());
  loseStoreReply(table);
  await host.press(label, message);
  for (const shown of [race.message, () => racer.message])
    await expect.poll(() => textOf(shown())).toMatch('player2 won the race');
});

test('a typed move in a race is made once, although the store’s reply to it was lost', async () => {
  const table = await startTable();
  const race = await startRace(table, 'treasurehunt');
  await race.join(table.player).then(() => table.player.press('Start'));
  await table.player.press('Type…');
  loseStoreReply(table);
  expect(textOf((await table.player.submit('up')).message)).toMatch(/Moves\n1.*Pick left/s);
  const { matches } = await table.store.read(runSlot(raceIdIn(race.message()), table.player.user.id));
  expect(matches[0].moves).toEqual([[0, -1]]);
});

test('a board that has been played on is not taken back, whatever Discord says of its Start', async () => {
  const table = await startTable({ tolerated: [10015] });
  const { player, faults, store } = table;
  const race = await startRace(table, 'missiles');
  await race.join(player);
  const slot = runSlot(raceIdIn(race.message()), player.user.id);
  faults.next = ({ path }) =>
    path.includes('/callback') && { delayMs: 300, error: errors.unknownInteraction() };
  void player.press('Start');
  // Another process takes a shot meanwhile.
  await expect.poll(() => store.read(slot)).toBeDefined();
  const run = await store.read(slot);
  await put(store, slot.key, slot.toStored({ ...run, matches: [{ ...run.matches[0], moves: [[1, 1]] }] }));
  await table.bot.stop();
  expect((await store.read(slot)).matches.map(({ moves }) => moves)).toEqual([[[1, 1]]]);
});

test('a race that outlives its hour ended with that hour', async () => {
  const table = await startTable();
  const race = await startRace(table);
  const slot = raceSlot(raceIdIn(race.message()));
  table.clock.time += 5 * 3_600_000;
  await race.join(table.player);
  const { startedAt, endedAt } = await table.store.read(slot);
  expect(endedAt - startedAt).toBe(3_600_000);
});
