#!/usr/bin/env node
import { runArguments } from './cli/arguments.js';
import { Fatal } from './util/fatal.js';

try {
  await runArguments(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Fatal)) throw error;
  console.error(`${error.message}\n${error.cure}`);
  process.exitCode = 1;
}
// A gateway that is in the middle of reconnecting would keep the process alive.
process.stdout.write('', () => process.exit());
