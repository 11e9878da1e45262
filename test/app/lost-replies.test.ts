import { expect, test } from 'vitest';
import { ApiError, errors } from '../../src/stand-in/api-error.js';
import { BOT } from '../../src/stand-in/entities.js';
import { labelsOf, textOf } from '../../src/stand-in/player.js';
import { hangUpOnce } from '../support/discord.js';
import { duelIn, startDuel } from '../support/duelling.js';
import { OTHER_SERVER, SERVER } from '../support/places.js';
import { eraseData, followUp, pressSquare, seenBy, winDaily } from '../support/play.js';
import { rowsIn, startTable } from '../support/table.js';

const MINUTE = 60_000;
const DAY = 86_400_000;

/** Has Discord refuse the callback for one press, and waits until the bot has heard so. */
async function lose({ faults, logs }, player, press) {
  const before = logs.length;
  faults.next = ({ path }) => path.includes(player.latest.token) && { error: errors.unknownInteraction() };
  const outcome = press();
  await expect.poll(() => logs.slice(before).join('')).toMatch('did not take');
  player.latest.abandon();
  await outcome;
  const { token } = player.latest;
  faults.next = ({ path }) => path.includes(token) && { error: errors.unknownInteraction() };
}

async function winRadarDaily({ player, saved }, board = player.message) {
  for (const square of (await saved(player, 'radar', 'daily')).deal.buildings)
    await pressSquare(player, square, board);
  return textOf(player.message);
}

/** Each sets the scene, and returns who posts, with which press, and whom that pings. */
const POSTS = {
  async Share(table) {
    const { message } = await winDaily(table, table.player);
    return [table.player, () => table.player.press('Share', message), []];
  },
  async Post(table) {
    await winDaily(table, table.player);
    const { message } = await table.player.press('Leaderboard');
    return [table.player, () => table.player.press('Post', message), []];
  },
  async Duel({ player }) {
    await player.command('missiles');
    const { message } = await player.press('Menu');
    return [player, () => player.press('Duel', message), []];
  },
  async Nudge(table) {
    const duel = await startDuel(table);
    table.clock.time += 5 * MINUTE;
    const [waiter, board] = [duel.waiter(), duel.message()];
    return [waiter, () => waiter.press('Nudge', board), [duel.mover().user.id]];
  },
  async Rematch(table) {
    const duel = await startDuel(table);
    await duel.toMatchPoint(duel.opponent);
    const { message } = await duel.fire(true);
    return [duel.opponent, () => duel.opponent.press('Rematch', message), [duel.challenger.user.id]];
  },
  async 'Rematch with a bot'(table) {
    const { player } = table;
    await player.command('missiles', { opponent: BOT });
    const duel = duelIn(table, (await player.press('Easy bot')).message, [player]);
    while (!duel.isOver()) await duel.fire(true);
    return [player, () => player.press('Rematch', duel.message()), []];
  },
};

test.each(Object.keys(POSTS))(
  '%s can be pressed again after a lost reply, and a double click posts once',
  async (name) => {
    const table = await startTable();
    const [player, press, pinged] = await POSTS[name](table);
    await lose(table, player, press);
    const [first, second] = await Promise.all([press(), press()]);
    expect([first.message.ephemeral, first.message.pinged, second.message.ephemeral]).toEqual([
      false,
      pinged,
      true,
    ]);
  },
);

test.each(Object.keys(POSTS))('%s is not used up when Discord makes its answer private', async (name) => {
  const table = await startTable();
  const [player, press, pinged] = await POSTS[name](table);
  player.place = { ...SERVER, hidesAnswers: true };
  await press();
  expect((await followUp(table.discord, player, /keeps my answers private/)).components).toEqual([]);
  player.place = SERVER;
  expect((await press()).message).toMatchObject({ ephemeral: false, pinged });
});

test('a challenge that was lost pings when it is made again', async () => {
  const table = await startTable();
  const { user } = table.newPlayer();
  const challenge = () => table.player.command('missiles', { opponent: user });
  await lose(table, table.player, challenge);
  expect([(await challenge()).message.pinged, (await challenge()).message.pinged]).toEqual([[user.id], []]);
});

test.each([
  [{ denies: 'SendMessages' }, true],
  [{ denies: 'SendMessagesInThreads', thread: true }, true],
  [{ denies: 'SendMessages', thread: true }, false],
  [{ denies: 'SendMessages', userInstallOnly: false }, false],
])('with %j, a challenge is refused beforehand: %s', async (place, isRefused) => {
  const { newPlayer } = await startTable();
  const player = newPlayer({ ...SERVER, userInstallOnly: true, ...place });
  const { message } = await player.command('missiles', { opponent: newPlayer().user });
  expect(/keeps my answers private/.test(textOf(message))).toBe(isRefused);
});

test('the board shows a resignation whose reply was lost', async () => {
  const table = await startTable();
  const { challenger, message } = await startDuel(table);
  await challenger.press('Resign', message());
  await lose(table, challenger, () => challenger.press('Yes, resign'));
  await expect.poll(() => textOf(message())).toMatch('resigned');
});

test('the recap comes with the next Daily if the first answer of the day is lost', async () => {
  const table = await startTable();
  const { player, clock, discord, logs } = table;
  await winDaily(table, player);
  clock.time += DAY;
  await lose(table, player, () => player.command('missiles', { daily: true }));
  await expect.poll(() => logs.join('').match(/did not take/g)).toHaveLength(2);
  const recaps = () => seenBy(discord, player).filter((message) => /Yesterday/.test(textOf(message)));
  await expect
    .poll(() => table.newPlayer().command('missiles', { daily: true }).then(recaps))
    .toHaveLength(1);
});

test('a refused recap does not cost a Radar player their board', async () => {
  const table = await startTable();
  await winDaily(table, table.player);
  table.clock.time += DAY;
  table.faults.next = ({ body }) =>
    /Yesterday/.test(JSON.stringify(body)) && { error: new ApiError(400, 200_000, 'Blocked') };
  const { message } = await table.player.command('radar', { daily: true });
  expect([message.ephemeral, labelsOf(message).length]).toEqual([true, 25]);
});

test('the clock does not run for a board that never arrived', async () => {
  const table = await startTable();
  const { player, clock, saved } = table;
  await lose(table, player, () => player.command('radar', { daily: true }));
  await expect.poll(async () => (await saved(player, 'radar', 'daily'))?.startedAt).toBe(undefined);
  clock.time += 10 * MINUTE;
  await player.command('radar', { daily: true });
  clock.time += 7000;
  expect(await winRadarDaily(table)).toMatch('Time: 0:07');
});

test('an answer that is lost late does not stop the clock of the board that came in its place', async () => {
  const table = await startTable({ tolerated: [10062] });
  const { player, clock, faults, logs } = table;
  const first = player.command('radar', { daily: true });
  const { token } = player.latest;
  faults.next = ({ path }) => path.includes(token) && { delayMs: 3600 };
  await first;
  await player.command('radar', { daily: true });
  await followUp(table.discord, player, /Radar · Daily/);
  await expect.poll(() => logs.join('')).toMatch('did not take');
  clock.time += 10 * MINUTE;
  expect(await winRadarDaily(table)).toMatch('Time: 10:00.0');
});

test('the time that the recap takes is not on the clock of the player who brings it', async () => {
  const table = await startTable();
  const { player, clock, faults, discord } = table;
  await winDaily(table, table.newPlayer());
  clock.time += DAY;
  faults.next = ({ body }) => {
    if (/Yesterday/.test(JSON.stringify(body))) clock.time += 900;
  };
  await player.command('radar', { daily: true });
  const board = await followUp(discord, player, /Radar · Daily/);
  clock.time += 7000;
  expect(await winRadarDaily(table, board)).toMatch('Time: 0:07.0');
});

test('the clock of a board behind the recap is not restarted once its player has moved', async () => {
  const table = await startTable();
  const { player, clock, faults, discord, saved } = table;
  await winDaily(table, table.newPlayer());
  clock.time += DAY;
  const startedAt = clock.time;
  // The board is shown at once, and the bot hears so only after the first shot.
  faults.next = ({ path, body }) =>
    path.includes('/webhooks/') && /Radar · Daily/.test(JSON.stringify(body)) && { stallsMs: 2000 };
  void player.command('radar', { daily: true });
  const board = await followUp(discord, player, /Radar · Daily/);
  faults.next = undefined;
  clock.time += 7000;
  await pressSquare(player, (await saved(player, 'radar', 'daily')).deal.buildings[0], board);
  await table.idle();
  expect(await saved(player, 'radar', 'daily')).toMatchObject({ startedAt, moves: { length: 1 } });
});

test('a ping that may not have arrived does not count towards Claim win', async () => {
  const table = await startTable();
  const duel = await startDuel(table);
  table.clock.time += 5 * MINUTE;
  table.discord.rest.down = /^\/(interactions|webhooks)/;
  await duel.waiter().press('Nudge', duel.message());
  await table.idle();
  expect((await duel.stored()).nudge).toEqual({ at: table.clock.time, hasPinged: false });
});

test('an edit that waited out a rate limit does not overwrite a newer board', async () => {
  const table = await startTable();
  const { player, store, faults, requests } = table;
  await player.command('missiles');
  await player.press('x 1');
  // A slow store has the first shot deferred, so that its board goes by webhook.
  const { swap } = store.backend;
  store.backend.swap = async (swaps) => {
    store.backend.swap = swap;
    await expect.poll(() => player.latest.callback?.type).toBe(6);
    return store.backend.swap(swaps);
  };
  const isEdit = ({ method }) => method === 'PATCH';
  faults.next = (request) => isEdit(request) && { error: errors.rateLimited(1) };
  void player.press('y 1');
  await expect.poll(() => requests.some(isEdit)).toBe(true);
  await player.press('y 2');
  faults.next = undefined;
  await table.redrawn();
  expect(textOf(player.message)).toMatch('48 left');
});

test('the clock does not run for a board that was refused behind the recap', async () => {
  const table = await startTable();
  const { player, clock, faults } = table;
  await winDaily(table, table.newPlayer());
  clock.time += DAY;
  faults.next = ({ path }) => path.includes('/webhooks/') && { error: errors.unknownWebhook() };
  await player.command('radar', { daily: true });
  faults.next = undefined;
  clock.time += 10 * MINUTE;
  await player.command('radar', { daily: true });
  clock.time += 7000;
  expect(await winRadarDaily(table)).toMatch('Time: 0:07.0');
});

test('a board whose response was lost is still the one live board', async () => {
  const table = await startTable({ tolerated: [40060] });
  const { player, discord } = table;
  await player.command('missiles');
  hangUpOnce(table);
  const { message } = await player.command('missiles');
  await expect.poll(() => seenBy(discord, player).map(({ id }) => id)).toEqual([message.id]);
});

test('a challenge that was made private pings later, although the response that said so was lost', async () => {
  const table = await startTable({ tolerated: [40060] });
  const { player } = table;
  const { user } = table.newPlayer();
  player.place = { ...SERVER, hidesAnswers: true };
  hangUpOnce(table);
  await player.command('missiles', { opponent: user });
  player.place = SERVER;
  expect((await player.command('missiles', { opponent: user })).message.pinged).toEqual([user.id]);
});

test('a challenge that nobody saw gives way to the other player’s', async () => {
  const table = await startTable();
  const { player, clock } = table;
  const rival = table.newPlayer();
  await lose(table, player, () => player.command('missiles', { opponent: rival.user }));
  clock.time += MINUTE;
  const { message } = await rival.command('missiles', { opponent: player.user });
  expect(message.pinged).toEqual([player.user.id]);
  expect(labelsOf((await player.press('Accept', message)).message)).toContain('Resign');
});

test('a follow-up that may have been posted is not posted again', async () => {
  const table = await startTable();
  const duel = await startDuel(table);
  table.clock.time += 5 * MINUTE;
  // After a restart the callback renews the board, and so the nudge is a follow-up.
  await table.restart();
  table.faults.next = ({ path, method }) =>
    method === 'POST' && path.includes('/webhooks/') && { errorAfter: errors.unavailable() };
  await duel.waiter().press('Nudge', duel.message());
  await table.restart();
  expect(seenBy(table.discord, duel.waiter()).filter(({ ephemeral }) => ephemeral)).toEqual([]);
});

test('Play whose response is lost leaves the board showing, and not the menu', async () => {
  const table = await startTable({ tolerated: [40060] });
  await table.player.command('treasurehunt');
  hangUpOnce(table);
  await table.player.press('Play');
  await table.redrawn();
  expect(labelsOf(table.player.message)).toContain('Give up');
});

test('a Share that is taken back leaves no result that a deletion would miss', async () => {
  const table = await startTable();
  const { player } = table;
  const { message } = await winDaily(table, player);
  player.place = { ...OTHER_SERVER, hidesAnswers: true };
  await player.press('Share', message);
  await table.idle();
  player.place = SERVER;
  await eraseData(player);
  expect(JSON.stringify(rowsIn(table.path))).not.toContain(player.user.id);
});
