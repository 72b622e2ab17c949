import { createHash } from 'node:crypto';
import type { Kind } from '../store/kind.ts';
import { DAY_MS, type Day } from './calendar.ts';
import type { Tx } from './context.ts';

/** How often something has been done in a week. */
export interface WeeklyCount {
  readonly count: number;
  set(count: number): void;
}

/** It keeps play fair, so it outlasts `forget-me`. Its key is a hash of `about`, and names nobody. */
export async function weeklyCount(
  tx: Tx,
  kind: Kind<number>,
  [scope, week, ...about]: readonly [scope: string, week: Day, ...about: unknown[]],
): Promise<WeeklyCount> {
  const key = createHash('sha256')
    .update([scope, week, ...about].join())
    .digest('hex');
  // A day to spare, for the time zone.
  return {
    count: (await tx.get(kind, key)) ?? 0,
    set: (count) => tx.set(kind, key, count, Date.parse(week) + 8 * DAY_MS),
  };
}
