import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Whether to run the tests that need `program`. CI may not skip them. */
export function isAvailable(program, name) {
  if (program) return true;
  if (process.env.REQUIRE_ALL_TESTS) throw new Error(`${name} is required, and is not on PATH`);
  process.stderr.write(`Skipping the tests that need ${name}: it is not on PATH.\n`);
  return false;
}
