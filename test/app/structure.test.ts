import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { languageSelect } from '../../src/app/solo/language-select.js';
import { english } from '../../src/text/translate.js';

const FEATURES = ['solo', 'daily', 'duel', 'race', 'leaderboard', 'recap', 'stats', 'deletion', 'server'];

test('no folder of the app imports a feature, or one that leads back to it', () => {
  const imports = {};
  for (const file of readdirSync('src/app', { recursive: true }).filter((name) =>
    /[\\/].*\.ts$/.test(name),
  )) {
    const [folder] = file.split(/[\\/]/);
    const found = readFileSync(`src/app/${file}`, 'utf8').matchAll(/from '\.\.\/([\w-]+)\//g);
    imports[folder] = [...(imports[folder] ?? []), ...[...found].map(([, other]) => other)];
  }
  expect(imports.solo).toContain('pad');
  for (const folder of Object.keys(imports)) {
    const reached = new Set(imports[folder]);
    for (const other of reached) for (const next of imports[other]) reached.add(next);
    expect(
      [...reached].filter((other) => other === folder || FEATURES.includes(other)),
      folder,
    ).toEqual([]);
  }
});

test('at the top of the app, only the list of modes imports a feature', () => {
  const importing = readdirSync('src/app').filter(
    (name) =>
      name.endsWith('.ts') &&
      FEATURES.some((one) => readFileSync(`src/app/${name}`, 'utf8').includes(`from './${one}/`)),
  );
  expect(importing).toEqual(['modes.ts']);
});

test('more languages than a select holds are all offered, a page at a time', () => {
  const codes =
    'ar bg cs da de el en es fi fr he hi hr hu id it ja ko lt nl no pl pt ro ru sv th tr uk vi'.split(' ');
  const pages = [0, 1].map((page) =>
    languageSelect({ action: 'language' }, { page }, english, codes).options.map(({ value }) => value),
  );
  expect(pages.map((values) => [values.length, values.at(-1)])).toEqual([
    [25, 'page-1'],
    [9, 'page-0'],
  ]);
  expect(pages.flatMap((values) => values.slice(1, -1))).toEqual(codes);
});
