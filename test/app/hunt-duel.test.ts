import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.js';
import { seededRandom } from '../../src/core/random.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { BOT } from '../../src/stand-in/entities.js';
import { checkMessage } from '../../src/stand-in/limits.js';
import { controlsOf, fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { twinOf } from '../support/arbitraries.js';
import { duelIn, figuresOf } from '../support/duelling.js';
import { bot, playDuel } from '../support/duels.js';
import { appInMemory } from '../support/memory.js';
import { boardOf, highlighted, reach, type } from '../support/play.js';
import { startTable } from '../support/table.js';

const rules = treasureHunt.duel;

async function startHunt(table) {
  const players = [table.player, table.newPlayer()];
  const { message } = await players[0].command('treasurehunt', { opponent: players[1].user, clues: true });
  await players[1].press('Accept', message);
  const duel = duelIn(table, message, players);
  /** Returns the press that lands the player to move on this square. */
  async function aimAt(square) {
    const [player, board] = [duel.mover(), duel.message()];
    const [column, row] = [square % 8, 8 + (square >> 3)].map((index) => controlsOf(board)[index].label);
    await player.press(column, board);
    return () => player.press(row, board);
  }
  return { ...duel, players, aimAt };
}

test('the game with clues is found on the menu, and has stats of its own', async () => {
  const { player } = await startTable();
  await player.command('treasurehunt');
  await player.choose('8×8 with clues');
  expect(textOf((await player.press('Play')).message)).toMatch(/around it.*Each empty square/s);
  while (labelsOf(player.message).includes('Hint'))
    await player.press(highlighted((await player.press('Hint')).message).at(-1));
  expect(textOf((await player.press('Review')).message)).toMatch(/100%/);
  expect(textOf((await reach(player, 'Stats')).message)).toMatch(/8×8 with clues\nwon 1 of 1/);
  expect(fieldOf((await player.command('treasurehunt', { size: 8 })).message, 'Found')).toBeUndefined();
  expect(textOf((await player.command('treasurehunt', { clues: true, chests: 20 })).message)).toMatch(
    'always 8×8',
  );
});

test('a duel is played with double taps through a restart, to its record, review and rematch', async () => {
  const table = await startTable();
  const duel = await startHunt(table);
  const ids = controlsOf(duel.message()).map(({ custom_id }) => custom_id);
  const { chests, bandits } = (await duel.stored()).deal;
  const empties = range(64).filter((square) => ![...chests, ...bandits, 7, 56].includes(square));
  const winner = duel.mover();
  for (const turn of range(13)) {
    expect(controlsOf(duel.message()).map(({ custom_id }) => custom_id)).toEqual(ids);
    const press = await duel.aimAt((turn % 2 === 0 ? chests : empties)[turn >> 1]);
    if (turn === 5) await table.restart();
    const taps = turn % 3 === 0 ? await Promise.all([press(), press()]) : [await press(), await press()];
    expect(taps.map(({ kind }) => kind)).toEqual(['updated', 'updated']);
  }
  const end = duel.message();
  expect([end.content, figuresOf(end, 'Score').toSorted(), boardOf(end).match(/🦹/gu).length]).toEqual([
    `🏆 <@${winner.user.id}> won!`,
    [0, 70],
    5,
  ]);
  expect(textOf((await winner.press('Review', end)).message)).toMatch('Accuracy');
  expect((await winner.press('Rematch', end)).message.pinged).toHaveLength(1);
});

test('the opponent’s pad and typing count from their own corner', async () => {
  const { player, ...table } = await startTable();
  const duel = await startHunt({ player, ...table });
  const [, opponent] = duel.players;
  if (duel.mover() === player) await (await duel.aimAt(48))();
  expect(labelsOf(duel.message()).slice(0, 16)).toEqual(expect.arrayContaining(['← 7', '↔ 0', '↕ 0', '↓ 7']));
  await opponent.press('← 1', duel.message());
  expect(textOf((await type(opponent, 'up')).message)).toMatch('can’t go up');
  await opponent.press('Type…', duel.message());
  expect(textOf((await opponent.submit('G7')).message)).toMatch(/player2: .*G7/);
});

test('a bot answers in the same message, and the limits on challenges count both games', async () => {
  const { player, newPlayer } = await startTable();
  await player.command('treasurehunt', { opponent: BOT });
  await player.press('Hard bot');
  expect(textOf((await type(player, 'E4')).message)).toMatch(/player1: .*E4.*\nHard bot: /);

  const friend = newPlayer().user;
  const challenge = async (game, opponent = newPlayer().user) =>
    (await player.command(game, { opponent })).message.content;
  await challenge('missiles', friend);
  expect(await challenge('treasurehunt', friend)).toMatch('only so often');
  await challenge('missiles');
  await challenge('treasurehunt');
  expect(await challenge('treasurehunt')).toMatch('3 challenges waiting');
});

test('whoever moves second is told how the pad works too', async () => {
  const { player, newPlayer } = await startTable();
  const rival = newPlayer();
  const challenge = await player.command('treasurehunt', { opponent: rival.user });
  const { message } = await rival.press('Accept', challenge.message);
  const opener = message.content.includes(rival.user.id) ? rival : player;
  await opener.press('Type…', message);
  expect(textOf((await opener.submit('E4')).message)).toMatch('Pick left/right');
});

test('twin boards give identical messages until the end, within Discord’s limits', async () => {
  let toldApartAtTheEnd = 0;
  async function messagesOf(deal, moves) {
    const { put, ask, clock } = appInMemory();
    const players = ['1', '2'].map((id) => ({
      id,
      name: '_'.repeat(32),
      textBoard: moves.length % 2 === 0,
      aim: 0,
    }));
    const times = { touchedAt: clock.time, waitingSince: clock.time - 86_400_000 };
    const common = {
      version: 2,
      channel: '2',
      id: 'd',
      game: 'treasurehunt',
      language: 'en-GB',
      applied: [],
      nudged: false,
    };
    put('duel:d', { ...common, ...times, phase: 'playing', players, opener: 0, deal, moves });
    const bodies = [];
    for (const action of ['column', 'nudge', 'giveup', 'resign'])
      bodies.push(await ask({ game: treasureHunt, user: '1', kind: 'duel', match: 'd', action, value: '2' }));
    for (const body of bodies.flat()) checkMessage(body);
    return bodies;
  }
  await fc.assert(
    fc.asyncProperty(fc.string(), fc.nat(11), async (seed, turns) => {
      const { deal, view } = playDuel(seed, 0, [bot('easy', rules), bot('medium', rules)], rules);
      const moves = view.played.slice(0, turns).map(({ move }) => move);
      const now = moves.reduce(
        (before, move) => rules.play(deal, before, move).value,
        rules.opening(deal, 0),
      );
      const twin = twinOf({ deal, route: range(64).filter((square) => now.board.known[square]) });
      const [one, other] = [await messagesOf(deal, moves), await messagesOf(twin, moves)];
      expect(other.slice(0, -1)).toEqual(one.slice(0, -1));
      expect(
        rules.botMove(
          'hard',
          moves.reduce((before, move) => rules.play(twin, before, move).value, rules.opening(twin, 0)),
          seededRandom(seed),
        ),
      ).toEqual(rules.botMove('hard', now, seededRandom(seed)));
      if (JSON.stringify(other.at(-1)) !== JSON.stringify(one.at(-1))) toldApartAtTheEnd++;
    }),
  );
  expect(toldApartAtTheEnd).toBeGreaterThan(80);
});
