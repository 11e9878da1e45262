import { expect, test } from 'vitest';
import { parseCommandLine } from '../../src/playground/command-line.js';
import { suggest } from '../../src/playground/page/suggestions.js';
import { BOT } from '../../src/stand-in/entities.js';

const rival = { id: '2', username: 'Player 2' };
const users = [{ id: '1', username: 'Player 1' }, rival, BOT];
const options = [
  { type: 6, name: 'opponent' },
  { type: 3, name: 'move' },
  { type: 5, name: 'daily' },
];
const commands = [{ name: 'duel', options }];

test.each([
  ['/du', '/duel '],
  ['/duel opp', '/duel opponent:'],
  ['/duel daily:t', '/duel daily:True '],
  ['/duel opponent:gr', '/duel opponent:@Grid Games '],
  ['/duel opponent: @Player ', '/duel opponent:@Player 1 '],
  ['/duel opponent:@Player 2 d', '/duel opponent:@Player 2 daily:'],
  ['/duel', undefined],
  ['/duel ', undefined],
  ['/duel daily:true', undefined],
  ['/duel opponent:@Player 2', undefined],
  ['/duel move:3 d', undefined],
])('Enter completes “%s” to “%s”', (line, completed) => {
  expect(suggest(line, commands, users).find(({ halfTyped }) => halfTyped)?.line).toBe(completed);
});

test('a user option suggests everyone here, and reads their names', () => {
  expect(suggest('/duel opponent:', commands, users)).toHaveLength(3);
  const read = (text) => parseCommandLine(`/duel opponent:${text} daily:true`, commands, users)[1].opponent;
  expect(['@Player 2', 'player 2', '@Grid Games', '@Nobody'].map(read)).toEqual([
    rival,
    rival,
    BOT,
    '@Nobody',
  ]);
});
