import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { translatorFor } from '../../src/text/languages.js';

const FOLDER = 'test/text/directions';
const view = unwrap(treasureHunt.play({ size: 8, chests: [0, 1, 2, 3], bandits: [] }, []));

// Each file holds model-written ways of typing a move: the squares right and down that it means, or null if refused.
describe.each(readdirSync(FOLDER))('%s', (file) => {
  const t = translatorFor(file.replace('.json', ''));
  test.each(Object.entries(JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'))))('%s', (typed, move) => {
    expect(treasureHunt.typing.read(typed, view, t).value?.[0] ?? null).toEqual(move);
  });
});
