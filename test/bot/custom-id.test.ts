import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS, readCustomId, writeCustomId } from '../../src/bot/custom-id.js';

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const intents = fc.record(
  {
    action: fc.constantFrom(...ACTIONS),
    match: optional(fc.stringMatching(/^[a-z0-9]{1,13}$/)),
    turn: optional(fc.nat(99_999)),
    value: fc.constantFrom('', '-3', 'size=8&chests=10'),
  },
  { noNullPrototype: true },
);

test('a written id reads back', () => {
  fc.assert(
    fc.property(intents, (intent) => {
      expect(readCustomId(writeCustomId('missiles', '42', intent))).toEqual({
        game: 'missiles',
        owner: '42',
        ...intent,
      });
    }),
  );
});

test('a mangled id is refused, or read as exactly what it says', () => {
  fc.assert(
    fc.property(
      intents,
      fc.nat(40),
      fc.nat(3),
      fc.string({ unit: 'binary-ascii', maxLength: 3 }),
      (intent, at, cut, noise) => {
        const whole = writeCustomId('missiles', '42', intent);
        const mangled = whole.slice(0, at) + noise + whole.slice(at + cut);
        const read = readCustomId(mangled);
        const withoutLeadingZeros = mangled.replace(/^((?:[^:]*:){4})0+(?=\d)/, '$1');
        if (read) expect(writeCustomId(read.game, read.owner, read)).toBe(withoutLeadingZeros);
      },
    ),
    { numRuns: 3000 },
  );
});
