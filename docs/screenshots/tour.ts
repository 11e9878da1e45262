import type { Move } from '../../src/core/game.js';
import { range } from '../../src/core/grid.js';
import type { Random } from '../../src/core/random.js';
import { duel } from '../../src/games/missiles/duel.js';
import { missiles } from '../../src/games/missiles/index.js';
import { radar } from '../../src/games/radar/index.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { writeMove } from '../../src/games/treasure-hunt/input.js';
import { translatorFor } from '../../src/text/languages.js';
import { english } from '../../src/text/translate.js';
import { emptySquares, shotsAt, walk, winningRoute } from '../../test/support/boards.js';
import type { chatIn } from '../../test/support/browser.js';

export type Snap = (screen: string, wholePage?: boolean) => Promise<void>;

/** Visits every screen but the race's. `random` gives the generator that the bot deals from, so the tour knows the boards. */
export async function tour(
  chat: ReturnType<typeof chatIn>,
  random: () => Random,
  snap: Snap,
  think: (ms: number) => void,
): Promise<void> {
  const look = async (screen: string, ...buttons: string[]) => {
    await chat.press(...buttons);
    await snap(screen);
  };
  const peek = async (screen: string, ...buttons: string[]) => {
    await look(screen, ...buttons);
    await chat.press('Dismiss message');
  };

  await look('hunt-menu', '/treasurehunt');
  await peek('hunt-help', 'How to play');
  await look('settings', 'Settings');
  await chat.press('Chests & bandits…');
  await snap('page-form', true);
  await look('hunt-start', 'Cancel', 'Dismiss message', 'Play');
  await look('hunt-refused', '↕ 0');
  const hunt = treasureHunt.deal(random(), treasureHunt.standard);
  const route = [hunt.chests[5], hunt.bandits[0], hunt.chests[5], hunt.bandits[0], ...winningRoute(hunt)];
  for (const [turn, move] of walk(8, route).entries()) {
    await chat.type(writeMove(move, english));
    if (turn === 1) await snap('hunt-robbed');
    if (turn === 2) await look('hunt-hint', 'Hint');
  }
  await snap('hunt-won');
  await peek('hunt-review', 'Review');
  await chat.send('/treasurehunt size:10');
  await look('hunt-10', '→ 4', '↑ 5', '← 2');
  await chat.send('/treasurehunt size:12');
  await snap('hunt-replace');
  await look('hunt-12', 'Yes, give up', '↑ 3');
  await peek('hunt-stats', 'Menu', 'Stats');
  await chat.send('/treasurehunt clues:True');
  await look('clues-start', 'Yes, give up');
  for (const move of walk(8, [27, hunt.chests[0], 14, hunt.chests[1]]))
    await chat.type(writeMove(move, english));
  await snap('clues-playing');
  await look('clues-hint', 'Hint');
  await look('clues-end', 'Give up', 'Yes, give up');
  await peek('clues-review', 'Review');
  await look('clues-duel-start', 'Menu', 'Duel', 'Medium bot');
  await look('clues-duel-playing', '→ 2', '↑ 2', '→ 3', '↑ 1');
  await look('clues-duel-end', 'Resign', 'Yes, resign', 'Dismiss message');

  const deal = missiles.deal(random(), missiles.standard);
  const shots = shotsAt([...deal.buildings.slice(0, 3), ...emptySquares(deal)]);
  await look('missiles-start', '/missiles');
  await chat.type([...shots.slice(20, 26), ...shots.slice(0, 2)].join(' '));
  await look('missiles-playing', `x ${shots[2][0]}`, `y ${shots[2][1]}`);
  await look('missiles-hint', 'Hint');
  await chat.type('<b>3</b> @everyone');
  await peek('missiles-bad-input');
  await look('missiles-give-up', 'Give up');
  await look('missiles-menu', 'Back', 'Menu');
  await peek('missiles-help', 'How to play');
  await chat.press('Resume', 'Player 2', 'x 0');
  await snap('page-outsider', true);
  await chat.press('Player 1');
  await chat.type([...shots.slice(3, 20), ...shots.slice(26, 50)].join(' '));
  await snap('missiles-lost');
  await peek('missiles-review', 'Review');
  await peek('leaderboard-empty', 'Menu', 'Leaderboard');

  await look('daily-start', 'Daily');
  await look('daily-give-up', 'Give up');
  await chat.press('Back');
  await chat.type(shotsAt([...emptySquares(deal).slice(0, 27), ...deal.buildings]).join(' '));
  await snap('daily-won');
  await look('daily-share', 'Share');
  await chat.press('Player 2', '🚀 Missiles', 'x 0', 'y 0', 'Give up', 'Yes, give up');
  await peek('leaderboard', 'Leaderboard');
  await chat.press('Player 1');

  const pressSquares = async (squares: readonly number[]) => {
    for (const square of squares)
      await chat.last().locator('.row button').nth(square).click().then(chat.settled);
  };
  const puzzle = radar.deal(random(), {});
  const empty = range(25).filter((square) => ![...puzzle.buildings, ...puzzle.clues].includes(square));
  await look('radar-start', '/radar');
  await pressSquares(puzzle.buildings.slice(0, 2));
  await snap('radar-playing');
  await pressSquares([20]);
  await snap('radar-clue');
  await pressSquares(empty.slice(0, 3));
  await snap('radar-lost');
  await peek('radar-review', 'Review');
  await look('radar-menu', 'Menu');
  await peek('radar-help', 'How to play');
  await peek('radar-cover', 'Daily');
  await chat.press('Play');
  think(24_300);
  await pressSquares(puzzle.buildings);
  await snap('radar-won');
  await peek('radar-stats', 'Menu', 'Stats');
  await chat.send('/radar level:hard');
  for (const _ of range(2)) {
    think(2000);
    await pressSquares([20]);
  }
  await snap('radar-hint');
  await chat.send('/radar level:easy');

  await chat.send('/missiles opponent:@Player 2');
  await snap('duel-challenge');
  await look('duel-start', 'Player 2', 'Accept');
  const { buildings } = duel.deal(random());
  const [hits, misses] = [
    shotsAt(buildings),
    shotsAt(emptySquares({ buildings }).filter((square) => square % 5 === 2)),
  ];
  const fire = async ([x, y]: Move) =>
    chat.press(/(Player \d) to move/.exec(await chat.last().textContent())[1], `x ${x}`, `y ${y}`);
  for (const isHit of [0, 1, 0, 1, 1, 0, 0, 1, 0, 1, 0]) await fire((isHit ? hits : misses).pop());
  await snap('duel-playing');
  await look('duel-end', 'Resign', 'Yes, resign', 'Dismiss message');

  await chat.press('Player 1', 'Next day');
  await chat.send('/missiles daily:True');
  await peek('daily-after-recap');
  await snap('recap');
  await peek('reminder', 'Remind me');
  await chat.send('/gridgames hide:@Player 2');
  await snap('server-panel');
  await look('server-reset', 'Reset tables');
  await look('server-launcher', 'Back', 'Post a launcher');
  await peek('leaderboard-month', 'Leaderboard');
  await look('missiles-stats', '/missiles', 'Menu', 'Stats');
  await look('delete-question', 'Delete my data');
  await look('delete-done', 'Yes, delete');
  await peek('daily-used', '/missiles daily:True');
  await look('languages', '/treasurehunt', 'Settings', 'Language');
  for (const [locale, name] of Object.entries({ de: 'Deutsch', ru: 'Русский', ja: '日本語' })) {
    const t = translatorFor(locale);
    if ((await chat.last().locator('option', { hasText: name }).count()) === 0)
      await chat.choose(await chat.last().locator('option').last().textContent());
    await chat.choose(name);
    await snap(`${locale}-settings`);
    await look(`${locale}-hunt-menu`, t('button.back'));
    await look(`${locale}-missiles`, '/missiles', 'x 1', 'y 1');
    await look(`${locale}-hint`, t('button.hint'));
    await look(`${locale}-end`, t('button.giveUp'), t('button.yesGiveUp'));
    await look(`${locale}-duel`, t('button.menu'), t('button.duel'), t('duel.bot.easy'));
    await chat.press(t('button.resign'), t('button.yesResign'));
    await look(`${locale}-radar`, '/radar');
    await pressSquares(puzzle.buildings);
    await snap(`${locale}-radar-won`);
    await chat.press('/treasurehunt', t('button.settings'), t('button.language'));
  }
}
