import { expect, test } from 'vitest';
import { audit } from './ledger.js';

const attempts = [
  { move: [1, 0], fate: 'made' },
  { move: [2, 0], fate: 'refused' },
  { move: [3, 0], fate: 'unknown' },
];

test.each([
  [['1,0'], []],
  [['1,0', '3,0'], []],
  [[], ['1,0 was answered, and is lost']],
  [['1,0', '3,0', '3,0'], ['3,0 was applied 2 times']],
  [['1,0', '2,0'], ['2,0 was refused, and is stored']],
  [['1,0', '4,0'], ['4,0 is stored, and nobody made it']],
])('the soak’s audit of %j', (stored, problems) => expect(audit(attempts, stored)).toEqual(problems));
