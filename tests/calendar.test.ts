import { expect, test } from 'vitest';
import { calendarFor, weekOf } from '../src/core/calendar.ts';

test.each([
  ['UTC', '2026-12-31T23:59:59.999Z', '2026-12-31', '2027-01-01T00:00Z'],
  ['Pacific/Kiritimati', '2026-12-31T10:00Z', '2027-01-01', '2027-01-01T10:00Z'],
  ['Asia/Kathmandu', '2028-02-28T18:15Z', '2028-02-29', '2028-02-29T18:15Z'],
  ['Europe/London', '2026-03-29T00:00Z', '2026-03-29', '2026-03-29T23:00Z'],
  ['Europe/London', '2026-10-24T23:00Z', '2026-10-25', '2026-10-26T00:00Z'],
  // The next day there begins at 01:00.
  ['America/Santiago', '2024-09-07T12:00Z', '2024-09-07', '2024-09-08T04:00Z'],
])('in %s, %s is on %s, which ends at %s', (zone, time, day, end) => {
  const today = calendarFor(zone);
  expect(today(Date.parse(time))).toMatchObject({ day, endsAt: Date.parse(end) });
  expect([today(Date.parse(end)).day > day, today(Date.parse(end) - 1).day]).toEqual([true, day]);
});

test('a week runs from Monday to Sunday, whatever the year does', () => {
  expect(['2026-12-27', '2026-12-28', '2027-01-03', '2027-01-04'].map(weekOf)).toEqual([
    '2026-12-21',
    '2026-12-28',
    '2026-12-28',
    '2027-01-04',
  ]);
});
