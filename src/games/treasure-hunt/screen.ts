import { type Board, type Field, type Glyph, letterGlyphs, numberGlyph } from '../../core/board.js';
import type { Scene } from '../../core/game.js';
import { range } from '../../core/grid.js';
import { count } from '../../core/text.js';
import { type HuntDeal, hiddenAt } from './rules.js';
import { COINS_TO_WIN, canStillWin, type HuntView, nameOf } from './view.js';

const UNVISITED: Glyph = { emoji: '🟩', letter: '-' };
const VISITED: Glyph = { emoji: '👣', letter: 'o' };
const PLAYER: Glyph = { emoji: '🤠', letter: '@' };
const CHEST: Glyph = { emoji: '💰', letter: '$' };
const BANDIT: Glyph = { emoji: '🦹', letter: 'B' };

export const pitch =
  'Find the hidden chests, dodge the bandits, and remember where they were. 100 coins wins.';

export const howToPlay: readonly Field[] = [
  {
    name: 'Goal',
    value: 'Collect 100 coins in as few moves as you can. You lose if the chests run out first.',
  },
  {
    name: 'What you can find',
    value:
      '💰 A chest pays 10 coins a visit. After its third visit it becomes a bandit.\n' +
      '🦹 A bandit takes all your coins, and stays where he is.\n' +
      '👣 Every visited square looks the same, so remember what was there!',
  },
  {
    name: 'Moving',
    value:
      'Jump to any square: only the landing counts. Press how far left or right, then how far up or down ' +
      '(**↕ 0** keeps your row). Or press **Type…** and enter `3 up 2 right`.',
  },
];

export function scene(view: HuntView, revealed?: HuntDeal): Scene {
  return {
    board: drawBoard(view, revealed),
    fields: [
      { name: 'Coins', value: `${view.coins} of ${COINS_TO_WIN}`, inline: true },
      { name: 'Moves', value: `${view.turn}`, inline: true },
      { name: 'Chests', value: `${view.chests}`, inline: true },
      { name: 'Bandits', value: `${view.bandits}`, inline: true },
    ],
    lastMove: { name: 'Last move', value: lastMove(view) },
    warning: canStillWin(view) ? undefined : 'This game can no longer be won.',
  };
}

function drawBoard(view: HuntView, revealed?: HuntDeal): Board {
  const cells = view.known.map((known, square) => {
    if (square === view.position) return PLAYER;
    const shown = revealed ? (known ?? hiddenAt(revealed, square)) : 'nothing';
    if (shown !== 'nothing') return shown === 'bandit' ? BANDIT : CHEST;
    return known === undefined ? UNVISITED : VISITED;
  });
  const secrets: Board['legend'] = [
    [CHEST, 'chest'],
    [BANDIT, 'bandit'],
  ];
  return {
    cells,
    columns: letterGlyphs(view.size),
    rows: range(view.size).map((y) => numberGlyph(view.size - y)),
    legend: [
      [PLAYER, 'you'],
      [VISITED, 'visited'],
      ...(revealed ? secrets : [[UNVISITED, 'unexplored'] as const]),
    ],
  };
}

function lastMove({ last, position, size }: HuntView): string {
  const square = nameOf(position, size);
  if (!last) return `None yet. You start at ${square}.`;
  if (last.found === 'nothing') return `Nothing at ${square}.`;
  if (last.found === 'bandit') {
    const coins = last.carried;
    return coins > 0
      ? `A bandit at ${square} took ${coins} coins!`
      : `A bandit at ${square}! You had no coins.`;
  }
  return last.found === 1
    ? `+10 coins! Chest ${square} is now a bandit.`
    : `A chest at ${square}: +10 coins!`;
}

export function ending({ status, turn }: HuntView): string {
  const moves = count(turn, 'move');
  if (status === 'won') return `You won in ${moves}!`;
  return status === 'lost'
    ? `You lost after ${moves}: no chests are left.`
    : `You gave up and lost after ${moves}.`;
}
