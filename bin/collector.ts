import { setFlagsFromString } from 'node:v8';

const AT_REST = '--optimize-for-size --heap-growing-percent=0';
const IN_A_RUSH = '--no-optimize-for-size --heap-growing-percent=30';

/**
 * Pixels and queries hold native memory until V8 collects their wrappers, which by default it is slow to do. Doing
 * it much sooner takes CPU that a rush cannot spare, so then it is done only a little sooner. Neither
 * setting will do alone: docs/performance.md has the figures.
 */
export function paceCollector(isBusy: () => boolean): void {
  let wasBusy: boolean | undefined;
  setInterval(() => {
    if (isBusy() === wasBusy) return;
    wasBusy = isBusy();
    setFlagsFromString(wasBusy ? IN_A_RUSH : AT_REST);
  }, 50).unref();
}
