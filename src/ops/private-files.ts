import { chmodSync, existsSync, lchownSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt } from '../store/sqlite/codes.js';
import { realPathOf } from '../store/sqlite/copies.js';
import { Snapshots } from './snapshots.js';

const SIDE_FILES = ['', '-wal', '-shm', '-stamp', '-unwiped', '.lock'];

/**
 * Makes a store, its side files and its snapshots private to its owner, now and again when the process ends. Under
 * root, what was created meanwhile goes to whoever owns the store, or else its folder. `others` are treated alike.
 */
export function keepPrivate(storePath: string, ...others: string[]): void {
  const path = resolve(storePath);
  const real = realPathOf(path);
  const snapshots = new Snapshots(path);
  const { uid, gid } = statSync(missingFrom(real).found);
  const sideFiles = [path, real].flatMap((name) => SIDE_FILES.map((suffix) => name + suffix));
  const ownFiles = () => [...sideFiles, ...snapshots.files(), ...others];

  /** Whether an earlier run made this folder, going by its owner and by its holding our files and no others. */
  function wasMadeByUs(folder: string): boolean {
    try {
      const [ours, names] = [[...ownFiles(), snapshots.folder], readdirSync(folder)];
      return (
        statSync(folder).uid === uid &&
        names.length > 0 &&
        names.every((name) => ours.includes(join(folder, name)))
      );
    } catch {
      return false;
    }
  }

  // Any other folder is left as it is: other programs and other users may rely on it.
  const folders = [
    ...[real, path, snapshots.deletions, ...others].flatMap((file) => missingFrom(dirname(file)).missing),
    ...[snapshots.folder, resolve('data')].filter(wasMadeByUs),
  ];

  // A mount may take no chmod or chown, and that is no reason to stop.
  function restrict(place: string, ownersRights: number): void {
    attempt(() => chmodSync(place, statSync(place).mode & ownersRights));
    if (process.getuid?.() === 0) attempt(() => lchownSync(place, uid, gid));
  }

  function restrictAll(): void {
    for (const file of ownFiles()) attempt(() => lstatSync(file).isFile() && restrict(file, 0o600));
    for (const folder of folders) attempt(() => lstatSync(folder).isDirectory() && restrict(folder, 0o700));
  }

  restrictAll();
  process.on('exit', restrictAll);
}

/** Climbs from a path to the first place that exists. */
export function missingFrom(path: string): { readonly missing: string[]; readonly found: string } {
  const missing = [];
  let found = path;
  for (; !existsSync(found) && found !== dirname(found); found = dirname(found)) missing.push(found);
  return { missing, found };
}
