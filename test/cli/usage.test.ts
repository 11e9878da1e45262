import { expect, onTestFinished, test, vi } from 'vitest';
import { logUsage } from '../../src/ops/usage.js';
import { createLog } from '../../src/util/log.js';

test('one line a day counts players and games, even when there were none', () => {
  vi.useFakeTimers({ now: Date.UTC(2030, 0, 15, 23) });
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const log = createLog('info', { write: (line) => lines.push(JSON.parse(line)) });
  const { meter, stop } = logUsage(log, () => new Date().toISOString().slice(0, 10));
  for (const user of ['1', '2', '1']) meter.player(user);
  for (const milestone of ['started', 'started', 'won']) meter.milestone('missiles', milestone);
  vi.advanceTimersByTime(26 * 3_600_000);
  meter.player('1');
  stop();
  expect(lines).toMatchObject([
    { date: '2030-01-15', players: 2, gamesStarted: 2, gamesFinished: 1 },
    { date: '2030-01-16', players: 0 },
    { date: '2030-01-17', players: 1 },
  ]);
});
