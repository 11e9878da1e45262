import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inertName, LONGEST_NAME } from '../../src/core/names.js';
import { parseMarkdown } from '../../src/stand-in/markdown.js';

const isolated = (text) => `\u2068${text}\u2069`;
const FAMILY = '👨‍👩‍👧‍👦';

test.each(['player2', 'Player 1', 'Zoë Łukasz', 'a'.repeat(18)])('%s is left as it is', (name) => {
  expect(inertName(name)).toBe(name);
});

test.each([
  ['a long name', 'a'.repeat(19), `\`${'a'.repeat(17)}…\``],
  ['twelve Fraktur letters', '𝔄'.repeat(12), isolated('𝔄'.repeat(12))],
  ['a family', `Ann ${FAMILY}`, isolated(`\`Ann ${FAMILY}\``)],
  ['three families', FAMILY.repeat(3), isolated(`\`${FAMILY.repeat(2)}…\``)],
  ['Arabic', 'محمد', isolated('محمد')],
  ['Persian with a non-joiner', 'علی\u200Cرضا', isolated('`علی\u200Cرضا`')],
  ['an override', '\u2069\u202EAnn', 'Ann'],
  ['Hangul fillers', '\u3164\u3164', '`?`'],
  ['other blanks', '\u2800 \u200D\uFE0F\u115F\u1160', '`?`'],
  ['a tower of accents', `x${'\u0301'.repeat(30)}y`, isolated(`x${'\u0301'.repeat(3)}y`)],
  ['a number', '23', '`“23”`'],
  ['a score', '9 shots', '`“9 shots”`'],
  ['a place', '#1', '`“#1”`'],
  ['Arabic digits', '٢٣', isolated('`“٢٣”`')],
  ['a word that starts with digits', '50cent', '`50cent`'],
])('%s', (_, name, shown) => expect(inertName(name)).toBe(shown));

test('any name is short, visible and inert, and keeps its direction to itself', () => {
  const pieces = fc.constantFrom(
    ...'a 7 م א 𝔄 ` \\ * <@1> \n \u3164 \u202E \u2067 \u2069 \u200F \u200D \u0301 \u0600 \uD83D'.split(' '),
    ' ',
    FAMILY,
  );
  const names = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces, size: 'medium' }));
  fc.assert(
    fc.property(names, (name) => {
      const shown = inertName(name);
      const inner = shown.replace(/^\u2068(.*)\u2069$/u, '$1');
      expect(shown.length).toBeLessThanOrEqual(LONGEST_NAME);
      expect(inner).not.toMatch(/[\p{Bidi_Control}\p{Cs}\n]/u);
      expect(inner).toMatch(/[^`\s\p{Default_Ignorable_Code_Point}]/u);
      if (/[مא]/.test(shown)) expect(shown).toBe(isolated(inner));
      if (/[`*<]/.test(inner)) expect(parseMarkdown(inner).map(({ kind }) => kind)).toEqual(['code']);
    }),
    { numRuns: 3000, seed: 1 },
  );
});
