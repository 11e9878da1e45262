import { existsSync, readFileSync } from 'node:fs';

const MOUNTS = '/proc/self/mountinfo';

export interface Mount {
  readonly place: string;
  readonly type: string;
  /** The folder of its file system that is mounted there. */
  readonly root: string;
}

/** The mount that holds a path with no link in it. Only Linux lists its mounts. */
export function mountOf(path: string): Mount | undefined {
  if (!existsSync(MOUNTS)) return undefined;
  let found: Mount | undefined;
  for (const line of readFileSync(MOUNTS, 'utf8').trim().split('\n')) {
    // The fourth field is the root, and the fifth the place, with spaces and the like in octal. The type follows a lone dash.
    const place = (line.split(' ')[4] ?? '').replace(/\\(\d{3})/g, (_, code) =>
      String.fromCharCode(Number.parseInt(code, 8)),
    );
    const holdsPath = place === '/' || `${path}/`.startsWith(`${place}/`);
    if (holdsPath && place.length >= (found?.place.length ?? 0))
      found = { place, type: / - (\S+)/.exec(line)?.[1] ?? '', root: line.split(' ')[3] ?? '' };
  }
  return found;
}
