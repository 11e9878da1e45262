import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOLDER = new URL('../../src/stand-in/', import.meta.url);

function importsOf(file) {
  const source = readFileSync(new URL(file, FOLDER), 'utf8');
  return [...source.matchAll(/from '\.\/(.+)\.js'/g)].map(([, name]) => `${name}.ts`);
}

function circlesFrom(file, path = []) {
  if (path.includes(file)) return [[...path, file].join(' → ')];
  return importsOf(file).flatMap((next) => circlesFrom(next, [...path, file]));
}

test('no imports go in a circle, not even those of types', () => {
  expect(readdirSync(FOLDER).flatMap((file) => circlesFrom(file))).toEqual([]);
});
