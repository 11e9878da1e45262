// What hosting panels and `npm start` run. It takes the arguments of the `grid-games` executable.
import './src/boot/check-node.js';
import './src/boot/follow-launcher.js';
import { existsSync } from 'node:fs';
import { isStale } from './scripts/sources.js';

const MAIN = new URL('dist/src/main.js', import.meta.url);
const INSTALL = 'Run npm install in the bot’s folder, then start it again.';

// A host may skip install scripts, or pull new code without installing.
if (isStale()) {
  try {
    await (await import('./scripts/build-dist.js')).buildDist();
  } catch (error) {
    console.error(`Could not build the bot: ${error instanceof Error ? error.message : error}`);
    if (!existsSync(MAIN)) fail(INSTALL);
    console.error('Running the last build instead. Run npm install to build the new code.');
  }
}

try {
  await import(MAIN.href);
} catch (error) {
  if (!(error instanceof Error && 'code' in error && error.code === 'ERR_MODULE_NOT_FOUND')) throw error;
  fail(`${error.message}\n${INSTALL}`);
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}
