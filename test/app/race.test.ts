import { expect, test } from 'vitest';
import { tableSlot } from '../../src/app/race/records.js';
import { range } from '../../src/core/grid.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { winningRoute } from '../support/boards.js';
import { DM, SERVER } from '../support/places.js';
import { boardOf, giveUp, salvo, seenBy, visit } from '../support/play.js';
import { raceIdIn, raceIn, startRace } from '../support/racing.js';
import { hasRedis, lossyRelay, redisForTest } from '../support/stores.js';
import { rowsIn, startTable } from '../support/table.js';

const HOUR = 3_600_000;
const clean = (ms) => range(5).map(() => ({ ms }));
const linesOf = (message) =>
  boardOf(message)
    .split('\n')
    .filter((line) => /^\*\*/.test(line));
const racersIn = async ({ store }, race) => (await store.read(tableSlot(raceIdIn(race.message())))).racers;

async function raceStatsOf(player, game = 'radar') {
  await player.command(game);
  const stats = await player.act(
    'component',
    { component_type: 2, custom_id: `${game}:stats:${player.user.id}:::` },
    player.message,
  );
  return fieldOf(stats.message, 'Races');
}

test('a Radar race is ranked, finished, reviewed, counted and run again', async () => {
  const table = await startTable();
  const host = table.player;
  const [tied, careless, unlucky, slow, idle] = range(5).map(() => table.newPlayer());
  const race = await startRace(table);
  await race.run(unlucky, clean(1100).with(1, { misses: 3 }));
  await race.run(careless, clean(1100).with(0, { ms: 1100, misses: 1 }));
  await race.run(slow, [{ ms: 1300 }]);
  await race.join(idle);
  await race.run(host, clean(1000));
  table.clock.time += 60_000;
  const last = await race.run(tied, clean(1019));
  expect(textOf(last)).toMatch(/#1 of 6 so far.*player1.*player2[^\n]*\(you\)/s);
  await expect
    .poll(() => linesOf(race.message()))
    .toEqual([
      '**#1** player1 🟩🟩🟩🟩🟩 25 shots · 0:05.0',
      '**#1** player2 🟩🟩🟩🟩🟩 25 shots · 0:05.0',
      '**#3** player3 🟩🟩🟩🟩🟩 26 shots · 0:05.5',
      '**#4** player4 🟩❌🟩🟩🟩 20 shots · 0:04.4',
      '**Still playing**',
      '**#5** player5 🟩⬜⬜⬜⬜ 5 shots · 0:01.3',
    ]);
  expect(boardOf(race.message())).toMatch(/\nplayer6 ⬜⬜⬜⬜⬜$/);

  const own = unlucky.message;
  expect(textOf((await tied.press('Finish', race.message())).message)).toMatch('Only its host');
  expect(textOf((await host.press('Finish', race.message())).message)).toMatch('Not everyone is done');
  await host.press('Yes, finish');
  await expect.poll(() => race.message().content).toBe('🏆 2 racers share the win!');
  expect(linesOf(race.message()).slice(4)).toEqual(['**#5** player5 🟩❌❌❌❌ 5 shots · 0:01.3']);
  await expect.poll(() => textOf(idle.message)).toMatch('share the win');
  await expect.poll(() => labelsOf(table.discord.messages.get(own.id))).toContain('Review 2');
  expect(textOf((await unlucky.press('Review 2')).message)).toMatch(/🏭.*was certain/s);
  table.discord.lenient = true;
  expect([await raceStatsOf(host), await raceStatsOf(slow), await raceStatsOf(idle)]).toEqual([
    'won 1 of 1',
    'won 0 of 1',
    undefined,
  ]);

  const again = await Promise.all([1, 2].map(() => slow.press('Race again', race.message())));
  expect([fieldOf(again[0].message, 'Races won'), again[1].message.ephemeral]).toEqual([
    'player1: 1 · player2: 1',
    true,
  ]);
  expect((await raceIn(table, again[0].message)).deals).not.toEqual(race.deals);
  expect(seenBy(table.discord, host).flatMap(({ pinged }) => pinged)).toEqual([]);
});

test('a lost board is not revealed or reviewed early, and the clock waits between boards and restarts', async () => {
  const table = await startTable();
  const { player } = table;
  const race = await startRace(table);
  expect(textOf(await race.run(player, [{ ms: 2000, misses: 3 }]))).toMatch(/^(?!.*🏭).*You lost/su);
  table.discord.lenient = true;
  const custom_id = `radar:review:${player.user.id}:${raceIdIn(race.message())}-0:::race`;
  expect(
    textOf((await player.act('component', { component_type: 2, custom_id }, player.message)).message),
  ).toMatch('once the race is over');

  table.clock.time += HOUR / 2;
  await table.restart();
  await race.join(player);
  await (await race.toLastShot(player, 1, { ms: 3000 }))();
  await expect.poll(() => linesOf(race.message()).at(-1)).toBe('**#1** player1 ❌🟩⬜⬜⬜ 5 shots · 0:03.0');
  expect((await table.record(player)).games).toEqual({});
});

test('Missiles and Treasure Hunt race on one board, which can be given up', async () => {
  const table = await startTable();
  const { player } = table;
  const quitter = table.newPlayer();
  for (const [game, clues, win] of [
    ['missiles', /marker/i, (deal) => salvo(player, deal.buildings)],
    ['treasurehunt', 'how many of the 8 around it', (deal) => visit(player, 8, winningRoute(deal))],
  ]) {
    const race = await startRace(table, game);
    for (const racer of [player, quitter]) {
      expect(textOf((await race.join(racer)).message)).toMatch(clues);
      await racer.press('Start');
    }
    expect(labelsOf(player.message).slice(16)).toEqual(['Type…', 'Give up']);
    expect(textOf((await giveUp(quitter)).message)).not.toMatch('#1');
    expect(textOf((await win(race.deals[0])).message)).toMatch('#1 of 2 so far');
    expect((await player.press('Finish', race.message())).message.content).toBe('🏆 player1 won the race!');
    await player.press('Review', race.message());
    expect(textOf((await player.press('Review')).message)).toMatch('Won in 10 moves');
    await quitter.press('Review', race.message());
    expect(boardOf((await quitter.press('Review')).message).match(/🏭|💰/g)).toHaveLength(10);
  }
});

test('the running count keeps every winner, and shows the latest first among equals', async () => {
  const table = await startTable();
  const winners = range(12).map(() => table.newPlayer());
  let end;
  for (const winner of [...winners, winners[11]]) {
    const posted = await (end ? winner.press('Race again', end) : winner.command('missiles', { race: true }));
    const race = await raceIn(table, posted.message);
    await race.join(table.player).then(() => table.player.press('Start'));
    await giveUp(table.player);
    await race.join(winner).then(() => winner.press('Start'));
    await salvo(winner, race.deals[0].buildings);
    end = (await winner.press('Finish', race.message())).message;
  }
  expect(fieldOf(end, 'Races won')).toBe(
    'player13: 2 · player12: 1 · player11: 1 · player10: 1 · player9: 1 · …and 7 more',
  );
});

test('a race ends after an hour, by whoever next looks, and a lone racer’s is not counted', async () => {
  const table = await startTable();
  const { player, clock, discord } = table;
  const other = table.newPlayer();
  discord.lenient = true;
  for (const racers of [[player], [player, other]]) {
    const race = await startRace(table);
    await race.run(player, [{}]);
    let late;
    for (const racer of racers.slice(1)) late = await race.join(racer).then(() => race.toLastShot(racer, 0));
    clock.time += HOUR;
    expect(await raceStatsOf(player)).toBe(late && 'won 1 of 1');
    if (late) expect(textOf((await late()).message)).toMatch('player2 ❌❌❌❌❌');
    await expect.poll(() => labelsOf(race.message())).toContain('Race again');
  }
});

test.each([true, false])(
  'a Finish that races a last shot has one outcome (shot first: %s)',
  async (shotFirst) => {
    const table = await startTable();
    const [moderator, racer] = [table.newPlayer(), table.newPlayer()];
    moderator.user.canManageMessages = true;
    const race = await startRace(table);
    await race.run(racer, clean(0).slice(1));
    const shot = await race.toLastShot(racer, 4);
    await moderator.press('Finish', race.message());
    const presses = [shot, shot, () => moderator.press('Yes, finish')];
    await Promise.all((shotFirst ? presses : presses.toReversed()).map((press) => press()));
    const [{ boards }] = await racersIn(table, race);
    expect(boards).toHaveLength(5);
    const strip = `🟩🟩🟩🟩${boards[4].won ? '🟩' : '❌'}`;
    for (const message of [race.message, () => racer.message])
      await expect.poll(() => textOf(message())).toMatch(new RegExp(`won the race.*${strip}`, 's'));
  },
);

test('of 110 who join in crowds, 100 get in, and the table is redrawn at most once in two seconds', async () => {
  const table = await startTable();
  const race = await startRace(table);
  const { id } = race.message();
  const drawnAt = [];
  table.discord.on('change', (changed) => changed === id && drawnAt.push(performance.now()));
  // All at once could miss Discord's three seconds on a machine that other tests keep busy. The benchmark does that.
  const answers = [];
  for (const crowd of [40, 40, 30])
    answers.push(...(await Promise.all(range(crowd).map(() => race.join(table.newPlayer())))));
  expect(answers.filter(({ message }) => /race is full/.test(textOf(message)))).toHaveLength(10);
  await expect.poll(() => textOf(race.message())).toMatch('and 80 more');
  expect(boardOf(race.message()).match(/⬜⬜⬜⬜⬜/g)).toHaveLength(20);
  await table.bot.stop();
  expect(drawnAt.filter((time, index) => time - drawnAt[index - 1] < 1990)).toEqual([]);
  expect(await racersIn(table, race)).toHaveLength(100);
});

test('a channel has one open race of each game, which asking again posts anew, up to a rate', async () => {
  const table = await startTable();
  const { player, discord } = table;
  const first = (await startRace(table)).message();
  const posts = await Promise.all(range(3).map(() => table.newPlayer().command('radar', { race: true })));
  expect(posts.map(({ message }) => raceIdIn(message))).toEqual(range(3).map(() => raceIdIn(first)));
  await expect.poll(() => seenBy(discord, player)).toHaveLength(1);
  for (const _ of range(7)) await player.command('missiles', { race: true });
  expect(textOf((await player.command('missiles', { race: true })).message)).toMatch('a lot of races');
});

test.each([
  [DM, {}, 'Nobody else can see'],
  [{ ...SERVER, userInstallOnly: true, forcesPrivate: true }, {}, 'keeps my answers private'],
  [SERVER, { daily: true }, 'nothing else'],
])('in %j with %j, a race says why it cannot start', async (place, options, reason) => {
  const { newPlayer, path } = await startTable();
  expect(textOf((await newPlayer(place).command('radar', { race: true, ...options })).message)).toMatch(
    reason,
  );
  expect(rowsIn(path)).toEqual([]);
});

test('deleting takes one’s id and name out of every race, and grants no second try', async () => {
  const table = await startTable();
  const { player, path } = table;
  player.user.nick = 'Distinctive';
  const first = await startRace(table);
  await first.run(player);
  const end = (await player.press('Finish', first.message())).message;
  await table.newPlayer().press('Race again', end);
  const open = await startRace(table, 'missiles');
  await open.join(player);
  const board = (await player.press('Start')).message;
  await player.command('treasurehunt');
  for (const label of ['Stats', 'Delete my data', 'Yes, delete']) await player.press(label);

  expect(JSON.stringify(rowsIn(path))).not.toMatch(new RegExp(`${player.user.id}|Distinctive`));
  await expect
    .poll(() => seenBy(table.discord, table.newPlayer()).map(textOf).join())
    .not.toMatch('Distinctive');
  await expect.poll(() => textOf(table.discord.messages.get(board.id))).toBe('You are not in this race.');
  await expect.poll(() => textOf(open.message())).toMatch('A former player');
  expect(textOf(open.message())).not.toMatch('Still playing');
  expect(textOf((await open.join(player)).message)).toMatch('had your try');
  expect(
    rowsIn(path).filter(({ key, expires }) => /^(race|racers|run|track|mark):/.test(key) && expires === null),
  ).toEqual([]);
});

test.runIf(hasRedis)('a join and a last shot whose replies from Redis are lost each count once', async () => {
  const relay = await lossyRelay(await redisForTest());
  const table = await startTable({ redisUrl: relay.url });
  const race = await startRace(table);
  await race.join(table.newPlayer());
  relay.repliesToLose = 1;
  expect(labelsOf((await race.join(table.player)).message)).toEqual(['Start']);
  const shot = await race.toLastShot(table.player, 0);
  relay.repliesToLose = 1;
  expect(labelsOf((await shot()).message)).toEqual(['Next']);
  expect((await racersIn(table, race)).map(({ boards }) => boards.length)).toEqual([0, 1]);
});
