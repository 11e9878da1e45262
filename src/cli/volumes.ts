import { dirname } from 'node:path';
import { realPathOf } from '../store/sqlite/copies.js';
import { Fatal } from '../util/fatal.js';
import { PACKAGE_FOLDER } from '../util/package-info.js';
import type { Variables } from './env-syntax.js';
import { mountOf } from './mounts.js';
import { isFile } from './peek.js';
import { tidy } from './tidy.js';

/** Set by Heroku and Render, which mount the bot's code by itself and replace that mount at each deploy. */
const REPLACING_HOSTS = ['DYNO', 'RENDER'];

/** Set by our image, and by platforms that wipe the disk at each deploy. Panels and development containers set none. */
const WIPING_HOSTS = [
  ...REPLACING_HOSTS,
  ...['GRID_GAMES_IMAGE', 'RAILWAY_SERVICE_ID', 'FLY_APP_NAME', 'KOYEB_APP_NAME', 'K_SERVICE'],
];

const IN_MEMORY = ['tmpfs', 'ramfs'];

/** Finds a store that is mounted as a single file, without the folder around it. */
export function fileMountedAlone(path: string): Fatal | undefined {
  const real = realPathOf(path);
  if (mountOf(real)?.place !== real || !isFile(real)) return undefined;
  return new Fatal(
    `${path} is mounted by itself, so the latest moves, in its -wal file, would go with the container.`,
    'Mount its folder instead.',
  );
}

/** Finds a store that this host would wipe. Only the hosts that are listed above are checked. */
export function noVolume(path: string, variables: Variables): Fatal | undefined {
  const isOn = (hosts: readonly string[]) => hosts.some((name) => tidy(variables[name]));
  const mount = isOn(WIPING_HOSTS) && mountOf(dirname(realPathOf(path)));
  if (!mount) return undefined;
  const redis = tidy(variables.REDIS_URL) ? '$REDIS_URL' : 'a Redis address';
  if (mount.root.includes('kubernetes.io~empty-dir'))
    return new Fatal(
      `${dirname(path)} is on an emptyDir, which Kubernetes wipes with its pod.`,
      `Mount a PersistentVolumeClaim there, or set STORE_URL to ${redis}.`,
    );
  const isCode = isOn(REPLACING_HOSTS) && mount.place === mountOf(PACKAGE_FOLDER)?.place;
  if (mount.place !== '/' && !isCode && !IN_MEMORY.includes(mount.type)) return undefined;
  return new Fatal(
    `${dirname(path)} is on no mounted volume, so this host would wipe the games at the next deploy.`,
    `Mount a volume there, or set STORE_URL to ${redis} or to a file on a volume.`,
  );
}

/** For the doctor: says so if the bot could not tell whether this store's disk outlasts a deploy. */
export function uncheckedVolume(path: string, variables: Variables): string[] {
  const isChecked = WIPING_HOSTS.some((name) => tidy(variables[name])) && mountOf(dirname(realPathOf(path)));
  return isChecked ? [] : ['Not checked: that this host keeps its disk through a restart or a deploy.'];
}
