import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Calendar, DAY_MS } from '../../src/core/days.js';

const dayAt = (date) => Date.parse(date) / DAY_MS;

test.each([
  ['America/New_York', '2030-03-10', 23, '2030-03-11T04:00Z'],
  ['America/New_York', '2030-11-03', 25, '2030-11-04T05:00Z'],
  ['America/Santiago', '2030-09-08', 23, '2030-09-09T03:00Z'],
  ['Australia/Lord_Howe', '2030-04-07', 24.5, '2030-04-07T13:30Z'],
  ['Asia/Kathmandu', '2030-01-15', 24, '2030-01-15T18:15Z'],
])('in %s, %s lasts %d hours and ends at %s', (zone, date, hours, end) => {
  const calendar = new Calendar(zone);
  expect(calendar.endOf(dayAt(date))).toBe(Date.parse(end));
  expect(calendar.endOf(dayAt(date)) - calendar.endOf(dayAt(date) - 1)).toBe(hours * 3_600_000);
});

test('the day turns exactly at its end, in any zone', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  fc.assert(
    fc.property(zones, fc.integer({ min: 20_000, max: 25_000 }), (zone, day) => {
      const calendar = new Calendar(zone);
      const end = calendar.endOf(day);
      expect([end - 1, end, end - 1].map((time) => calendar.dayOf(time))).toEqual([day, day + 1, day]);
    }),
  );
});
