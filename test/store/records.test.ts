import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { perform } from '../../src/bot/actions/index.js';
import { ACTIONS, writeCustomId } from '../../src/bot/custom-id.js';
import { renderMessage } from '../../src/bot/render.js';
import { checkMessage } from '../../src/stand-in/limits.js';
import { UnreadableRecord } from '../../src/store/errors.js';
import { SERVER } from '../support/places.js';
import { winDaily } from '../support/play.js';
import { startTable } from '../support/table.js';

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [[]];
  return [[], ...Object.keys(value).flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))];
}

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, replacement) });
}

test('a mangled record gives a sound message or is reported and kept, whatever is pressed', async () => {
  const table = await startTable();
  const { player, store, world } = table;
  const { adapter } = store.backend;
  const key = `player:${player.user.id}`;
  await adapter.set(key, JSON.parse(readFileSync('test/fixtures/format-1.json', 'utf8')).record);
  await winDaily(table, player, 20);
  const text = await adapter.get(key);
  const whole = JSON.parse(text);

  const junk = fc.oneof(
    fc.integer({ min: -3, max: 150 }),
    fc.constantFrom(undefined, null, 1e15, -1e15, 0.5, '', [], {}),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const mangled = fc.oneof(
    {
      weight: 6,
      arbitrary: fc
        .tuple(fc.constantFrom(...pathsIn(whole).slice(1)), junk)
        .map(([path, value]) => JSON.stringify(replaced(whole, path, value))),
    },
    fc
      .tuple(fc.nat(text.length), fc.nat(30), fc.string({ maxLength: 2 }))
      .map(([at, cut, noise]) => text.slice(0, at) + noise + text.slice(at + cut)),
  );
  const fates = { answered: 0, reported: 0 };
  await fc.assert(
    fc.asyncProperty(
      mangled,
      fc.constantFrom(...commands),
      fc.constantFrom(...ACTIONS),
      fc.boolean(),
      async (stored, { game }, action, daily) => {
        await adapter.set(key, stored);
        const request = {
          id: '7',
          user: player.user.id,
          server: SERVER.guildId,
          game,
          action,
          daily,
          value: '1',
          onPrivateMessage: false,
        };
        const outcome = await perform(request, store, world).catch((error) => error);
        if (outcome instanceof Error) {
          expect(outcome).toBeInstanceOf(UnreadableRecord);
          expect(await adapter.get(key)).toBe(stored);
          fates.reported++;
        } else {
          const body = JSON.stringify(
            renderMessage(outcome.answer, (intent) => writeCustomId(game.id, request.user, intent)),
          );
          expect(JSON.stringify(checkMessage(JSON.parse(body)))).not.toMatch(/undefined|NaN|Infinity/);
          fates.answered++;
        }
      },
    ),
    { numRuns: 2000 },
  );
  expect(Math.min(fates.answered, fates.reported)).toBeGreaterThan(200);
});
