import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { BOT } from '../../src/stand-in/entities.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { duelIdOf, duelIn, startDuel } from '../support/duelling.js';
import { pressOldButton } from '../support/old-button.js';
import { DM, SERVER } from '../support/places.js';
import { highlighted } from '../support/play.js';
import { rowsIn, startTable } from '../support/table.js';

const MINUTE = 60_000;
const DAY = 86_400_000;
const privately = (text) => ({ ephemeral: true, content: expect.stringMatching(text) });

test('a challenge pings its opponent alone, once, and only they can answer it', async () => {
  const { player, newPlayer, discord } = await startTable();
  const [friend, other] = [newPlayer(), newPlayer()];
  player.user.nick = `@everyone <@${other.user.id}>`;
  const { message } = await player.command('missiles', { opponent: friend.user });
  expect([message.pinged, labelsOf(message)]).toEqual([[friend.user.id], ['Decline', 'Cancel', 'Accept']]);
  expect(message.content).toMatch('`@everyone <@40000…`');
  const again = (await player.command('missiles', { opponent: friend.user })).message;
  expect([again.pinged, duelIdOf(again)]).toEqual([[], duelIdOf(message)]);
  const copy = discord.messages.post(message, message);

  for (const [who, label] of [
    [player, 'Accept'],
    [player, 'Decline'],
    [friend, 'Cancel'],
    [other, 'Accept'],
    [other, 'Cancel'],
  ])
    expect((await who.press(label, again)).message.ephemeral).toBe(true);
  expect((await friend.press('Decline', copy)).message).toMatchObject({
    components: [],
    content: expect.stringMatching('declined'),
  });
  await expect.poll(() => textOf(discord.messages.get(again.id))).toMatch('declined');
});

test('what cannot be a duel is refused in private, with the reason', async () => {
  const { player, newPlayer } = await startTable();
  const { user } = newPlayer();
  const refusal = async (options) => (await player.command('missiles', options)).message;
  expect(await refusal({ opponent: player.user })).toMatchObject(privately('yourself'));
  expect(await refusal({ opponent: { ...user, bot: true } })).toMatchObject(privately('Other bots'));
  for (const more of [{ x: 1, y: 1 }, { daily: true }])
    expect(await refusal({ opponent: user, ...more })).toMatchObject(privately('nothing else'));
  player.place = DM;
  expect(await refusal({ opponent: user })).toMatchObject(privately('Nobody else can see'));
  player.place = { ...SERVER, userInstallOnly: true, forcesPrivate: true };
  expect(await refusal({ opponent: user })).toMatchObject(privately('keeps my answers private'));
});

test('a challenge lapses after a day', async () => {
  const { player, newPlayer, clock } = await startTable();
  const friend = newPlayer();
  const { message } = await player.command('missiles', { opponent: friend.user });
  clock.time += DAY;
  expect(textOf((await friend.press('Accept', message)).message)).toMatch('lapsed');
  expect((await player.command('missiles', { opponent: friend.user })).message.pinged).toHaveLength(1);
});

test('nobody can be pinged again and again, even by someone who deletes their data', async () => {
  const { player, newPlayer, clock, discord } = await startTable();
  const { user } = newPlayer();
  const pings = [];
  for (const minutes of [0, 5, 5, 10, 60, 24 * 60]) {
    clock.time += minutes * MINUTE;
    const { message } = await player.command('missiles', { opponent: user });
    pings.push(message.pinged.length);
    if (message.ephemeral) expect(message.content).toMatch('only so often');
    await pressOldButton(discord, player, `missiles:erase:${player.user.id}:::`, true);
  }
  expect(pings).toEqual([1, 0, 1, 1, 0, 1]);
});

test('three challenges may wait, and six may be sent in ten minutes', async () => {
  const { player, newPlayer } = await startTable();
  const send = async () => (await player.command('missiles', { opponent: newPlayer().user })).message;
  for (const _ of range(2)) {
    const waiting = [await send(), await send(), await send()];
    expect(await send()).toMatchObject(privately('3 challenges waiting'));
    for (const message of waiting) await player.press('Cancel', message);
  }
  expect(await send()).toMatchObject(privately('a lot of challenges'));
});

test('a double click on Duel posts once, a later post gets a new day, and open challenges have a rate', async () => {
  const { player, newPlayer, clock } = await startTable();
  await player.command('missiles');
  const menu = (await player.press('Menu')).message;
  const clicks = await Promise.all([1, 2].map(() => player.press('Duel', menu)));
  expect(clicks.map(({ message }) => message.ephemeral)).toEqual([false, true]);
  const post = async () => (await player.command('missiles', { opponent: BOT })).message;
  clock.time += DAY - MINUTE;
  const again = await post();
  clock.time += 2 * MINUTE;
  expect(labelsOf((await newPlayer().press('Accept', again)).message)).toContain('Resign');

  for (const _ of range(12)) await player.press('Cancel', await post());
  expect(await post()).toMatchObject(privately('a lot of challenges'));
});

test('picking a bot whose duel is under way shows that duel, and withdraws the challenge', async () => {
  const { player } = await startTable();
  const post = async () => (await player.command('missiles', { opponent: BOT })).message;
  const first = (await player.press('Easy bot', await post())).message;
  await player.press('x 3', first);
  const offer = await post();
  const resumed = (await player.press('Easy bot', offer)).message;
  expect([duelIdOf(resumed), highlighted(resumed)]).toEqual([duelIdOf(first), []]);
  expect(duelIdOf(await post())).not.toBe(duelIdOf(offer));
});

test('eight people pressing Accept start one duel', async () => {
  const { player, newPlayer, path } = await startTable();
  await player.command('missiles');
  await player.press('Menu');
  const { message } = await player.press('Duel');
  expect([message.pinged, message.ephemeral]).toEqual([[], false]);
  const outcomes = await Promise.all(range(8).map(() => newPlayer().press('Accept', message)));
  expect(outcomes.filter(({ kind }) => kind === 'updated')).toHaveLength(1);
  expect(outcomes.filter((outcome) => /been taken/.test(outcome.message.content))).toHaveLength(7);
  expect(rowsIn(path).filter(({ key }) => /^(duel|pair):/.test(key))).toHaveLength(2);
});

test.each([0, 1])('Accept racing Cancel has one outcome, which the message shows (%i)', async (first) => {
  const { player, newPlayer, discord, path } = await startTable();
  const friend = newPlayer();
  const { message } = await player.command('missiles', { opponent: friend.user });
  const presses = [() => friend.press('Accept', message), () => player.press('Cancel', message)];
  await Promise.all([presses[first](), presses[1 - first]()]);
  const { phase } = JSON.parse(rowsIn(path).find(({ key }) => key.startsWith('duel:')).value).value;
  expect(textOf(discord.messages.get(message.id))).toMatch(
    { playing: 'your turn', cancelled: 'withdrawn' }[phase],
  );
});

test('a pair has one duel at a time, which naming either player posts anew', async () => {
  const table = await startTable();
  const { challenger, opponent, message } = await startDuel(table);
  const again = (await opponent.command('missiles', { opponent: challenger.user })).message;
  expect([duelIdOf(again), again.pinged]).toEqual([duelIdOf(message()), []]);
  const open = (await challenger.command('missiles', { opponent: BOT })).message;
  expect((await opponent.press('Accept', open)).message).toMatchObject(privately('only one duel'));
});

test.each(['Easy bot', 'Medium bot', 'Hard bot'])(
  '%s fires in the same answer, and is counted apart',
  async (name) => {
    const table = await startTable();
    const { player, requests } = table;
    const { message } = await player.command('missiles', { opponent: BOT });
    expect((await table.newPlayer().press(name, message)).message.ephemeral).toBe(true);
    await player.press(name, message);
    const duel = duelIn(table, message, [player]);
    while (!duel.isOver()) {
      const [before, { moves }] = [requests.length, await duel.stored()];
      const answer = textOf((await duel.fire(moves.length > 8)).message);
      expect(requests.length - before).toBe(2);
      for (const move of (await duel.stored()).moves.slice(moves.length))
        expect(answer).toMatch(new RegExp(`(hit|miss)\\s${move}`));
    }
    const { opener } = await duel.stored();
    const [first, second] = await Promise.all([1, 2].map(() => player.press('Rematch', duel.message())));
    expect([
      (await duelIn(table, first.message, [player]).stored()).opener,
      second.message.ephemeral,
    ]).toEqual([1 - opener, true]);
    await player.command('missiles');
    await player.press('Menu');
    expect(fieldOf((await player.press('Stats')).message, 'Duels')).toMatch(
      new RegExp(`^${name}: won [01] of 1$`),
    );
  },
);

test('five challenges may wait for one person, however many come at once', async () => {
  const { player, newPlayer } = await startTable();
  const challenge = async () => (await newPlayer().command('missiles', { opponent: player.user })).message;
  const messages = await Promise.all(range(30).map(challenge));
  const posted = messages.filter(({ ephemeral }) => !ephemeral);
  expect([posted.length, messages.at(-1)]).toMatchObject([5, privately('Only 5 challenges')]);
  await player.press('Decline', posted[0]);
  expect((await challenge()).pinged).toEqual([player.user.id]);
});
