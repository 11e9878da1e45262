#!/usr/bin/env node
import './boot/check-node.js';
import './boot/follow-launcher.js';
import { Fatal } from './util/fatal.js';

// Loaded after the check, because an old Node may fail on the code's imports or syntax.
const { runArguments } = await import('./cli/arguments.js');

try {
  await runArguments(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Fatal)) throw error;
  console.error(`${error.message}\n${error.cure}`);
  process.exitCode = 1;
}
// A gateway that is in the middle of reconnecting would keep the process alive.
process.stdout.write('', () => process.exit());
