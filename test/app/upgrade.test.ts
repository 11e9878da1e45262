import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { duelSlot } from '../../src/app/duel/records.js';
import { range } from '../../src/core/grid.js';
import { BOT } from '../../src/stand-in/entities.js';
import { controlsOf, fieldOf, ScriptedPlayer, textOf } from '../../src/stand-in/player.js';
import { duelIdOf, duelIn, figuresOf } from '../support/duelling.js';
import { pressOldButton } from '../support/old-button.js';
import { SERVER } from '../support/places.js';
import { eraseData, fireAt, followUp, pressSquare, reach } from '../support/play.js';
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
  const playerWith = (id) =>
    table.patient(new ScriptedPlayer(discord, { id, username: `player${Number(id.slice(-2))}` }, SERVER));
  const post = ({ owner, ephemeral, content, embeds, components }) =>
    discord.messages.post(
      { channelId: SERVER.channelId, invoker: playerWith(owner).user },
      { content, embeds, components, flags: ephemeral ? 64 : 0 },
    );
  /** Formats 1 and 2 kept only the ids of their buttons, so each is given a message. */
  const press = (owner, id, ephemeral) => pressOldButton(discord, playerWith(owner), id, ephemeral);
  await reset();
  return { ...table, reset, playerWith, post, press };
}

test('a record in format 1 opens whole, and is played on', async () => {
  const { record: text, user } = fixture('format-1');
  const { playerWith, record } = await tableWith({ [`player:${user}`]: text });
  const player = playerWith(user);
  await player.command('treasurehunt');
  expect(textOf((await player.press('↑ 1')).message)).toMatch(/Moves\n2.*at C5/s);
  expect((await record(player)).games.missiles).toMatchObject(JSON.parse(text).value.games.missiles);
  await player.command('missiles');
  expect(textOf((await player.press('y 0')).message)).toMatch(/47 left.*at 5,0/s);
});

test('a store in format 2 opens whole', async () => {
  const { rows, messages } = fixture('format-2');
  const { playerWith, record } = await tableWith(rows);
  const shown = async (name, game, options, ...labels) => {
    const player = playerWith(messages[name].owner);
    let outcome = await player.command(game, options);
    for (const label of labels) outcome = await player.press(label);
    return textOf(outcome.message);
  };
  const player = playerWith(messages.missilesBoard.owner);
  await shown('missilesBoard', 'missiles', {}, 'Menu', 'Settings', 'Text board');
  expect(await record(player)).toMatchObject({
    games: JSON.parse(rows[`player:${player.user.id}`]).value.games,
  });

  const daily = { daily: true };
  expect(await shown('missilesBoard', 'missiles', {}, 'x 5', 'y 0')).toMatch(/assisted.*47 left.*at 5,0/s);
  expect(await shown('dailyBoard', 'treasurehunt', daily, '↑ 1')).toMatch(
    /Daily 15 Jan.*Moves\*\* 2.*at A4/s,
  );
  expect(await shown('huntEnd', 'treasurehunt', {}, 'Stats', 'Review')).toMatch('Won in 10 moves');
  expect(await shown('dailyEnd', 'missiles', daily, 'Menu', 'Stats')).toMatch(
    /Played\*\* 3.*streak\*\* 3 days.*12 shots/s,
  );
  expect(await shown('dailyEnd', 'missiles', daily, 'Leaderboard')).toMatch(
    /#1.*12 shots.*lost.*250 points.*100 points/s,
  );
  expect(await shown('stats', 'missiles', daily)).toMatch('had your try');
});

test('a button of format 2 works or names the command, and shows no Daily in public', async () => {
  const { rows, messages } = fixture('format-2');
  const { press, reset } = await tableWith(rows);
  const unknown = [];
  for (const { owner, controls, ephemeral } of Object.values(messages)) {
    for (const id of Object.values(controls)) {
      await reset();
      const { message } = await press(owner, id, ephemeral);
      if (message && /don’t know/.test(textOf(message))) unknown.push([id.split(':')[0], message]);
      else if (message && !message.ephemeral) expect(textOf(message), id).not.toMatch(/· Daily/);
    }
  }
  expect(unknown.length).toBeGreaterThan(30);
  for (const [game, message] of unknown)
    expect(message).toMatchObject({ ephemeral: true, content: expect.stringContaining(`\`/${game}\``) });
});

/** `open` posts a saved message again, and gives it with the players whom it concerns. */
async function tableOf({ time, rows, messages }) {
  const table = await tableWith(rows);
  table.clock.time = time;
  const open = (name) => {
    const { owner, opponent } = messages[name];
    return {
      message: table.post(messages[name]),
      owner: table.playerWith(owner),
      opponent: opponent && table.playerWith(opponent),
    };
  };
  const press = async (name, label, who = 'owner') => {
    const opened = open(name);
    return (await opened[who].press(label, opened.message)).message;
  };
  return { ...table, open, press };
}

function submitOver({ message, owner }, { custom_id, inputs }, values) {
  const components = inputs.map((input, index) => ({
    type: 18,
    id: 2 * index + 1,
    component: { type: 4, id: 2 * index + 2, custom_id: input, value: values[index] },
  }));
  return owner.act('modal', { custom_id, components }, message);
}

describe('format 3', () => {
  const saved = fixture('format-3');
  const { rows, modals } = saved;
  const valueAt = (key) => JSON.parse(rows[key]).value;
  const savedTable = () => tableOf(saved);

  // These duels say nothing of where they began, so each player opens a private copy.
  test('a duel keeps its aim and its score', async () => {
    const { owner, opponent } = (await savedTable()).open('duel');
    await opponent.command('missiles', { opponent: owner.user });
    expect(textOf((await opponent.press('y 7')).message)).toMatch('Not your turn');
    await owner.command('missiles', { opponent: opponent.user });
    expect(textOf((await owner.press('y 7')).message)).toMatch(/player5: (hit|miss)\s3,7/);
    expect(figuresOf(owner.message, 'Score')[1]).toBe(1);
  });

  test('a bot fires back, and a finished duel is reviewed and played again', async () => {
    const table = await savedTable();
    const { owner } = table.open('botDuel');
    await owner.command('missiles', { opponent: BOT });
    await owner.press('Hard bot');
    const { deal, moves } = await table.store.read(duelSlot(duelIdOf(owner.message)));
    const miss = range(64).find(
      (one) => !deal.buildings.includes(one) && !moves.some(([x, y]) => 8 * y + x === one),
    );
    expect(textOf((await fireAt(owner, [miss])).message)).toMatch(/player8: miss.*Hard bot: /s);

    expect(fieldOf(await table.press('duelEnd', 'Review'), 'Luck')).toMatch('got 6 hits');
    const end = table.open('duelEnd');
    const offer = (await end.owner.press('Rematch', end.message)).message;
    await end.opponent.press('Accept', offer);
    const rematch = duelIn(table, offer, [end.owner, end.opponent]);
    await rematch.toMatchPoint(end.opponent);
    await rematch.fire(true);
    expect(figuresOf(rematch.message(), 'Duels won')).toEqual([1, 1]);
  });

  test.each([
    ['directChallenge', 'Accept', 'opponent', /player11:\s0.*player12:\s0/],
    ['openChallenge', 'Accept', 'opponent', /player13:\s0.*player14:\s0/],
    ['botChallenge', 'Easy bot', 'owner', /player7.*Easy bot/],
  ])('%s becomes a duel', async (name, label, who, score) => {
    const { press } = await savedTable();
    expect(fieldOf(await press(name, label, who), 'Score')).toMatch(score);
  });

  test.each([
    ['resignQuestion', 'Yes, resign', 'opponent', 'resigned'],
    ['claimOffer', 'Claim win', 'owner', 'claimed'],
  ])('%s ends its duel', async (name, label, winner, how) => {
    const { open, store } = await savedTable();
    const opened = open(name);
    await opened.owner.press(label, opened.message);
    const { players, result } = await store.read(duelSlot(duelIdOf(opened.message)));
    expect([players[result.winner].id, result.how]).toEqual([opened[winner].user.id, how]);
  });

  test('a Radar board is played to a win, and the Daily starts from its cover', async () => {
    const { open, press, discord } = await savedTable();
    const { message, owner } = open('radarBoard');
    const { deal } = valueAt(`player:${owner.user.id}`).games.radar.match;
    for (const square of deal.buildings.slice(1))
      await pressSquare(owner, square, discord.messages.get(message.id));
    expect(textOf(owner.message)).toMatch('You won with no miss');
    expect(fieldOf(await press('radarEnd', 'Stats'), 'Won')).toBe('1 (100%)');
    expect(textOf(await press('radarCover', 'Start'))).toMatch(/Radar · Daily 16 Jan.*7 left/s);
  });

  test.each([
    ['giveUpQuestion', 'Yes, give up', /gave up/i],
    ['menu', 'Play', /0 of 100/],
    ['dailyEnd', 'Share', /player1.*2-day streak.*12 shots/s],
    ['dailyEnd', 'Stats', /Played\n2.*Daily streak\n2 days.*12 shots/s],
    ['leaderboard', 'Post', /12 shots.*13 shots.*11 shots.*14 shots.*150 points.*150 points/s],
    ['recap', '🧭 Treasure Hunt', /Treasure Hunt · Daily 16 Jan/],
  ])('%s goes on with %s', async (name, label, shown) => {
    const { press } = await savedTable();
    expect(textOf(await press(name, label))).toMatch(shown);
  });

  test.each([
    ['missilesBoard', 'missiles', 'y 0', /47 left.*at 5,0/s],
    ['huntBoard', 'treasurehunt', '↑ 1', /Moves\n2.*at C5/s],
    ['largeHuntBoard', 'treasurehunt', '↓ 1', /Moves\n2.*at C3/s],
  ])('%s names /%s, which brings it back with its aim', async (name, game, label, shown) => {
    const { message, owner } = (await savedTable()).open(name);
    expect((await owner.press(label, message)).message.content).toMatch(`\`/${game}\``);
    await owner.command(game);
    expect(textOf((await owner.press(label)).message)).toMatch(shown);
  });

  test.each([
    ['duel', ['7,7'], /player5: (hit|miss)\s7,7/],
    ['missilesBoard', ['7,7'], /47 left.*at 7,7/s],
    ['huntBoard', ['1 left'], /at B4/],
    ['largeHuntBoard', ['1 left'], /at B4/],
    ['menu', ['12', '3'], /12 chests · 3 bandits/],
  ])('a modal left open over %s is taken', async (name, values, shown) => {
    const { message } = await submitOver((await savedTable()).open(name), modals[name], values);
    expect(textOf(message) + JSON.stringify(message.components)).toMatch(shown);
  });

  test('a write to a player’s record keeps all of their games', async () => {
    const { playerWith, record } = await savedTable();
    for (const key of Object.keys(rows).filter((one) => one.startsWith('player:'))) {
      const player = playerWith(key.split(':')[1]);
      await player.command('treasurehunt');
      await reach(player, 'Text board');
      expect(await record(player)).toMatchObject({ textBoard: true, games: valueAt(key).games });
    }
  });
});

describe('format 4', () => {
  const saved = fixture('format-4');
  const savedTable = () => tableOf(saved);

  test.each([
    ['missilesDaily', ['x 7', 'y 7'], /Daily 16 Jan.*47 left.*at 7,7/s],
    ['huntDaily', ['↑ 1'], /Daily 16 Jan.*Moves\n2.*A4/s],
    ['cluesBoard', ['↓ 1'], /Moves\n2.*B2/s],
    ['missilesDuel', ['x 7', 'y 7'], /player10: (hit|miss)\s7,7/],
    ['huntDuel', ['→ 1', '↑ 1'], /player13:\s10.*player13 to move/s],
    ['raceBetween', ['Next'], /2\/5.*7 left/s],
    ['raceReady', ['Start'], /1\/5.*7 left/s],
    ['raceResult', ['Review'], /Review.*Accuracy/s],
    ['raceEnd', ['Race again'], /player18: 1/],
    ['dailyEnd', ['Share'], /player1.*2-day streak.*13 shots/s],
    ['giveUpQuestion', ['Yes, give up'], /gave up/i],
  ])('%s goes on with %j', async (name, labels, shown) => {
    let { message, owner } = (await savedTable()).open(name);
    for (const label of labels) ({ message } = await owner.press(label, message));
    expect(textOf(message)).toMatch(shown);
  });

  test('a begun Radar Daily keeps its clock', async () => {
    const { open, saved: savedMatch, discord, clock } = await savedTable();
    const { message, owner } = open('radarDaily');
    const { deal, startedAt } = await savedMatch(owner, 'radar', 'daily');
    clock.time = startedAt + 65_000;
    for (const square of deal.buildings.slice(1))
      await pressSquare(owner, square, discord.messages.get(message.id));
    expect(textOf(owner.message)).toMatch(/You won.*1:05.0/s);
  });

  test('a running race is finished with every racer’s boards', async () => {
    const { open, discord } = await savedTable();
    const { message, owner } = open('finishQuestion');
    await owner.press('Yes, finish', message);
    expect(textOf(await followUp(discord, owner, /won the race/))).toMatch(
      /player19 🟩🟩🟩🟩🟩.*player20 🟩❌❌❌❌/su,
    );
  });

  test.each([
    ['cluesBoard', ['1 right'], /Moves\n2.*B3/s],
    ['huntDuel', ['1 right'], /player13 to move/],
    ['menu', ['12', '3'], /12 chests · 3 bandits/],
  ])('a modal left open over %s is taken', async (name, values, shown) => {
    const { message } = await submitOver((await savedTable()).open(name), saved.modals[name], values);
    expect(textOf(message) + JSON.stringify(message.components)).toMatch(shown);
  });
});

describe('format 5', () => {
  const savedTable = () => tableOf(fixture('format-5'));

  test('a finished race keeps its deleted winner, and an open one withdraws its deleted leader', async () => {
    const { open, press } = await savedTable();
    expect(textOf(await press('raceEnd', 'Review'))).toMatch(
      /A former player won.*#1\*\* A former player.*#2/s,
    );
    const { message, owner } = open('raceTable');
    await owner.press('Finish', message);
    await owner.press('Yes, finish');
    const stats = async () =>
      fieldOf(
        (await owner.command('radar', { menu: true }).then(() => owner.press('Stats'))).message,
        'Races',
      );
    expect(await stats()).toBe('won 1 of 1');
  });

  test.each([
    ['dailyEnd', 'Share', /player2.*7-day streak.*14 shots · #2 so far/s],
    ['radarEnd', 'Review', /no miss/],
    ['radarCover', 'Start', /Daily 1 Feb · Medium.*7 left/s],
    ['raceBetween', 'Next', /2\/5.*7 left/s],
    ['reminding', 'Stop reminding me', /not ping you/],
    ['panel', 'Turn recaps off', /Recaps\nOff/],
  ])('%s goes on with %s', async (name, label, shown) => {
    const { message, owner } = (await savedTable()).open(name);
    owner.user.canManageServer = true;
    expect(textOf((await owner.press(label, message)).message)).toMatch(shown);
  });

  test('earlier Radar wins count as clean, and a board in play gives hints', async () => {
    const { open, clock, discord } = await savedTable();
    const winner = open('radarEnd');
    await winner.owner.press('Menu', winner.message);
    expect(textOf((await winner.owner.press('Stats')).message)).toMatch(/Clean wins\n2\nBest time\n0:20.0/);
    const { message, owner } = open('radarBoard');
    for (const _ of range(2)) {
      clock.time += 2000;
      await pressSquare(owner, 20, discord.messages.get(message.id));
    }
    expect(textOf(owner.message)).toMatch('Hint 1/');
  });

  test('last month’s champion is crowned after an upgrade in mid-month', async () => {
    const { open, clock, idle } = await savedTable();
    const { owner } = open('share');
    clock.time += 10 * 86_400_000;
    await owner.command('missiles', { daily: true }).then(idle);
    clock.time += 100 * 86_400_000;
    await owner.command('missiles', { menu: true });
    expect(fieldOf((await owner.press('Stats')).message, '🏆 Champion in this server')).toBe('January');
  });

  test('a Decline still mutes its sender, also once they have deleted their data', async () => {
    const { open, clock } = await savedTable();
    const { owner, opponent } = open('declined');
    clock.time += 86_400_000;
    await eraseData(owner);
    expect((await owner.command('missiles', { opponent: opponent.user })).message).toMatchObject({
      ephemeral: false,
      pinged: [],
    });
  });
});

test.each(['format-3', 'format-4', 'format-5'])(
  'every control of %s that is still drawn works',
  async (format) => {
    const saved = fixture(format);
    const { open, reset, logs } = await tableOf(saved);
    let pressed = 0;
    for (const [name, posted] of Object.entries(saved.messages)) {
      const isDrawn = ({ disabled, custom_id }) => !disabled && !/:(aim|commit|follow):/.test(custom_id);
      for (const { type, custom_id, label, options = [{}] } of controlsOf(posted).filter(isDrawn)) {
        for (const { value } of options) {
          await reset();
          const { message, owner, opponent = open('menu').owner } = open(name);
          const player = ['Accept', 'Decline'].includes(label) ? opponent : owner;
          const outcome = await player.act(
            'component',
            { component_type: type, custom_id, values: value && [value] },
            message,
          );
          const answer = outcome.modal?.title ?? textOf(outcome.message);
          expect(answer, custom_id).not.toMatch(TROUBLE);
          expect(answer, custom_id).not.toMatch(/expired|other players|Not your turn/);
          pressed++;
        }
      }
    }
    expect(pressed).toBeGreaterThan(100);
    expect(logs.filter((line) => JSON.parse(line).level >= 40)).toEqual([]);
  },
);
