import type { Translate } from './phrase.js';

/** Undoes what phone keyboards do to typing: capitals, full-width forms, emoji styling, local digits. */
export function normalise(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|\uFE0E|\uFE0F|\u20E3/gu, '')
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(/[、،‚]/g, ',')
    .replace(/[【「『〔〖〈《]/g, '[')
    .replace(/[】」』〕〗〉》]/g, ']')
    .replace(/[‐-―−]/g, '-')
    .replace(/["'`‘’ʼ“”«»]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?[.。।!]+$/, '');
}

/** Unicode keeps each script's digits in a run from 0 to 9, and some runs follow one another directly. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Readonly<Record<string, string>> = { ı: 'i', ł: 'l', đ: 'd', ø: 'o', ß: 'ss', ς: 'σ' };

/** Normalises, and drops accents. Marks that spell a word, as in Hindi, Thai and Japanese, stay. */
export function fold(typed: string): string {
  return normalise(typed)
    .normalize('NFD')
    .replace(/[\u0300-\u036F\u064B-\u065F]/g, '')
    .replace(/[ıłđøßς]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}

/** The folded entries of a word list. Commas separate them if there are any, so that an entry can be a phrase. */
export function wordsIn(list: string): string[] {
  const comma = /[,，、،]/;
  return list
    .split(comma.test(list) ? comma : /\s/)
    .map(fold)
    .filter((word) => word !== '');
}

/** Scripts that put no space between words, or, in Korean, between a word and its particle. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar'];
const SPACED_LETTER = `(?![ー${UNSPACED.map((script) => `\\p{sc=${script}}`).join('')}])[\\p{L}\\p{M}]`;
const WORD_EDGE = `(?!(?<=${SPACED_LETTER})${SPACED_LETTER})`;

/** A pattern, for the `u` flag, that matches the longest of these words. Where words are spaced, only whole ones. */
export function anyWordOf(words: Iterable<string>): string {
  const choices = [...words]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return `${WORD_EDGE}(?:${choices.join('|')})${WORD_EDGE}`;
}

/** Compiles a vocabulary once for each language. */
export function perLanguage<T extends object>(compile: (t: Translate) => T): (t: Translate) => T {
  const compiled = new WeakMap<Translate, T>();
  return (t) => {
    const vocabulary = compiled.get(t) ?? compile(t);
    compiled.set(t, vocabulary);
    return vocabulary;
  };
}

/** Shows typed text back as inline code, where Discord makes no mention, link or markdown of it. */
export function quote(typed: string, longest = 40): string {
  const characters = [
    ...typed
      .replace(/[\s\p{Cc}\p{Cf}\p{Cs}]+/gu, ' ')
      .replace(/[`\\]/g, "'")
      .trim(),
  ];
  const shown = characters.slice(0, longest).join('');
  return `\`${shown || ' '}${characters.length > longest ? '…' : ''}\``;
}
