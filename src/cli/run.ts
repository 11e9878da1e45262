import { realWorld } from '../app/host/world.js';
import { STORE_FORMAT } from '../app/records/formats.js';
import { serveHealth, serveHostPort, type Vitals } from '../ops/health.js';
import { Upkeep } from '../ops/upkeep.js';
import { logUsage } from '../ops/usage.js';
import { describeStore, type StoreAddress } from '../store/open.js';
import type { Store } from '../store/store.js';
import { createLog } from '../util/log.js';
import { assembleBot } from './assemble.js';
import { connectStore } from './connect-store.js';
import { loadVariables } from './env-file.js';
import { deletionRecorder } from './erasing.js';
import { tuneHeap } from './heap.js';
import { readSettings } from './settings.js';
import { remarksOnSettings } from './settings-remarks.js';
import { stopSignal } from './signals.js';
import { refuseUnsafeStore } from './store-checks.js';
import { readToken } from './token.js';

/** Runs the bot until a signal stops it, or throws `Fatal`. */
export async function run(): Promise<void> {
  tuneHeap();
  const variables = loadVariables();
  const { discord, health, hostPort, revealBoards, ...settings } = readSettings(variables);
  const token = readToken(variables);
  const log = createLog(settings.logLevel);
  const { zone, warnings } = remarksOnSettings({ ...settings, revealBoards }, variables);
  const risks = await refuseUnsafeStore(settings, variables);
  const metrics = health && (await import('../ops/metrics.js')).createMetrics();
  const store = await connectStore(settings.store);
  const { backend, clock } = store;
  const upkeep =
    backend.file &&
    new Upkeep(backend, backend.file, {
      log,
      backupDays: settings.backupDays,
      format: STORE_FORMAT,
      now: () => clock.confirmed() ?? clock.now(),
    });
  const world = realWorld({ ...settings, revealBoards }, clock);
  const dates = new Intl.DateTimeFormat('en-CA', { timeZone: settings.timeZone });
  const usage = logUsage(log, () => dates.format(clock.now()), metrics?.meter);
  const bot = assembleBot(
    { ...discord, token },
    { store, world, log, meter: usage.meter, recordDeletion: deletionRecorder(store) },
  );

  try {
    log.info(await introduce(store, settings.store));
    log.info(zone);
    for (const warning of [...warnings, ...risks]) log.warn(warning);
    const vitals: Vitals = {
      registry: metrics?.registry,
      isConnected: () => bot.isConnected,
      isBanned: () => bot.isBanned,
      probeStore: () => store.probe(),
      isStoreDamaged: () => backend.file?.damage !== undefined,
    };
    if (health) await serveHealth(health, vitals);
    if (hostPort) await serveHostPort(hostPort, vitals, log);
    const stopped = stopSignal();
    // Snapshots are dated and pruned by Discord's time, so they wait for it.
    if (!(await Promise.race([stopped, bot.learnTime().then(() => true)]))) return;
    await (upkeep ? upkeep.start() : backend.upgrade(STORE_FORMAT));
    const fatal = await Promise.race([stopped, bot.start().then(() => bot.failure)]);
    if (fatal) throw fatal;
    log.info('Finishing the presses in hand, then stopping');
  } finally {
    await bot.stop();
    usage.stop();
    await upkeep?.stop();
    await store.close();
  }
}

/** Says which store is in use, and whether it holds nothing, in case its owner expected games in it. */
async function introduce({ backend }: Store, address: StoreAddress): Promise<string> {
  const isEmpty = await backend.isEmpty().catch(() => false);
  const state = !isEmpty ? '' : backend.file?.isNew ? '. It is new' : '. It was empty';
  return `The store is ${backend.file?.path ?? describeStore(address)}${state}`;
}
