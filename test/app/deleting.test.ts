import { expect, test, vi } from 'vitest';
import { forgetPlayer } from '../../src/app/deletion/forget.js';
import { range } from '../../src/core/grid.js';
import { textOf } from '../../src/stand-in/player.js';
import { eraseData, winDaily } from '../support/play.js';
import { rowsIn, startTable } from '../support/table.js';

const DAY = 86_400_000;

test('a deletion that is cut short is finished by the next start', async () => {
  const table = await startTable();
  const { player, store, path, clock } = table;
  const other = table.newPlayer();
  for (const _ of range(4)) {
    for (const one of [player, other]) await winDaily(table, one);
    clock.time += DAY;
  }
  const daysWith = ({ user }) =>
    rowsIn(path).filter(({ key, value }) => key.startsWith('results:') && value.includes(user.id));
  const read = store.getUntracked.bind(store);
  const spy = vi
    .spyOn(store, 'getUntracked')
    .mockImplementation((...asked) =>
      daysWith(player).length === 2 ? new Promise(() => {}) : read(...asked),
    );
  void eraseData(player);
  await expect.poll(() => daysWith(player)).toHaveLength(2);
  spy.mockRestore();

  await table.restart();
  await expect.poll(() => JSON.stringify(rowsIn(path))).not.toContain(player.user.id);
  expect(daysWith(other)).toHaveLength(4);
});

test('one player’s deletion does not renew a challenge beyond the reach of the other’s', async () => {
  const { player, newPlayer, clock, path } = await startTable();
  await player.command('missiles', { opponent: newPlayer().user });
  clock.time += 29 * DAY;
  expect(textOf(await eraseData(player))).toMatch('deleted');
  const { expires } = rowsIn(path).find(({ key }) => key.startsWith('duel:'));
  expect(expires - clock.time).toBeLessThanOrEqual(DAY);
});

test('a deletion that cannot be recorded holds up no other, and takes nothing from a player who comes back', async () => {
  const table = await startTable();
  const { path, clock, bot, newPlayer } = table;
  const { withdrawals } = bot.wiring.app.deps;
  const [first, second] = [newPlayer(), newPlayer()];
  const recorded = [];
  withdrawals.recordDeletion = () => Promise.reject(new Error('read-only'));
  for (const player of [first, second]) await winDaily(table, player);
  clock.time += DAY;
  for (const player of [first, second]) await eraseData(player);
  const results = () => rowsIn(path).filter(({ key }) => key.startsWith('results:'));
  expect(results()).toEqual([]);

  await winDaily(table, first);
  withdrawals.recordDeletion = async (user) => void recorded.push(user);
  await bot.wiring.app.resume();
  await expect.poll(() => recorded).toEqual([first.user.id, second.user.id]);
  expect(results()).toHaveLength(1);
});

test('a deletion that is finished late says so, and takes only the results from before it', async () => {
  const table = await startTable();
  const { player, path, clock, bot } = table;
  await winDaily(table, player);
  const failing = vi
    .spyOn(bot.wiring.app.deps.withdrawals, 'withdrawFrom')
    .mockRejectedValue(new Error('down'));
  expect((await eraseData(player)).content).toMatch('places will follow');
  for (const _ of range(2)) {
    clock.time += DAY;
    await winDaily(table, player, 11);
  }
  failing.mockRestore();
  await bot.wiring.app.resume();
  const shots = () =>
    rowsIn(path).flatMap(({ key, value }) =>
      key.startsWith('results:') ? JSON.parse(value).value.entries[0][1] : [],
    );
  await expect.poll(shots).toEqual([11, 11]);
});

test('the operator’s forget, with a clock that is behind, dates the deletion no earlier than the player’s record', async () => {
  const table = await startTable();
  const { player, clock, bot } = table;
  const { deps } = bot.wiring.app;
  const began = clock.time;
  await winDaily(table, player);
  const recorded = vi.fn();
  deps.withdrawals.recordDeletion = recorded;
  clock.time -= DAY;
  await forgetPlayer(deps, player.user.id);
  expect(recorded).toHaveBeenCalledWith(player.user.id, began);
});
