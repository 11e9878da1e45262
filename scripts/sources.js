// What the build is made from, and whether dist matches it.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {string} */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @type {string} The file in dist that holds the fingerprint of its sources. */
export const STAMP = 'fingerprint.txt';

/** @returns {boolean} False in the packed package, which comes built. */
export function hasSources() {
  return existsSync(join(ROOT, 'src', 'main.ts'));
}

/**
 * @param {string} folder
 * @returns {string[]} Paths from the root, without the hidden files that editors and archivers leave.
 */
export function filesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    )
    .sort();
}

/** @returns {string} A hash of contents, because uploads and archives do not keep files' times. */
export function fingerprint() {
  const hash = createHash('sha256');
  for (const file of ['package.json', ...['src', 'commands', 'scripts'].flatMap(filesIn)])
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/** @returns {boolean} */
export function isStale() {
  const stamp = join(ROOT, 'dist', STAMP);
  return hasSources() && (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== fingerprint());
}
