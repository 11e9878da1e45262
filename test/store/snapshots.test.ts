import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Upkeep } from '../../src/ops/upkeep.js';
import { createLog } from '../../src/util/log.js';
import { fillStore, pageWith } from '../support/pages.js';
import { put, storeForTest } from '../support/stores.js';
import { rowsIn } from '../support/table.js';
import { tempFolder } from '../support/temp.js';

const DAY = 86_400_000;
const NOON = Date.UTC(2030, 0, 15, 12);

async function setUp({ backupDays = 2, records = 100 } = {}) {
  const folder = tempFolder();
  const path = join(folder, 'games.sqlite');
  const backups = join(folder, 'backups');
  await fillStore(path, records);
  const page = records ? pageWith(path, '<50>') : undefined;
  const store = await storeForTest({ kind: 'sqlite', path });
  const logs = [];
  const log = createLog('info', { write: (line) => logs.push(JSON.parse(line)) });
  const upkeepFor = (format) => {
    const upkeep = new Upkeep(store.backend, store.backend.file, { log, backupDays, format });
    onTestFinished(() => upkeep.stop());
    return upkeep;
  };
  const names = () => (existsSync(backups) ? readdirSync(backups).sort() : []);
  return { store, page, backups, logs, upkeepFor, upkeep: upkeepFor(3), names };
}

test('one snapshot a day, and all but the owner’s own age out', async () => {
  const { upkeep, names, backups, store } = await setUp();
  const others = [
    'games-2020-01-01T000000Z-manual.sqlite',
    'notes.txt',
    'other-2020-01-01T000000Z-daily.sqlite',
  ];
  const stale = [
    'games-2030-01-14T120000Z-upgrade.sqlite',
    'games-2030-01-17T100000Z-daily.sqlite.7.partial',
  ];
  mkdirSync(backups);
  for (const name of [...others, ...stale]) writeFileSync(join(backups, name), '');
  for (const days of [0, 0.1, 1]) await upkeep.round(NOON + days * DAY);
  await put(store, 'late', 1);
  await upkeep.round(NOON + 2 * DAY);
  const kept = ['16', '17'].map((day) => `games-2030-01-${day}T120000Z-daily.sqlite`);
  expect(names()).toEqual([...others, ...kept].sort());
  expect(kept.map((name) => rowsIn(join(backups, name)).length)).toEqual([100, 101]);
});

test('a snapshot comes before each higher format, and only then', async () => {
  const { upkeepFor, logs, store } = await setUp();
  const seen = [];
  for (const format of [3, 3, 2, 4]) {
    const upkeep = upkeepFor(format);
    await upkeep.start();
    await upkeep.stop();
    seen.push([logs.splice(0).some(({ msg }) => msg.includes('-upgrade')), store.backend.file.format()]);
  }
  expect(seen).toEqual([
    [true, 3],
    [false, 3],
    [false, 3],
    [true, 4],
  ]);
});

test.each([{ backupDays: 0 }, { records: 0 }])('there is none with %j', async (options) => {
  const { upkeep, names } = await setUp(options);
  await upkeep.start();
  await upkeep.stop();
  expect(names()).toEqual([]);
});

test('a corrupt store starts, pushes no snapshot out, leaves no partial file, and names the newest', async () => {
  const { upkeep, names, page, logs } = await setUp();
  await upkeep.round(Date.now() - 30 * DAY);
  const before = names();
  page.spoil();
  await upkeep.start();
  await upkeep.stop();
  expect(names()).toEqual(before);
  expect(logs.filter(({ level }) => level >= 50).map(({ msg }) => msg)).toEqual([
    expect.stringMatching(`damaged.*${before[0]}`),
  ]);
});

test('a snapshot that cannot be saved only warns', async () => {
  const { upkeep, backups, logs } = await setUp();
  writeFileSync(backups, '');
  await upkeep.round(NOON);
  expect(logs).toMatchObject([{ level: 40, msg: expect.stringMatching('Could not save the snapshot') }]);
});
