import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS, MATCH_KINDS, PANEL_ACTIONS } from '../../src/app/screen/intent.js';
import { readCustomId, writeCustomId } from '../../src/discord/custom-id.js';

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const intents = fc
  .record(
    {
      action: fc.constantFrom(...ACTIONS),
      kind: fc.constantFrom(...MATCH_KINDS),
      match: optional(fc.stringMatching(/^[a-z0-9]{1,13}$/)),
      turn: optional(fc.nat(99_999)),
      value: fc.constantFrom('', '-3', 'size=8&chests=10'),
    },
    { noNullPrototype: true },
  )
  .map(({ turn, ...intent }) =>
    PANEL_ACTIONS.includes(intent.action)
      ? { ...intent, fromLeaderboard: turn % 2 === 1 || undefined }
      : { ...intent, turn },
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
  const fates = { read: 0, refused: 0 };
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
        const withoutLeadingZeros = mangled.replace(/^((?:[^:]*:){4})0+(?=\d)/, '$1').replace(/#\w+$/, '');
        fates[read?.action ? 'read' : 'refused']++;
        if (read?.action) expect(writeCustomId(read.game, read.owner, read)).toBe(withoutLeadingZeros);
      },
    ),
    { numRuns: 3000 },
  );
  expect(Math.min(fates.read, fates.refused)).toBeGreaterThan(300);
});

test('an unknown action still gives the game and the kind', () => {
  expect(readCustomId('missiles:commit:42:day-21929:3:1:daily')).toMatchObject({
    game: 'missiles',
    kind: 'daily',
    action: undefined,
  });
});
