import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';

const DISK_MB = 32;

/**
 * Makes `folder` a disk that can be filled. Where we may mount, that is a small file system of its own. Elsewhere a
 * limit on file size makes the bot's writes fail instead.
 */
export function smallDisk(folder) {
  try {
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_MB}m`, 'tmpfs', folder], { stdio: 'ignore' });
  } catch {
    const limit = (site, size) =>
      execFileSync('prlimit', [`--pid=${site.bots[0].child.pid}`, `--fsize=${size}:`]);
    return {
      kind: 'a file-size limit',
      fill: (site) => limit(site, 1),
      free: (site) => limit(site, 'unlimited'),
      remove() {},
    };
  }
  const filler = join(folder, 'filler');
  return {
    kind: 'ENOSPC',
    fill(site) {
      // Otherwise SQLite would go on writing into the space that its log already has.
      const database = new DatabaseSync(site.path);
      database.exec('PRAGMA busy_timeout = 2000; PRAGMA wal_checkpoint(TRUNCATE)');
      database.close();
      try {
        writeFileSync(filler, Buffer.alloc(DISK_MB << 20));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(filler),
    remove: () => execFileSync('umount', ['--lazy', folder]),
  };
}
