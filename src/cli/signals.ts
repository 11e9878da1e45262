/**
 * Resolves on SIGINT or SIGTERM. Later ones are ignored, because Ctrl+C under npm delivers the signal twice.
 * Shutting down has a deadline of its own.
 */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    process.on('SIGINT', () => resolve());
    process.on('SIGTERM', () => resolve());
  });
}
