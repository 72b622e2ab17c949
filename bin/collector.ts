import { setFlagsFromString } from 'node:v8';

/** In a rush, the process may grow to this many bytes before garbage is collected eagerly again. */
const RUSH_MEMORY = 245e6;

/**
 * Pixels and queries hold native memory until V8 collects their wrappers, which by default it is slow to do. Doing
 * it sooner takes CPU that a rush cannot spare, so then it is done only as often as memory demands.
 */
export function paceCollector(isRush: () => boolean): void {
  let wasEager = false;
  setInterval(() => {
    const isEager = !isRush() || process.memoryUsage.rss() > RUSH_MEMORY;
    if (isEager !== wasEager) setFlagsFromString(isEager ? '--optimize-for-size' : '--no-optimize-for-size');
    wasEager = isEager;
  }, 50).unref();
}
