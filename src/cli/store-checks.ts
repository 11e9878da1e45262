import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { STORE_FORMAT } from '../app/records/formats.js';
import { Snapshots } from '../ops/snapshots.js';
import type { Backend } from '../store/backend.js';
import { Fatal } from '../util/fatal.js';
import { PACKAGE_FOLDER } from '../util/package-info.js';
import { connectStore, explainStore, refuseStrayLog } from './connect-store.js';
import { findLookalike, isSetBesideCode } from './env-file.js';
import type { Variables } from './env-syntax.js';
import { holdsPlayers, peekAt } from './peek.js';
import type { Settings } from './settings.js';
import { DEFAULT_STORE_PATH } from './store-url.js';
import { tidy } from './tidy.js';
import { fileMountedAlone, noVolume } from './volumes.js';

type Check<Looked> = (looked: Looked, variables: Variables) => Fatal | undefined | Promise<Fatal | undefined>;

/** Those that are `volatile` find a store that may not last, and `ALLOW_VOLATILE_STORE` lets such a store through. */
interface Checks<Looked> {
  readonly always: readonly Check<Looked>[];
  readonly volatile: readonly Check<Looked>[];
  /** When an owner may reasonably let it through. */
  readonly excuse: string;
}

const FILE_CHECKS: Checks<string> = {
  always: [lostFile, newerFile, secondDefault, settingBesideCode, unreadSetting],
  volatile: [fileMountedAlone, noVolume, unusedRedis],
  excuse: 'For a trial whose games may go',
};

const REDIS_CHECKS: Checks<Backend> = {
  always: [async (backend) => newerFormat(await backend.format())],
  volatile: [(backend) => backend.risk?.()],
  excuse: 'For a trial, or for a Redis that fails over to a replica, as ElastiCache does',
};

/**
 * Throws `Fatal` where the bot can tell that it would lose games, or has lost them. It creates and changes nothing.
 * Resolves to a sentence on each risk that `ALLOW_VOLATILE_STORE` let through.
 */
export async function refuseUnsafeStore(
  { store: address, allowVolatileStore }: Pick<Settings, 'store' | 'allowVolatileStore'>,
  variables: Variables,
): Promise<string[]> {
  async function apply<Looked>(
    { always, volatile, excuse }: Checks<Looked>,
    looked: Looked,
  ): Promise<string[]> {
    for (const check of always) {
      const found = await check(looked, variables);
      if (found) throw found;
    }
    const risks = [];
    for (const check of volatile) {
      const found = await check(looked, variables);
      if (found && !allowVolatileStore)
        throw new Fatal(found.message, `${found.cure} ${excuse}, set ALLOW_VOLATILE_STORE=true.`);
      if (found) risks.push(`Let through by ALLOW_VOLATILE_STORE: ${found.message}`);
    }
    return risks;
  }

  if (address.kind === 'sqlite') {
    refuseStrayLog(resolve(address.path));
    return apply(FILE_CHECKS, resolve(address.path));
  }
  const store = await connectStore(address, { readOnly: true });
  return apply(REDIS_CHECKS, store.backend)
    .catch((error) => Promise.reject(error instanceof Fatal ? error : explainStore(address, error, 'read')))
    .finally(() => store.close());
}

/** Starting would put an empty store in its place, whose snapshots would then push the good ones out. */
function lostFile(path: string): Fatal | undefined {
  const snapshots = new Snapshots(path);
  const newest = snapshots.newest();
  if (!newest || (existsSync(path) && statSync(path).size > 0)) return undefined;
  return new Fatal(
    `${path} is missing or blank, but has held games before.`,
    `To get them back, run node index.js restore ${newest} (installed: npx grid-games restore). To begin afresh, move ${snapshots.folder} away.`,
  );
}

function newerFile(path: string): Fatal | undefined {
  return newerFormat(peekAt(path, (file) => file.format()) ?? 0);
}

export function newerFormat(format: number): Fatal | undefined {
  if (format <= STORE_FORMAT) return undefined;
  return new Fatal(
    `The store is in format ${format}, from a newer version of the bot. This one writes format ${STORE_FORMAT}.`,
    'Update the bot. To roll back, first restore a copy from before the upgrade, with the newer version.',
  );
}

function secondDefault(path: string, variables: Variables): Fatal | undefined {
  const usual = join(PACKAGE_FOLDER, DEFAULT_STORE_PATH);
  if (!isNewDefault(path, variables) || !holdsPlayers(usual)) return undefined;
  return new Fatal(
    `The games are in ${usual}, and starting from this folder would make a second, empty store.`,
    `Start the bot from ${PACKAGE_FOLDER}, or set STORE_URL to the store that you mean.`,
  );
}

function settingBesideCode(path: string, variables: Variables): Fatal | undefined {
  if (!isNewDefault(path, variables) || !isSetBesideCode('STORE_URL')) return undefined;
  return new Fatal(
    `STORE_URL is in the .env in ${PACKAGE_FOLDER}, which is not read when the bot starts in ${process.cwd()}. It would make a second, empty store.`,
    `Start the bot from ${PACKAGE_FOLDER}. For a service, make that its working folder.`,
  );
}

function unreadSetting(path: string, variables: Variables): Fatal | undefined {
  const file = !existsSync('.env') && isNewDefault(path, variables) && findLookalike('STORE_URL');
  if (!file) return undefined;
  return new Fatal(
    `STORE_URL is in “${file}”, which the bot does not read.`,
    'Rename that file to exactly .env, or set STORE_URL to the store that you mean.',
  );
}

function unusedRedis(path: string, variables: Variables): Fatal | undefined {
  if (!tidy(variables.REDIS_URL) || !isNewDefault(path, variables)) return undefined;
  return new Fatal(
    'REDIS_URL is set, but STORE_URL does not say whether games belong there or in a file.',
    `Set STORE_URL=$REDIS_URL, or, if this host keeps its disk, STORE_URL=sqlite://${DEFAULT_STORE_PATH}.`,
  );
}

/** Whether nothing names the store, and the default one has nobody in it yet. */
function isNewDefault(path: string, variables: Variables): boolean {
  return !tidy(variables.STORE_URL) && !holdsPlayers(path);
}
