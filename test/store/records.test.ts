import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { ACTIONS } from '../../src/app/screen/intent.js';
import { checkMessage, checkModal } from '../../src/stand-in/limits.js';
import { appInMemory } from '../support/memory.js';

import { winDaily } from '../support/play.js';
import { slotAt } from '../support/stores.js';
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
  const { player, store } = table;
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
      fc.constantFrom(...commands.filter(({ game }) => game)),
      fc.constantFrom(...ACTIONS),
      fc.boolean(),
      async (stored, { game }, action, daily) => {
        const { rows, ask, logs } = appInMemory();
        rows.set(key, stored);
        const kind = daily ? 'daily' : 'ordinary';
        const bodies = await ask({ user: player.user.id, game, action, kind, value: '1' });
        const checked = bodies.map((body) => (body.custom_id ? checkModal : checkMessage)(body));
        expect(JSON.stringify(checked)).not.toMatch(/undefined|NaN|Infinity/);
        if (logs.length > 0) {
          expect(new Set(logs.map(({ err }) => err.type))).toEqual(new Set(['UnreadableRecord']));
          // A warning means that the damage was passed over, and the press went on.
          // A press can be stored before its screen finds the damage, which must then still be there.
          if (logs.some(({ msg }) => msg === 'A press failed') && rows.get(key) !== stored) {
            const [again] = await ask({ user: player.user.id, game, action: 'menu', kind });
            expect(again.content).toMatch('can’t read part');
          }
        }
        fates[logs.length > 0 ? 'reported' : 'answered']++;
      },
    ),
    { numRuns: 2000 },
  );
  expect(Math.min(fates.answered, fates.reported)).toBeGreaterThan(200);
});

test('a rollback undoes a transaction, unless a later one has blocked it', async () => {
  const { store } = appInMemory();
  const write = (slot, blocks) =>
    store.transact(async (tx) => {
      await tx.get(slot);
      if (blocks) tx.blockRollback(slot);
      else tx.set(slot, 'posted');
      return tx;
    });
  const [free, blocked] = [slotAt('free'), slotAt('blocked')];
  const earlier = [await write(free), await write(blocked)];
  await write(blocked, true);
  for (const tx of earlier) await store.rollBack(tx);
  expect([await store.read(free), await store.read(blocked)]).toEqual([undefined, 'posted']);
});
