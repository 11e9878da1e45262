// Strips the types from each file with esbuild. Checking them is left to `npm run typecheck`, so that a small
// host needs no compiler.
import { chmodSync, existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, stop } from 'esbuild';
import { filesIn, fingerprint, ROOT, STAMP } from './sources.js';

const DIST = join(ROOT, 'dist');
const PAGE_SOURCE = 'src/playground/page';

/**
 * Builds beside dist and swaps at the end, so that a failure leaves the last build alone.
 * @returns {Promise<void>}
 */
export async function buildDist() {
  const scratch = mkdtempSync(`${DIST}-`);
  try {
    const next = join(scratch, 'next');
    await buildInto(next);
    swapIn(next, join(scratch, 'last'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
    // Otherwise esbuild's process would stay as long as the bot that built itself.
    await stop();
  }
}

/** @param {string} folder */
async function buildInto(folder) {
  const stamp = fingerprint();
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['src', 'commands'].flatMap(filesIn).filter((file) => /(?<!\.d)\.(ts|js|json)$/.test(file)),
    outbase: '.',
    outdir: folder,
    loader: { '.json': 'copy' },
    platform: 'node',
    target: 'node20.19',
    charset: 'utf8',
    logLevel: 'silent',
  });
  chmodSync(join(folder, 'src', 'main.js'), 0o755);

  // The page's builder is TypeScript, so it runs from the output, which has no further use for it.
  const { buildPage } = await import(pathToFileURL(join(folder, PAGE_SOURCE, 'build.js')).href);
  await buildPage(join(ROOT, 'src'), join(folder, 'page'));
  rmSync(join(folder, PAGE_SOURCE), { recursive: true });
  writeFileSync(join(folder, STAMP), stamp);
}

/**
 * @param {string} next
 * @param {string} aside
 */
function swapIn(next, aside) {
  if (existsSync(DIST)) renameSync(DIST, aside);
  try {
    renameSync(next, DIST);
  } catch (error) {
    if (existsSync(aside)) renameSync(aside, DIST);
    throw error;
  }
}
