import { expect, test } from 'vitest';
import { getTarget } from '../../src/games/missiles/input.js';
import { readMove, writeMove } from '../../src/games/treasure-hunt/input.js';
import { opening } from '../../src/games/treasure-hunt/rules.js';
import { STANDARD } from '../../src/games/treasure-hunt/settings.js';
import { en } from '../../src/text/en.js';
import { translator } from '../../src/text/translate.js';

/** A language that has only these word lists, and English for the rest. */
function language(locale, words, messages = {}) {
  const lists = Object.entries(words).map(([name, list]) => [`treasurehunt.words.${name}`, list]);
  return translator(locale, { ...en, ...Object.fromEntries(lists), ...messages });
}

const LANGUAGES = {
  de: language('de', { up: 'hoch o', down: 'unten u', right: 'rechts', numbers: 'null eins zwei drei' }),
  es: language(
    'es',
    { up: 'arriba', right: 'derecha', filler: 'a, a la, y, e', numbers: 'cero, uno/una, dos, tres' },
    { 'missiles.words.joining': 'y, después' },
  ),
  tr: language('tr', { up: 'yukarı', right: 'sağ, sağa', numbers: 'sıfır, bir, iki, üç' }),
  uk: language('uk', { up: 'вгору', right: 'праворуч', numbers: 'нуль, один, два, три, чотири, п’ять' }),
  hi: language('hi', { up: 'ऊपर', right: 'दाएँ', numbers: 'शून्य एक दो तीन' }),
  ko: language('ko', { up: '위', right: '오른쪽', filler: '로 으로 칸' }),
  zh: language('zh', {
    up: '上',
    right: '右',
    filler: '向、格',
    numbers: '零 一 二/两 三 四 五 六 七 八 九 十 十一',
  }),
  ja: language(
    'ja',
    { up: '上', right: '右', filler: 'に へ マス' },
    {
      'treasurehunt.move.up': '上に{n}',
      'treasurehunt.move.right': '右に{n}',
      'missiles.words.joining': 'と',
    },
  ),
};

const read = (locale, typed) => readMove(typed, opening(STANDARD), LANGUAGES[locale]);

test.each([
  ['de', 'drei hoch, zwei rechts'],
  ['es', 'tres arriba y dos a la derecha'],
  ['tr', 'ÜÇ YUKARI İKİ SAĞA'],
  ['tr', 'uc yukari ıkı sag'],
  ['uk', 'Три вгору 2 right'],
  ['hi', 'तीन ऊपर २ दाएँ।'],
  ['ko', '위로 3칸 오른쪽으로 2칸'],
  ['zh', '上3右2'],
  ['zh', '向上三格，向右两格。'],
  ['ja', '上に3マス右に2マス'],
  ['ja', '上へ３ﾏｽ、rightに2'],
  ...Object.keys(LANGUAGES).map((locale) => [locale, 'go three up and 2 to the right']),
])('%s: %s', (locale, typed) => expect(read(locale, typed).value).toEqual([[2, -3]]));

test.each([
  ['de', 'u3', [0, 3]],
  ['es', 'una derecha', [1, 0]],
  ['uk', "п'ять вгору", [0, -5]],
  ['zh', '右十一', [11, 0]],
])('%s: %s is %j', (locale, typed, move) => expect(read(locale, typed).value).toEqual([move]));

test('a spaced word is never split into shorter ones, and a square’s name is no filler', () => {
  expect(read('es', 'red').key).toBe('treasurehunt.refusal.unreadable');
  expect([read('es', 'a3').value, read('ja', 'C2へ').value]).toEqual([[[0, -2]], [[2, -1]]]);
  expect(read('es', 'a 3').ok).toBe(false);
});

test('a move is written in the player’s language', () => {
  expect(writeMove([2, -3], LANGUAGES.ja)).toBe('上に3 右に2');
});

test.each([
  ['es', '3,1 y 4,1'],
  ['es', '3,1 DESPUES 4,1'],
  ['es', 'x=3 y=1 y x=4 y=1'],
  ['es', '3,1 and 4,1'],
  ['ja', '3、1と4、1'],
])('%s: the salvo %s', (locale, typed) => {
  expect(getTarget(typed, LANGUAGES[locale]).value.join(' ')).toBe('3,1 4,1');
});
