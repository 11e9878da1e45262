import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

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
