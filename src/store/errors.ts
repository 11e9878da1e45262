/** A record that this version must not use or overwrite. */
export class UnreadableRecord extends Error {
  override readonly name = 'UnreadableRecord';

  constructor(
    readonly key: string,
    readonly why: 'damaged' | 'newer',
    detail: string,
  ) {
    super(`The record ${key} is ${why === 'newer' ? 'from a newer version' : 'damaged'}: ${detail}`);
  }
}

/** The store could not be read or written. Unless `mayHaveWritten`, nothing was changed. */
export class StoreFailure extends Error {
  override readonly name = 'StoreFailure';

  constructor(
    cause: unknown,
    readonly mayHaveWritten: boolean = false,
  ) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

export function failed(cause: unknown): never {
  throw cause instanceof StoreFailure ? cause : new StoreFailure(cause);
}
