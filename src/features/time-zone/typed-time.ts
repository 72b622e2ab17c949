// A moment as people type it. What could mean two things is refused, and never guessed at.

import type { Temporal } from 'temporal-polyfill';
import { addDays, calendarFor, DAY_MS, type Day, dayFrom } from '../../core/calendar.ts';
import { fold } from '../../core/fold.ts';

/** Why a text names no one moment. */
export type TimeFault = 'unknown' | 'am-or-pm' | 'year-first' | 'no-time' | 'clocks-change';

const UNIT_MS: Readonly<Record<string, number>> = { m: 60_000, h: 3_600_000, d: DAY_MS };
const SPAN = /(\d+(?:[.,]\d+)?) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)(?![a-z])/g;
const CLOCK =
  /(?:^|(?<=[^\d:.]))(?:at )?(\d\d?)(?: ?([:.h時시]) ?(\d\d)?(?::00|分|분)?)? ?(?:([ap])\.? ?m\.?|(uhr|h))?$/;

/** `in 30m`, `1h 30m`, `in 1h30`, `2 days`. Without its `in`, `20h` and `20h30` are times of day. */
function spanFrom(words: string): number | undefined {
  if (/^\d\d? ?h ?(\d\d)?$/.test(words)) return undefined;
  const text = words
    .replace(/^(in |\+)/, '')
    .replace(/(?<=h ?\d\d?)$/, 'm')
    .replace(/^an? /, '1 ');
  const parts = [...text.matchAll(SPAN)];
  if (parts.length === 0 || text.replace(SPAN, '').replace(/and|[ ,]/g, '')) return undefined;
  return parts.reduce(
    (sum, [, count = '', unit = '']) =>
      sum + Number(count.replace(',', '.')) * (UNIT_MS[unit.charAt(0)] ?? 0),
    0,
  );
}

/** The names of the next seven days, in English and in the member's language, with how far off each is. */
function daysAhead(today: Day, locale: string): Map<string, number> {
  const names = new Map([
    ['', 0],
    ['tonight', 0],
  ]);
  for (const language of [locale, 'en'])
    for (let days = 0; days < 7; days++) {
      const date = new Date(addDays(today, days));
      for (const weekday of ['long', 'short'] as const)
        names.set(
          fold(date.toLocaleDateString(language, { weekday, timeZone: 'UTC' })).replace(/\.$/, ''),
          days,
        );
      if (days < 2)
        names.set(fold(new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(days, 'day')), days);
    }
  return names;
}

function timeOfDay([, hours = '', mark, minutes = '0', half, suffix]: RegExpExecArray):
  | { hour: number; minute: number }
  | TimeFault {
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (minute > 59 || hour > (half ? 12 : 23) || (half && hour === 0)) return 'unknown';
  if (half) return { hour: (hour % 12) + (half === 'p' ? 12 : 0), minute };
  const isOpen = /^[1-9]$/.test(hours) || (hour > 0 && hour <= 12 && !mark && !suffix);
  return isOpen ? 'am-or-pm' : { hour, minute };
}

/** It is loaded when it is first needed, which a bot with no typed times is spared. */
const temporal = async (): Promise<typeof Temporal> => (await import('temporal-polyfill')).Temporal;

/** The same time on the wall, a week later. */
export const aWeekAfter = async (moment: number, timeZone: string): Promise<number> =>
  (await temporal()).Instant.fromEpochMilliseconds(moment).toZonedDateTimeISO(timeZone).add({ weeks: 1 })
    .epochMilliseconds;

/** The moment that a text names, which may be past. */
export async function momentFrom(
  typed: string,
  now: number,
  timeZone: string,
  locale: string,
): Promise<number | TimeFault> {
  const words = fold(typed)
    .normalize('NFC')
    .replace(/\bnoon$/, '12pm')
    .replace(/(?<=\d)t(?=\d)/, ' ');
  const stamp = /^<t:(\d{1,11})(:\w)?>$/.exec(words)?.[1];
  if (stamp) return 1000 * Number(stamp);
  const span = words === 'now' ? 0 : spanFrom(words);
  if (span !== undefined) return now + Math.round(span);

  const today = calendarFor(timeZone)(now).day;
  const ahead = daysAhead(today, locale);
  if (dayFrom(words) || ahead.has(fold(words))) return 'no-time';
  if (/^\d\d?[./-]\d\d?([./-]|[ ,]+\d)/.test(words)) return 'year-first';
  const clock = CLOCK.exec(words);
  if (!clock) return 'unknown';
  const before = words.slice(0, clock.index).replace(/[ ,.]+$/, '');
  const days = ahead.get(fold(before));
  const [day, time] = [days === undefined ? dayFrom(before) : addDays(today, days), timeOfDay(clock)];
  if (!day) return 'unknown';
  if (typeof time === 'string') return time;
  const wall = (await temporal()).PlainDate.from(day).toPlainDateTime(time);
  const [earlier, later = 0] = (['earlier', 'later'] as const).map(
    (disambiguation) => wall.toZonedDateTime(timeZone, { disambiguation }).epochMilliseconds,
  );
  return earlier === later ? later : 'clocks-change';
}
