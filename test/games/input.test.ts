import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { normalise, quote } from '../../src/core/typed.js';
import { getTarget as getTargetIn } from '../../src/games/missiles/input.js';
import { readMove as readMoveAt, writeMove } from '../../src/games/treasure-hunt/input.js';
import { opening } from '../../src/games/treasure-hunt/rules.js';
import { LAYOUTS } from '../../src/games/treasure-hunt/settings.js';
import { parseMarkdown } from '../../src/stand-in/markdown.js';
import { english } from '../../src/text/translate.js';
import { reasonOf } from '../support/boards.js';

const readMove = (typed, layout = LAYOUTS[0]) => readMoveAt(typed, opening(layout), english);
const getTarget = (typed) => getTargetIn(typed, english);

describe('targets', () => {
  test.each([
    ...['3,1', '3 1', '(3, 1)', 'x=3 y=1', 'y1 x3', 'X: 3, Y: 1', 'x3y1', '  3 ,  1 ', '[3;1]', '`3,1`'],
    ...['３，１', '3、1', '٣،١', '3️⃣ 1️⃣', '3,\u00A01.', '“3,1”', '3.1', '3. 1'],
    ...['х3 у1', 'У=1 Х=3', '३,१', '๓,๑', '৩ ১', '۳,۱', '3-1', '3 - 1', '3–1', 'x3-y1'],
    ...['３ー１', '3ｰ1', '３。１', '【3，1】', '「３、１」', '３・１'],
  ])('%s', (typed) => {
    expect(getTarget(typed)).toEqual({ ok: true, value: [[3, 1]] });
  });

  test.each([
    '3,1 4,1',
    '(3,1) (4,1)',
    '3 1, 4 1',
    '3,1; 4,1',
    '3,1 · 4,1',
    '3,1 then 4,1',
    '3-1 4-1',
    '3, 1 and 4, 1',
    'x3 y1 y1 x4',
    '3,1\n4,1',
  ])('the salvo %s', (typed) => {
    expect(getTarget(typed)).toEqual({
      ok: true,
      value: [
        [3, 1],
        [4, 1],
      ],
    });
  });

  test.each([
    '',
    ' ',
    '3',
    '31',
    '3,1 4',
    'x3 x1',
    'x3 1',
    '3x1',
    'c4',
    '3,1 please',
    '1.5 2.5',
    '3,1,4 1,2,5',
    '3.5,1',
    '１。５ ２。５',
    '123456',
  ])('“%s” is refused', (typed) => expect(getTarget(typed).ok).toBe(false));

  test.each([
    ['-1,3', [-1, 3]],
    ['3,-1', [3, -1]],
    ['3 -1', [3, -1]],
    ['x-1 y3', [-1, 3]],
  ])('%s keeps its minus sign', (typed, target) => expect(getTarget(typed).value).toEqual([target]));

  test('the digits of every script are read', () => {
    for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
      const digits = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }).format(9876543210);
      if (/^\p{Nd}+$/u.test(digits)) expect(normalise(digits)).toBe('9876543210');
    }
  });
});

describe('moves', () => {
  test.each([
    ...[
      '3 up 2 right',
      'up 3, right 2',
      'u3r2',
      '3-up 2-right',
      '3 spaces up - 2 right',
      '↑3 →2',
      '3U2R',
      'Right 2 up 3.',
      '3 up right 2',
      '2 right, 3 up',
    ],
    ...[
      '⬆️3 ➡️2',
      '３ ｕｐ ２ ｒｉｇｈｔ',
      'Go three squares up and two to the right',
      '↑ 3 → 2',
      'up 3. Right 2',
    ],
  ])('%s', (typed) => {
    expect(readMove(typed)).toEqual({ ok: true, value: [[2, -3]] });
  });

  test.each([
    ['left', [-1, 0]],
    ['jump 2 up', [0, -2]],
    ['down left', [-1, 1]],
    ['up 3, right', [1, -3]],
    ['↔ 0 ↓ 2', [0, 2]],
    ['0 up 0 left', [0, 0]],
  ])('%s', (typed, move) => expect(readMove(typed)).toEqual({ ok: true, value: [move] }));

  test.each([
    '',
    '3',
    '3 2',
    'up 3 right',
    '3 up right',
    '2 up and right',
    'up and right 2',
    'up 2 down 1',
    'left left',
    '-3 up',
    '1.5 up',
    '↕ 2',
    '3 up 2 wrong',
    'not c4',
    'c4 c5',
    'c4 2 up',
    'constructor',
  ])('“%s” is refused', (typed) => expect(readMove(typed).ok).toBe(false));

  test.each([
    ...['C5', 'c 5', 'Ｃ５', '【C5】', 'С5', 'jump to C5!', 'C5 please'].map((typed) => [typed, [2, -4]]),
    ...['to D2', 'go D 2', 'move D2', 'go to d2', 'to D2 please'].map((typed) => [typed, [3, -1]]),
  ])('“%s” goes to that square', (typed, move) => expect(readMove(typed).value).toEqual([move]));

  test.each(['D2', 'd 2', '(D2)', '[D2],', 'Ｄ２', 'D2 please', 'go d2 steps'])(
    '“%s” is refused with both readings',
    (typed) => expect(reasonOf(readMove(typed))).toMatch(/`to D2` for the square.*`2 down`/),
  );

  test('a letter is a column only where the grid has it', () => {
    expect(reasonOf(readMove('l3', LAYOUTS[2]))).toMatch(/`to L3`.*`3 left`/);
    expect(['l3', 'go r 2', 'd4r1'].map((typed) => readMove(typed).value.join())).toEqual([
      '-3,0',
      '2,0',
      '1,4',
    ]);
    for (const typed of ['C9', 'K2'])
      expect(reasonOf(readMove(typed))).toMatch(`no \`${typed}\`: the squares run from A1 to H8`);
    expect(reasonOf(readMove('a1'))).toContain('where you are standing');
  });

  test('beside another direction, a letter and a number are a distance', () => {
    expect(['d2 r3', 'go r3, d2'].map((typed) => readMove(typed).value)).toEqual([[[3, 2]], [[3, 2]]]);
  });

  test('a written move reads back', () => {
    const offset = fc.integer({ min: -11, max: 11 });
    fc.assert(
      fc.property(offset, offset, (x, y) => {
        fc.pre(x !== 0 || y !== 0);
        expect(readMove(writeMove([x, y], english))).toEqual({ ok: true, value: [[x, y]] });
      }),
    );
  });
});

const pieces = fc.constantFrom(
  ...'x y = , . ( ) - 0 3 9999 up l ↔ → and ` ** <@1> @everyone https://a.b \\ \n \u202E'.split(' '),
  ' ',
);
const typing = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces, maxLength: 30 }));

test.each([getTarget, readMove])('$name gives whole numbers or a reason, whatever is typed', (read) => {
  fc.assert(
    fc.property(typing, (typed) => {
      const result = read(typed);
      if (result.ok) expect(result.value.flat().every(Number.isSafeInteger)).toBe(true);
      else
        expect(reasonOf(result)).toMatch(
          /square|standing/.test(reasonOf(result)) ? /`[A-Z]\d\d?`/ : quote(typed),
        );
    }),
    { numRuns: 3000 },
  );
});

test('a quotation can be given another length', () => {
  expect([quote('abcd', 3), quote('abc', 3)]).toEqual(['`abc…`', '`abc`']);
});

test('quoted text is one short piece of inline code', () => {
  fc.assert(
    fc.property(typing, (typed) => {
      expect(parseMarkdown(quote(typed)).map(({ kind }) => kind)).toEqual(['code']);
      expect(quote(typed)).toMatch(/^`[^\n\\]{1,41}`$/u);
    }),
    { numRuns: 1000 },
  );
});
