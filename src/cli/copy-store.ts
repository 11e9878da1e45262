import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Deletions, recordDeletionIn, recordDeletions } from '../ops/deletions.js';
import { Snapshots } from '../ops/snapshots.js';
import { copyRecords, findDifference, type Records, recordsOf } from '../store/copy.js';
import { describeStore, type StoreAddress } from '../store/open.js';
import type { Store } from '../store/store.js';
import { Fatal, messageOf } from '../util/fatal.js';
import { connectStore, refuseStrayLog } from './connect-store.js';
import { sourceToCopy } from './copy-source.js';
import { loadVariables } from './env-file.js';
import { readSettings, type Settings } from './settings.js';
import { refuseUnsafeStore } from './store-checks.js';
import { parseStoreUrl } from './store-url.js';

const PROGRESS_EVERY = 10_000;
/** A page of records can be many megabytes, and no player is waiting for it. */
const REDIS_COMMAND_MS = 300_000;
const START_AGAIN =
  'The source is unchanged. Stop every bot that uses either store, empty the target, and copy again.';

/** Copies one store into an empty one, and then compares them. */
export async function copyStore(fromUrl: string, toUrl: string): Promise<void> {
  const settings = readSettings(loadVariables());
  const source = readAddress(fromUrl, 'FROM', settings);
  const target = readAddress(toUrl, 'TO', settings);
  if (placeOf(source) === placeOf(target))
    throw new Fatal('FROM and TO are the same store.', 'Copy to a new file, or to an empty Redis database.');
  if (source.kind === 'sqlite') refuseStrayLog(source.path);
  let from = await openSource(source);
  let to: Store | undefined;
  try {
    if (target.kind === 'redis') await refuseUnsafeStore({ ...settings, store: target }, {});
    to = await connectStore(target);
    if (!(await to.backend.isEmpty())) {
      throw new Fatal(
        `${describeStore(target)} already holds data, so nothing was copied.`,
        'Copy to a new file, or to an empty Redis database, such as redis://HOST/1.',
      );
    }
    console.log(`Copying ${describeStore(source)} to ${describeStore(target)}`);
    const { address, remarks, deletions } = await sourceToCopy(source, settings);
    const reopen = async () => {
      const stale = from;
      from = await openSource(address);
      await stale.close();
    };
    if (address !== source) await reopen();
    console.log(`Copied ${await copyAloud(from, to)} records. Checking them`);
    // A file that was opened while nothing had it in use would not show what a bot has written since.
    await reopen();
    const difference = await findDifference(from, recordsOf(to));
    if (difference)
      throw new Fatal(
        `The stores differ at ${difference}: something wrote to one during the copy.`,
        START_AGAIN,
      );
    if (deletions) await handOver(deletions, to);
    console.log(
      ['The stores match. Point STORE_URL at the new one.', ...remarks, leftBehind(source)].join('\n'),
    );
  } catch (error) {
    throw error instanceof Fatal ? error : new Fatal(`The copy failed: ${messageOf(error)}`, START_AGAIN);
  } finally {
    await Promise.all([from.close(), to?.close()]);
  }
}

/** Records the old store's deletions for the new one, so that an old snapshot brings nobody back later either. */
async function handOver(deletions: Deletions, to: Store): Promise<void> {
  const { file } = to.backend;
  if (file) await recordDeletions(new Snapshots(file.path).deletions, deletions);
  else for (const [mark, at] of deletions) await recordDeletionIn(to, mark, at);
}

/** No later deletion reaches the old store. */
function leftBehind(source: StoreAddress): string {
  const lead = 'The old store still holds every player’s data. Once you have moved for good, delete';
  if (source.kind === 'redis')
    return `${lead} the keys that start with grid-games:: in ${describeStore(source)}.`;
  const snapshots = new Snapshots(source.path);
  const copies = snapshots.newest() ? `, and its snapshots in ${snapshots.folder}` : '';
  return `${lead} ${resolve(source.path)} and the files beside it whose names start the same${copies}.`;
}

function readAddress(url: string, name: string, { skipsTlsCheck }: Settings): StoreAddress {
  const address = parseStoreUrl(url, name);
  return address.kind === 'redis' ? { ...address, skipsTlsCheck, commandMs: REDIS_COMMAND_MS } : address;
}

function placeOf(address: StoreAddress): string {
  return address.kind === 'sqlite' && existsSync(address.path)
    ? realpathSync(address.path)
    : describeStore(address);
}

async function openSource(source: StoreAddress): Promise<Records> {
  if (source.kind === 'redis') return recordsOf(await connectStore(source, { readOnly: true }));
  if (!existsSync(source.path))
    throw new Fatal(
      `There is no store at ${source.path}.`,
      'Check FROM. A relative path starts from this folder.',
    );
  try {
    return (await import('../store/sqlite/read-only.js')).readSqlite(source.path);
  } catch (error) {
    throw new Fatal(
      `Could not read the store at ${source.path}: ${messageOf(error)}`,
      'Check FROM and its permissions. If the file is damaged, restore a snapshot first.',
    );
  }
}

function copyAloud(from: Records, to: Store): Promise<number> {
  let reported = 0;
  return copyRecords(from, to, (copied) => {
    if (copied - reported < PROGRESS_EVERY) return;
    reported = copied;
    console.log(`${copied} records so far`);
  });
}
