/** Settles as `work` does, or as `late` does once the time is up. The work itself is not stopped. */
export function within<T>(milliseconds: number, work: Promise<T>, late: () => T | Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(late()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
