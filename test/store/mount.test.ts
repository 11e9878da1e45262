import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { storeForTest } from '../support/stores.js';
import { tempFolder } from '../support/temp.js';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, readFileSync: vi.fn(fs.readFileSync) };
});

test.skipIf(process.platform !== 'linux')('a file that is mounted without its folder is a risk', async () => {
  const folder = realpathSync(tempFolder());
  const { backend } = await storeForTest({ kind: 'sqlite', path: join(folder, 'my games') });
  const risksWithMount = (place) => {
    readFileSync.mockReturnValueOnce(`36 35 98:0 /host ${place} rw - ext4 /dev/root rw\n`);
    return backend.risks();
  };
  expect(await risksWithMount(folder)).toEqual([]);
  expect(await risksWithMount(`${folder}/my\\040games`)).toEqual([expect.stringMatching('mount the folder')]);
});
