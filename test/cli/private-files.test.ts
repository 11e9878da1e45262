import {
  chmodSync,
  chownSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startDiscord } from '../support/discord.js';
import { fillStore } from '../support/pages.js';
import { launch, launchBot } from '../support/process.js';
import { rowsIn } from '../support/table.js';
import { tempFolder } from '../support/temp.js';

const everythingIn = (folder) => readdirSync(folder, { recursive: true }).sort();
const openToOthers = (folder) =>
  everythingIn(folder).filter((name) => statSync(join(folder, name)).mode & 0o077);

describe.skipIf(process.platform === 'win32')('the store’s files', () => {
  test('become private, also those that exist, while the owner’s are left alone', async () => {
    const folder = tempFolder();
    await fillStore(join(folder, 'data/games.sqlite'));
    mkdirSync(join(folder, 'data/backups'));
    for (const name of ['backups/games-2020-01-01T000000Z-manual.sqlite', 'notes.txt'])
      writeFileSync(join(folder, 'data', name), '');
    for (const name of everythingIn(folder)) chmodSync(join(folder, name), 0o755);
    await (await launchBot(folder, (await startDiscord()).discord)).printed('-daily.sqlite');
    await launch(folder, {}, ['backup', 'before.sqlite']).exited;
    expect(everythingIn(folder)).toEqual(expect.arrayContaining(['before.sqlite', 'data/games.sqlite-wal']));
    expect(openToOthers(folder)).toEqual(['data', 'data/notes.txt']);
  });

  test('leave a folder that the owner chose as it was', async () => {
    const folder = tempFolder();
    mkdirSync(join(folder, 'shared'));
    chmodSync(join(folder, 'shared'), 0o755);
    await launchBot(folder, (await startDiscord()).discord, { STORE_URL: 'shared/games.sqlite' });
    expect(openToOthers(folder)).toEqual(['shared']);
  });

  test.runIf(process.getuid?.() === 0)('keep their owner through commands run as root', async () => {
    const folder = tempFolder();
    await fillStore(join(folder, 'data/games.sqlite'));
    for (const name of everythingIn(folder)) chownSync(join(folder, name), 1234, 1234);
    for (const args of [
      ['backup'],
      ['backup', 'mine.sqlite'],
      ['restore', 'mine.sqlite'],
      ['forget', '400000000000000001'],
    ])
      expect((await launch(folder, {}, args).exited).status).toBe(0);
    expect(everythingIn(folder).filter((name) => statSync(join(folder, name)).uid !== 1234)).toEqual([]);
    expect(everythingIn(folder)).toContain('data/backups/games-deletions.txt');
  });

  test.runIf(process.getuid?.() === 0)('leave another user’s backups folder to them', async () => {
    const folder = tempFolder();
    const theirs = join(folder, 'backups');
    mkdirSync(theirs, { mode: 0o755 });
    chownSync(theirs, 1234, 1234);
    const env = { STORE_URL: 'games.sqlite' };
    await fillStore(join(folder, 'games.sqlite'));
    for (const _ of ['while empty', 'with our files in it']) await launch(folder, env, ['backup']).exited;
    const { uid, mode } = statSync(theirs);
    expect([uid, mode & 0o777, readdirSync(theirs).length, openToOthers(theirs)]).toEqual([
      1234,
      0o755,
      3,
      [],
    ]);
  });

  test.each(['there', 'lost'])(
    'stay on their volume when a link to one that is %s is restored',
    async (state) => {
      const [folder, volume] = [tempFolder(), tempFolder()];
      await fillStore(join(folder, 'copy.sqlite'), 7);
      if (state === 'there') await fillStore(join(volume, 'real.sqlite'), 3);
      mkdirSync(join(folder, 'data'));
      symlinkSync(join(volume, 'real.sqlite'), join(folder, 'data/games.sqlite'));
      expect((await launch(folder, {}, ['restore', 'copy.sqlite']).exited).stdout).toMatch(/^Restored/);
      expect(lstatSync(join(folder, 'data/games.sqlite')).isSymbolicLink()).toBe(true);
      expect(rowsIn(join(volume, 'real.sqlite'))).toHaveLength(7);
    },
  );
});
