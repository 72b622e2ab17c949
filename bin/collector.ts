import { setFlagsFromString } from 'node:v8';

/**
 * Pixels and queries hold native memory until V8 collects their wrappers, which by default it is slow to do. Doing
 * it much sooner takes CPU that a rush cannot spare, so then it is done only a little sooner.
 */
export function paceCollector(isRush: () => boolean): void {
  setFlagsFromString('--heap-growing-percent=80');
  let wasRush: boolean | undefined;
  setInterval(() => {
    if (isRush() === wasRush) return;
    wasRush = isRush();
    setFlagsFromString(wasRush ? '--no-optimize-for-size' : '--optimize-for-size');
  }, 50).unref();
}
