import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { lineupSlot, runSlot } from '../../src/app/race/records.js';
import { raceIdIn, startRace } from '../support/racing.js';
import { startTable } from '../support/table.js';

test('a Next whose answer is lost after Finish leaves the table and the run agreeing', async () => {
  const table = await startTable({ tolerated: [10062, 10015] });
  const { player: host, store, faults } = table;
  const racer = table.newPlayer();
  const race = await startRace(table);
  const id = raceIdIn(race.message());
  const run = () => store.read(runSlot(id, racer.user.id));
  await race.run(racer, [{}]);
  await host.press('Finish', race.message());
  const next = racer.press('Next');
  const { token } = racer.latest;
  faults.next = ({ path }) => (path.includes(token) ? { delayMs: 3200 } : undefined);
  await expect.poll(async () => (await run()).matches.length).toBe(2);
  await host.press('Yes, finish');
  await next;
  await sleep(2000);
  expect((await store.read(lineupSlot(id))).racers[0].boards.length).toBe((await run()).matches.length);
});
