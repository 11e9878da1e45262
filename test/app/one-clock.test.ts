import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Clock } from '../../src/util/clock.js';

const DAY = 86_400_000;
const MARCH_21 = Date.UTC(2031, 2, 21, 12);

describe('the clock', () => {
  const dayOf = (clock) => Math.round((clock.now() - MARCH_21) / DAY);

  test('goes by the latest stored time until Discord is heard, and confirms nothing before then', () => {
    const clock = new Clock();
    for (const days of [0, 3, 1]) clock.resumeFrom(MARCH_21 + days * DAY);
    expect([dayOf(clock), clock.confirmed()]).toEqual([3, undefined]);
    clock.observeDate(MARCH_21, performance.now());
    clock.resumeFrom(MARCH_21 + 9 * DAY);
    expect([dayOf(clock), Math.round((clock.confirmed() - MARCH_21) / DAY)]).toEqual([0, 0]);
  });

  test('prefers a stored time to a host’s clock that is ahead of it', () => {
    const clock = new Clock();
    clock.resumeFrom(Date.UTC(2001, 5, 1));
    expect(new Date(clock.now()).getUTCFullYear()).toBe(2001);
  });

  test('is moved only forward by an interaction, which confirms nothing and outranks an older response', () => {
    const clock = new Clock();
    const sentAt = performance.now() - 1;
    clock.observeDate(MARCH_21, sentAt);
    for (const days of [-400, 2, 1]) clock.observeInteraction(MARCH_21 + days * DAY);
    clock.observeDate(MARCH_21, sentAt);
    expect(dayOf(clock)).toBe(2);
    expect(clock.confirmed()).toBeLessThan(MARCH_21 + DAY);
    clock.observeDate(MARCH_21, performance.now());
    expect(dayOf(clock)).toBe(0);
  });

  test.each([
    ['a slow response', -10_000, 10_000, false],
    ['a header that is a second out', 1000, 0, false],
    ['a header that cannot be read', Number.NaN, 0, false],
    ['a header that is a minute behind', -60_000, 0, true],
    ['a header that is a minute ahead', 60_000, 0, true],
  ])('%s corrects it: %4$s', (_, outByMs, tookMs, isCorrected) => {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => vi.useRealTimers());
    const clock = new Clock();
    clock.observeDate(MARCH_21, performance.now());
    const before = clock.now();
    clock.observeDate(MARCH_21 + outByMs, performance.now() - tookMs);
    expect(clock.now() - before).toBe(isCorrected ? outByMs : 0);
  });
});
