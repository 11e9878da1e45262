import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeCustomId } from '../../src/bot/custom-id.js';
import { renderMessage } from '../../src/bot/render.js';
import { boardScreen, giveUpScreen } from '../../src/bot/screens/board.js';
import { hintScreen, reviewScreen } from '../../src/bot/screens/coach.js';
import { helpScreen, menuScreen } from '../../src/bot/screens/menu.js';
import { Session } from '../../src/bot/session.js';
import { range } from '../../src/core/grid.js';
import { sample, seededRandom } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { isInner } from '../../src/games/missiles/view.js';
import { checkMessage } from '../../src/stand-in/limits.js';
import { countNodes } from '../../src/stand-in/markdown.js';
import { NEW_PLAYER } from '../../src/store/player.js';
import { huntGame, missilesGame } from '../support/arbitraries.js';

const LONGEST_ID = '18446744073709551615';

/** Every message that can be sent about a position, in both styles. */
async function messagesAt({ game, settings, deal, moves }) {
  const request = { action: 'show', id: LONGEST_ID, user: LONGEST_ID, game };
  const world = { revealBoards: false, now: () => 0, random: () => seededRandom('') };
  const session = await Session.load(request, world, { get: async () => NEW_PLAYER });
  const view = unwrap(game.play(deal, moves));
  const match = session.keep({ ...session.deal(settings), deal, view, moves: moves.slice(0, view.turn) });
  const screens = [
    boardScreen(session, match),
    menuScreen(session),
    helpScreen(game),
    reviewScreen(game, match),
  ];
  if (view.status === 'playing')
    screens.push(
      giveUpScreen(session, match),
      giveUpScreen(session, match, settings),
      hintScreen(game, match),
    );
  const address = (intent) => writeCustomId(game.id, LONGEST_ID, intent);
  const render = (screen) =>
    [false, true].map((textBoard) =>
      JSON.parse(JSON.stringify(renderMessage({ screen, textBoard }, address))),
    );
  return {
    view,
    playing: screens.flatMap(render),
    givenUp: render(boardScreen(session, { ...match, gaveUp: true })),
  };
}

/** Another deal that would have shown the player exactly the same. */
function twinOf({ deal, route }) {
  const random = seededRandom('twin');
  const move = (squares, allowed) => {
    const unseen = squares.filter((square) => allowed.includes(square));
    const fresh = sample(random, allowed, unseen.length);
    return squares.map((square) => fresh[unseen.indexOf(square)] ?? square);
  };
  const size = deal.size ?? 8;
  const unseen = range(size * size).filter((square) => !route.includes(square));
  if (deal.buildings)
    return {
      ...deal,
      buildings: move(
        deal.buildings,
        unseen.filter((square) => !isInner(square, 8)),
      ).reverse(),
    };
  const squares = move(
    [...deal.chests, ...deal.bandits],
    unseen.filter((square) => square !== size * (size - 1)),
  );
  return { size, chests: squares.slice(0, deal.chests.length), bandits: squares.slice(deal.chests.length) };
}

const GAMES = [
  ['Treasure Hunt', huntGame],
  ['Missiles', missilesGame],
];

test.each(GAMES)('every %s screen fits Discord’s limits', async (_, positions) => {
  await fc.assert(
    fc.asyncProperty(positions, async (position) => {
      const { playing, givenUp } = await messagesAt(position);
      for (const message of [...playing, ...givenUp]) expect(() => checkMessage(message)).not.toThrow();
    }),
  );
});

test.each(GAMES)(
  'twin %s boards give identical messages, hints and reviews until the end',
  async (_, positions) => {
    let toldApartAtTheEnd = 0;
    await fc.assert(
      fc.asyncProperty(positions, async (position) => {
        const one = await messagesAt(position);
        fc.pre(one.view.status === 'playing');
        const other = await messagesAt({ ...position, deal: twinOf(position) });
        expect(other.playing).toEqual(one.playing);
        if (JSON.stringify(other.givenUp) !== JSON.stringify(one.givenUp)) toldApartAtTheEnd++;
      }),
    );
    expect(toldApartAtTheEnd).toBeGreaterThan(80);
  },
);

test('the largest board is twelve emoji wide, and its letters do not merge into flags', async () => {
  const [position] = fc.sample(
    huntGame.filter(({ deal }) => deal.size === 12),
    1,
  );
  const { description } = (await messagesAt({ ...position, moves: [] })).playing[0].embeds[0];
  expect(description.split('\n').map(countNodes)).toEqual(new Array(14).fill(12));
});
