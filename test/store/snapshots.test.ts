import { existsSync, mkdirSync, readdirSync, rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Snapshots } from '../../src/ops/snapshots.js';
import { Upkeep } from '../../src/ops/upkeep.js';
import { createLog } from '../../src/util/log.js';
import { fillStore, pageWith } from '../support/pages.js';
import { put, storeForTest } from '../support/stores.js';
import { rowsIn } from '../support/table.js';
import { tempFolder } from '../support/temp.js';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

const DAY = 86_400_000;
const NOON = Date.UTC(2030, 0, 15, 12);

async function setUp({ backupDays = 2, records = 100 } = {}) {
  const folder = tempFolder();
  const path = join(folder, 'games.sqlite');
  const backups = join(folder, 'backups');
  await fillStore(path, records);
  const store = await storeForTest({ kind: 'sqlite', path });
  const logs = [];
  const log = createLog('info', { write: (line) => logs.push(JSON.parse(line)) });
  const upkeepFor = (format) => {
    const upkeep = new Upkeep(store.backend, store.backend.file, { log, backupDays, format, now: Date.now });
    onTestFinished(() => upkeep.stop());
    return upkeep;
  };
  const names = () =>
    existsSync(backups)
      ? readdirSync(backups)
          .filter((name) => !name.includes('deletions'))
          .sort()
      : [];
  return { path, store, backups, logs, upkeepFor, upkeep: upkeepFor(3), names };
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

test('a partial snapshot goes after an hour, and is never the one advised', async () => {
  const { upkeep, names, backups, path } = await setUp({ backupDays: 0 });
  mkdirSync(backups);
  const partial = 'games-2020-01-15T120000Z-daily.sqlite.7.partial';
  writeFileSync(join(backups, partial), '');
  const madeAt = Date.UTC(2020, 0, 15, 12);
  await upkeep.round(madeAt + DAY / 24 - 1);
  expect([names(), new Snapshots(path).newest()]).toEqual([[partial], undefined]);
  await upkeep.round(madeAt + DAY / 24);
  expect(names()).toEqual([]);
});

test('rescued and replaced copies go after 30 days, unless the store is damaged', async () => {
  const { upkeep, backups, path, store } = await setUp({ backupDays: 0 });
  mkdirSync(backups);
  const copies = [
    join(backups, 'games-2030-01-15T120000Z-rescued.sqlite'),
    ...['', '-wal'].map((suffix) => `${path}.replaced-2030-01-15T120000Z${suffix}`),
  ];
  for (const copy of copies) writeFileSync(copy, '');
  const leftAfter = (days) => upkeep.round(NOON + days * DAY).then(() => copies.filter(existsSync).length);
  expect(await leftAfter(29.9)).toBe(3);
  const page = pageWith(store.backend.file.path, '<50>');
  page.spoil();
  expect(await leftAfter(30)).toBe(3);
  page.mend();
  expect(await leftAfter(30)).toBe(0);
});

test('a snapshot comes before each higher format, and only then', async () => {
  const { upkeepFor, logs, store } = await setUp();
  const seen = [];
  onTestFinished(() => void vi.useRealTimers());
  for (const format of [3, 3, 2, 4]) {
    // A snapshot is named by its second.
    vi.setSystemTime(Date.now() + 1000);
    const upkeep = upkeepFor(format);
    await upkeep.start();
    await upkeep.stop();
    seen.push([logs.splice(0).some(({ msg }) => msg.includes('-upgrade')), await store.backend.format()]);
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
  const { upkeep, names, logs, store } = await setUp();
  await store.backend.upgrade(3);
  await upkeep.round(Date.now() - 30 * DAY);
  const before = names();
  pageWith(store.backend.file.path, '<50>').spoil();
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

test('a lost store keeps its snapshots, however old', async () => {
  const { upkeep, names, store } = await setUp();
  await upkeep.round(NOON);
  await store.backend.adapter.clear();
  await upkeep.round(NOON + 8 * DAY);
  expect(names()).toHaveLength(1);
});

test('a clock that is a year ahead costs one snapshot, and its own is neither advised nor kept', async () => {
  const { upkeep, names, path } = await setUp({ backupDays: 3 });
  const now = Date.now();
  for (const days of [-3, -2, -1]) await upkeep.round(now + days * DAY);
  const [, ...kept] = names();
  await upkeep.round(now + 365 * DAY);
  const future = names()[2];
  expect(names()).toEqual([...kept, future]);
  expect(new Snapshots(path).newest()).toContain(kept[1]);
  await upkeep.round(now);
  expect(names()).toEqual([...kept, expect.not.stringContaining(future)]);
});

test('there is no upgrade without its snapshot', async () => {
  const { upkeep, backups, store } = await setUp();
  writeFileSync(backups, '');
  await expect(upkeep.start()).rejects.toMatchObject({ cure: expect.stringMatching('BACKUP_DAYS=0') });
  expect(await store.backend.format()).toBe(0);
});

test('on a small disk fewer are kept, and on a full one none is taken and the newest stays', async () => {
  const { upkeep, names, logs, path } = await setUp({ backupDays: 7 });
  let copies = 4;
  const size = statSync(path).size;
  statfsSync.mockImplementation(() => ({
    blocks: 1,
    bsize: 1,
    bavail: 8 * 2 ** 20 + (copies - names().length) * size,
  }));
  onTestFinished(() => void statfsSync.mockReset());
  for (const days of [0, 1, 2, 3]) await upkeep.round(NOON + days * DAY);
  const kept = ['17', '18'].map((day) => `games-2030-01-${day}T120000Z-daily.sqlite`);
  expect(names()).toEqual(kept);
  copies = 1;
  await upkeep.round(NOON + 4 * DAY);
  expect([names(), logs.at(-1).msg]).toEqual([[kept[1]], expect.stringMatching('needs 1 MB more')]);
});

test.skipIf(process.platform === 'win32')(
  'a removed store that cannot be saved at first is saved at the stop',
  async () => {
    const { upkeep, names, logs, path, backups } = await setUp({ backupDays: 0 });
    await upkeep.start();
    writeFileSync(backups, '');
    rmSync(path);
    await expect.poll(() => logs.at(-1).msg).toMatch('before you stop the bot');
    rmSync(backups);
    await upkeep.stop();
    expect(names().map((name) => rowsIn(join(backups, name)).length)).toEqual([100]);
  },
);
