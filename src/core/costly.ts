import pLimit from 'p-limit';

const AT_ONCE = 1;

const MAX_WAITING = 10;

/** Runs a search or an animation in its turn. Gives nothing, at once, if too many are waiting. */
export type CostlyQueue = <T>(work: () => Promise<T>) => Promise<T> | undefined;

/** They share one thread, so more at once would finish none sooner, and each holds megabytes while it runs. */
export function createCostlyQueue(): CostlyQueue {
  const limit = pLimit(AT_ONCE);
  return (work) => (limit.pendingCount < MAX_WAITING ? limit(work) : undefined);
}
