// No outage or refusal of the bot's costs a member a result. Every deadline is judged by these functions.

import { addDays, type Day, type Today } from '../calendar.ts';

/** A time in which members could not play. A request that went unserved is one of no length. */
export interface Outage {
  readonly from: number;
  readonly to: number;
  /** The first and last of the days on which it excuses a missed daily. */
  readonly days?: readonly [Day, Day] | undefined;
}

/** After an outage, members have at least this long, or as long as they had in all if that is less. */
export const GRACE_MS = 5 * 60_000;

/** A day that loses this much, or its last moment, breaks no streak. */
const LOST_DAY_MS = 60 * 60_000;

const inOrder = (outages: readonly Outage[]): Outage[] => outages.toSorted((a, b) => a.from - b.from);

/** When the time from `since` to `due` really runs out. Its clock stands still during an outage. */
export function postponed(outages: readonly Outage[], since: number, due: number): number {
  const grace = Math.min(due - since, GRACE_MS);
  return inOrder(outages).reduce(
    (end, { from, to }) =>
      from <= end && to >= since ? Math.max(end + to - Math.max(from, since), to + grace) : end,
    due,
  );
}

/** How much of the time between two moments members could play. */
export const timeServed = (outages: readonly Outage[], since: number, until: number): number =>
  Math.max(
    0,
    outages.reduce(
      (left, { from, to }) => left - Math.max(0, Math.min(to, until) - Math.max(from, since)),
      until - since,
    ),
  );

/** The time by which midnight is judged, which is everybody's and cannot move. It waits out an outage and its grace. */
export const heldTime = (outages: readonly Outage[], now: number): number =>
  inOrder(outages).reduceRight(
    (time, { from, to }) => (from < time && time < to + GRACE_MS ? from : time),
    now,
  );

/** The outage between two moments. */
export function outageOf(today: (time: number) => Today, from: number, to: number): Outage {
  const first = today(from);
  if (to - from < LOST_DAY_MS && to < first.endsAt) return { from, to };
  return { from, to, days: [first.day, today(Math.max(from, to - LOST_DAY_MS)).day] };
}

/** The first day after `day` that no outage excuses. */
export const nextServedDay = (outages: readonly Outage[], day: Day): Day =>
  inOrder(outages).reduce(
    (next, { days }) => (days && days[0] <= next && next <= days[1] ? addDays(days[1], 1) : next),
    addDays(day, 1),
  );
