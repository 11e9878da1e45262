import { expect, test } from 'vitest';
import { countNodes, parseMarkdown } from '../../src/stand-in/markdown.js';

test.each([
  [String.raw`\*\*a\*\* \_b\_ \: \@`, '**a** _b_ : @'],
  [String.raw`\<@1> \<t:1:R>`, '<@1> <t:1:R>'],
  ['\\`a\\`', '`a`'],
  [String.raw`\\ \a \1`, String.raw`\ \a \1`],
])('%s is the plain text %s', (source, shown) => {
  const nodes = parseMarkdown(source);
  expect(nodes.map(({ text }) => text).join('')).toBe(shown);
  expect(nodes.filter(({ kind }) => kind !== 'text')).toEqual([]);
  expect(countNodes(source)).toBe(0);
});

test('an escape does not end bold text, and means nothing in code', () => {
  expect(parseMarkdown('**a\\***`\\*`')).toEqual([
    { kind: 'bold', text: 'a\\*' },
    { kind: 'code', text: '\\*' },
  ]);
});
