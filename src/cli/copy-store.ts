import { existsSync } from 'node:fs';
import { copyRecords, findDifference } from '../store/copy.js';
import { describeStore } from '../store/open.js';
import type { Store } from '../store/store.js';
import { Fatal, messageOf } from '../util/fatal.js';
import { connectStore } from './connect-store.js';
import { parseStoreUrl } from './settings.js';

const PROGRESS_EVERY = 10_000;
const START_AGAIN =
  'The source is unchanged. Stop every bot that uses either store, empty the target, and copy again.';

/** Copies one store into an empty one, and then compares them. */
export async function copyStore(fromUrl: string, toUrl: string): Promise<void> {
  const source = parseStoreUrl(fromUrl, 'FROM');
  const target = parseStoreUrl(toUrl, 'TO');
  if (source.kind === 'sqlite' && !existsSync(source.path)) {
    throw new Fatal(
      `There is no store at ${source.path}.`,
      'Check FROM. A relative path starts from this folder.',
    );
  }
  const from = await connectStore(source, { readOnly: true });
  const to = await connectStore(target);
  try {
    if (!(await to.backend.isEmpty())) {
      throw new Fatal(
        `${describeStore(target)} already holds data, so nothing was copied.`,
        'Copy to a new file, or to an empty Redis database, such as redis://HOST/1.',
      );
    }
    for (const risk of await to.backend.risks()) console.log(`Warning: ${risk}`);
    console.log(`Copying ${describeStore(source)} to ${describeStore(target)}`);
    await copyAndCheck(from, to);
  } catch (error) {
    throw error instanceof Fatal ? error : new Fatal(`The copy failed: ${messageOf(error)}`, START_AGAIN);
  } finally {
    await Promise.all([from.close(), to.close()]);
  }
}

async function copyAndCheck(from: Store, to: Store): Promise<void> {
  let reported = 0;
  const total = await copyRecords(from, to, (copied) => {
    if (copied - reported < PROGRESS_EVERY) return;
    reported = copied;
    console.log(`${copied} records so far`);
  });
  console.log(`Copied ${total} records. Checking them`);
  const difference = await findDifference(from, to);
  if (difference)
    throw new Fatal(
      `The stores differ at ${difference}: something wrote to one during the copy.`,
      START_AGAIN,
    );
  console.log('The stores match. Point STORE_URL at the new one.');
}
