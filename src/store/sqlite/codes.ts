const SQLITE_BUSY = 5;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

export function isBusy(error: unknown): boolean {
  return codeOf(error) === SQLITE_BUSY;
}

export function isCorrupt(error: unknown): boolean {
  return codeOf(error) === SQLITE_CORRUPT || codeOf(error) === SQLITE_NOTADB;
}

/** An error like the driver's own, for damage that we find or hear of from a thread. */
export function corruption(message: string): Error {
  return Object.assign(new Error(message), { errcode: SQLITE_CORRUPT });
}

/** For a step that may fail without harm. */
export function attempt(step: () => void): void {
  try {
    step();
  } catch {}
}

/** The low byte of an extended result code is the primary code. */
function codeOf(error: unknown): number | undefined {
  return error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : undefined;
}
