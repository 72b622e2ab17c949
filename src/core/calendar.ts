import { z } from 'zod';
import { fold } from './fold.ts';

/** Milliseconds. */
export const DAY_MS = 86_400_000;

/** A date as `2026-12-25`. Such dates sort as text. */
export type Day = string;

/** The date `days` later, or earlier if negative. */
export const addDays = (day: Day, days: number): Day =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** 0 is Monday. */
export const weekdayOf = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

/** A week is named by its Monday, so it knows nothing of year ends. */
export const weekOf = (day: Day): Day => addDays(day, -weekdayOf(day));

/** Today, for the whole installation. */
export interface Today {
  readonly day: Day;
  /** The first moment of tomorrow. */
  readonly endsAt: number;
}

/** Tells the date of a moment in one time zone. Throws a `RangeError` for a zone that does not exist. */
export function calendarFor(timeZone: string): (now: number) => Today {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  const dayAt = (time: number): Day => {
    const parts = format.formatToParts(time);
    return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value).join('-');
  };
  let known: (Today & { readonly since: number }) | undefined;

  return (now) => {
    if (known && now >= known.since && now < known.endsAt) return known;
    // Found by bisection, because a day on which the clocks change is not 24 hours long and may have no midnight.
    const day = dayAt(now);
    let [today, tomorrow] = [Math.floor(now), Math.floor(now) + 2 * DAY_MS];
    while (tomorrow - today > 1) {
      const middle = Math.floor((today + tomorrow) / 2);
      if (dayAt(middle) > day) tomorrow = middle;
      else today = middle;
    }
    known = { day, endsAt: tomorrow, since: now };
    return known;
  };
}

/** A day as it is typed. Year first, since `03/04` is another day in each country: `2027-03-09`, `2027. 3. 9.`, `2027年3月9日`, `20270309`. */
export function dayFrom(typed: string): Day | undefined {
  const words = fold(typed)
    .normalize('NFC')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const [, ...parts] =
    /^(\d{4})[\p{Dash}/. 年년]+(\d\d?)[\p{Dash}/. 月월]+(\d\d?)[. 日일]*$/u.exec(words) ?? [];
  return z.iso.date().safeParse(parts.map((part) => part.padStart(2, '0')).join('-')).data;
}
